//! The share-code reader, on raw text and behind a right checksum, which the fuzzer would never find by itself.
#![no_main]

use fall_in::internal::files::{looks_like_share_code, read_share_code, share_code};

fn check(code: &str) {
    looks_like_share_code(code);
    match read_share_code(code) {
        Ok(level) => {
            if let Ok(again) = share_code(&level) {
                assert_eq!(read_share_code(&again), Ok(level));
            }
        }
        Err(error) => assert!(error.to_string().starts_with("error")),
    }
}

fn with_checksum(mut bytes: Vec<u8>) -> String {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("FALLIN1X{}", data_encoding::BASE32_NOPAD.encode(&bytes))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));
    check(&with_checksum(bytes.to_vec()));
    check(&with_checksum(miniz_oxide::deflate::compress_to_vec(bytes, 0)));
});
