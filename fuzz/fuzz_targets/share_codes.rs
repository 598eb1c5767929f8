//! The share-code reader, on raw text and behind a right checksum, which the fuzzer would never find by itself.
#![no_main]

use fall_in::internal::files::{lesson_code, looks_like_share_code, read_lesson_code, read_share_code, read_versus_code, share_code, versus_code};
use fall_in::internal::puzzle::Level;

fn check(code: &str) {
    looks_like_share_code(code);
    if let Ok(level) = read_share_code(code)
        && let Ok(again) = share_code(&level)
    {
        // The older versions leave out a single level's par.
        let par = level.par.filter(|_| again.starts_with("FALLIN3"));
        assert_eq!(read_share_code(&again), Ok(Level { par, ..level }));
    }
    if let Ok(game) = read_versus_code(code) {
        assert_eq!(versus_code(&game).and_then(|again| read_versus_code(&again)), Ok(game));
    }
    match read_lesson_code(code) {
        Ok(lesson) => {
            if let Ok(again) = lesson_code(&lesson) {
                assert_eq!(read_lesson_code(&again), Ok(lesson));
            }
        }
        Err(error) => assert!(error.to_string().starts_with("error")),
    }
}

fn with_checksum(version: u32, mut bytes: Vec<u8>) -> String {
    let mut checksum = crc32fast::Hasher::new_with_initial(version - 1);
    checksum.update(&bytes);
    bytes.extend(checksum.finalize().to_le_bytes());
    format!("FALLIN{version}X{}", data_encoding::BASE32_NOPAD.encode(&bytes))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));
    for version in [1, 2, 3] {
        check(&with_checksum(version, bytes.to_vec()));
        check(&with_checksum(version, miniz_oxide::deflate::compress_to_vec(bytes, 0)));
    }
});
