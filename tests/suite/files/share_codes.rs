//! Share codes.

use fall_in::internal::files::{looks_like_share_code, read_share_code, share_code, write_level};

use super::*;

/// Every kind of cell and mark.
const EVERYTHING: &str = "title = 'Zoë’s 閲兵'
field = '''
g^ g> gv g< c^ c> cv c<
s^ s> sv s< s^* s>* sv* s<*
^ ^ ^ ^ . # . .
'''
goal = '''
. o ^ > v < go g^
g> gv g< co c^ c> cv c<
so s^ s> sv s< . . .
'''";

/// Codes that people may hold. They must open for ever, so never change one.
const GOLDEN: [(&str, &str); 2] = [
    ("FALLIN1XMNSGAZIQGJQGASDAODHMSL2OKUUC2AAAE7PW2QI", CLOSE_UP),
    ("FALLIN1XAEXABUP7AMAAQAACFKQNRYJEBSOUHGS2AGNWMLQ7YOHSE2I2YWFDMAAAABNG7Q5L4KAJS4ZA5GLLFZMFWX3MC3FI", EVERYTHING),
];

fn shared(text: &str) -> Level {
    let whole = level(text);
    Level { title: whole.title, ..Level::new(whole.field, whole.goal).unwrap() }
}

/// A code with a right checksum around any payload.
fn forged(payload: &[u8]) -> String {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(payload, 6);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("FALLIN1X{}", data_encoding::BASE32_NOPAD.encode(&bytes))
}

fn refusal(code: &str) -> String {
    read_share_code(code).expect_err(code).message().to_owned()
}

#[test]
fn golden_codes_hold_the_field_the_goal_and_the_title() {
    for (code, text) in GOLDEN {
        assert_eq!(share_code(&level(text)).unwrap(), code);
        assert_eq!(read_share_code(code).unwrap(), shared(text));
    }
    assert!(!write_level(&read_share_code(GOLDEN[0].0).unwrap()).contains("solution"));
}

#[test]
fn a_code_survives_a_chat() {
    let code = GOLDEN[0].0;
    let spaced: String = code.chars().zip(" \n\u{A0}\u{200B}\t".chars().cycle()).flat_map(|(a, b)| [a, b]).collect();
    for pasted in
        [spaced, code.to_lowercase(), format!("`{code}`"), format!(" “{code}”.\r\n"), format!("```\n{code}\n```")]
    {
        assert!(looks_like_share_code(&pasted), "{pasted}");
        assert_eq!(read_share_code(&pasted).unwrap(), shared(CLOSE_UP));
    }
    for other in
        ["", "fallin1x.toml", "fall-in/1.toml", "fallin1/a.toml", "Fall in 1 by 1\n. ^", "Fall in 1\n. ^", CLOSE_UP]
    {
        assert!(!looks_like_share_code(other), "{other}");
    }
}

#[test]
fn any_changed_lost_or_added_character_is_refused() {
    let code = GOLDEN[1].0;
    for place in "FALLIN1X".len()..code.len() {
        let (before, after) = code.split_at(place);
        let other = if after.starts_with('A') { 'B' } else { 'A' };
        for damaged in [before.to_owned(), format!("{before}{other}{}", &after[1..]), format!("{before}{other}{after}")]
        {
            assert!(refusal(&damaged).contains("damaged or cut short"), "{damaged}");
        }
    }
    assert_fault(read_share_code(&format!("{code}\nAB?C")).unwrap_err(), (2, 3), "`?` cannot be part of one");
    assert!(refusal("hello").contains("not a share code"));
    assert!(refusal(&code.replace("FALLIN1", "FALLIN12")).contains("version 12, which is newer"));
}

#[test]
fn a_right_checksum_does_not_excuse_a_bad_payload() {
    assert_eq!(read_share_code(&forged(&[1, 0, 1, 0, 2, 0])).unwrap().field, field("^"));
    let (no_rows, too_wide, short) = (vec![0, 0, 1, 0], vec![1, 0, 255, 255], vec![0, 8, 0, 8, 0]);
    let (unknown_mark, mark_on_sandbag) = (vec![1, 0, 1, 0, 255, 1], vec![2, 0, 1, 0, 19, 4, 0]);
    let bad_title = vec![1, 0, 1, 0, 2, 0, 255];
    for payload in [vec![], no_rows, too_wide, short, unknown_mark, mark_on_sandbag, bad_title] {
        assert!(refusal(&forged(&payload)).contains("no valid level"), "{payload:?}");
    }
}

#[test]
fn oversized_codes_are_neither_read_nor_written() {
    assert!(refusal(&forged(&vec![0; 6 << 20])).contains("limit of 2,048"));
    assert!(refusal(&format!("FALLIN1X{}", "A".repeat(100_000))).contains("limit of 100,000 characters"));
    let wordy = Level { title: "x".repeat(1001), ..level(CLOSE_UP) };
    assert!(share_code(&wordy).unwrap_err().message().contains("limit of 1,000 bytes"));
}
