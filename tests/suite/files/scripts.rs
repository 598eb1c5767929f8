//! Order scripts, line by line.

use std::io::{self, BufReader, Read};

use fall_in::internal::files::script_lines;

use super::*;

fn lines(bytes: &[u8]) -> Vec<(usize, String)> {
    // One byte at a time, so that every line break and character is split across reads.
    script_lines(BufReader::with_capacity(1, bytes)).map(Result::unwrap).collect()
}

#[test]
fn lines_keep_their_numbers_in_every_encoding() {
    for start in ["\n", "\u{A0}\n", "# mine\n"] {
        let script = format!("{start}```text\n“Turn East!”\n  # then\n\nf\n```\ne");
        let wanted = [(3, "“Turn East!”".to_owned()), (6, "f".to_owned()), (8, "e".to_owned())];
        for text in [script.clone(), script.replace('\n', "\r\n"), script.replace('\n', "\r")] {
            let marked = format!("\u{FEFF}{text}");
            for bytes in [
                text.clone().into_bytes(),
                encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
                utf_16(&marked, u16::to_le_bytes),
                utf_16(&marked, u16::to_be_bytes),
                marked.into_bytes(),
            ] {
                assert_eq!(lines(&bytes), wanted, "{bytes:?}");
            }
        }
    }
    assert_eq!(
        [lines(b""), lines(b"\n"), lines(b"e"), lines(b"\ne")],
        [vec![], vec![], vec![(1, "e".into())], vec![(2, "e".into())]]
    );
}

#[test]
fn a_line_is_handed_over_before_anything_more_is_read() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("a pipe would have waited here")
        }
    }
    for written in [&b"e\n"[..], b"e\r", b"\xFF\xFEe\0\n\0"] {
        assert_eq!(script_lines(BufReader::new(written.chain(Silent))).next(), Some(Ok((1, "e".to_owned()))));
    }
}

#[test]
fn a_line_past_the_limit_ends_the_script_even_if_it_never_ends() {
    let longest = "e".repeat(4096);
    assert_eq!(lines(&utf_16(&format!("\u{FEFF}{longest}\r\n"), u16::to_le_bytes)), [(1, longest.clone())]);
    assert!(script_lines(format!("{longest}e").as_bytes()).next().unwrap().is_err());
    for byte in [b'e', 0] {
        let mut script = script_lines(BufReader::new(b"e\n".chain(io::repeat(byte)))).skip(1);
        let error = script.next().unwrap().unwrap_err();
        assert_eq!(error.summary(), "standard input:2:1: this line is longer than the limit of 4,096 bytes");
        assert!(script.next().is_none());
    }
}

#[test]
fn every_line_gives_one_item_for_each_line_whatever_it_holds() {
    let script = format!("\r\n# note\r\n{}\r\n\0\ne\n", "f".repeat(9000));
    let items: Vec<_> = script_lines(script.as_bytes()).every_line().map(Result::ok).collect();
    assert_eq!(items, [Some((1, String::new())), Some((2, "# note".into())), None, None, Some((5, "e".into()))]);
}
