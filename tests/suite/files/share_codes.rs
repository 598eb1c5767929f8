//! Share codes.

use fall_in::internal::files::{
    Lesson, lesson_code, looks_like_share_code, read_lesson_code, read_share_code, share_code, write_level,
};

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

/// All that version 2 adds to a level.
const GATES: &str = "format = 2
title = 'Gates'
brief = 'Hold the door.'
hint = 'One man stays.'
routines = 1
standing_orders = true
par = 2
solution = ['c1 e', 'f2']
field = 'c^ .+ . # s>*_ ._ ^+'
goal = '. . o . s> . o'";

/// As [`GOLDEN`], in version 2: [`GATES`], and a lesson of that and [`CLOSE_UP`].
const GOLDEN_LEVEL_2: &str = "FALLIN2XMNQGIYDHMBR7BYBQCBSWAZLAMJQGAZDEMJSGIZLQJ4WESLIGAA26IW2J";
const GOLDEN_LESSON_2: &str = "FALLIN2XFWG3CDOCGAKEJT2IQFKECQVC4YHYBIRQAMCWSEANCUKZ7WAQITYI63CTURRQ2ZTABQ3GCESM4CFKX3W6KNR6ZZHVPTPR7HWWMI2XOCRDBRI2NRIUBEDIAUQDUUJKYOAYT6QZIRSTVAGWSEMXM7MFQQ2XW3SAG5Z6R5Z2Q6E3CTAB575ELA3OEDO53IM3N4LJ6TEVAHJZT2MCU4NNHBXORQGVEVP7JAZP55WOT2GEQYEJNVWPRHWU6K5RDRKRZKW27CEOZFI7OMZ2QII";

fn shared(text: &str) -> Level {
    let whole = level(text);
    Level {
        title: whole.title.clone(),
        allowed: whole.allowed,
        ..Level::new(whole.first().field.clone(), whole.first().goal.clone()).unwrap()
    }
}

/// A code with a right checksum around any payload.
fn forged_as(version: u32, payload: &[u8]) -> String {
    let mut bytes = miniz_oxide::deflate::compress_to_vec(payload, 6);
    let mut checksum = crc32fast::Hasher::new_with_initial(version - 1);
    checksum.update(&bytes);
    bytes.extend(checksum.finalize().to_le_bytes());
    format!("FALLIN{version}X{}", data_encoding::BASE32_NOPAD.encode(&bytes))
}

fn forged(payload: &[u8]) -> String {
    forged_as(1, payload)
}

fn refusal(code: &str) -> String {
    read_share_code(code).expect_err(code).message().to_owned()
}

#[test]
fn golden_codes_hold_the_field_the_goal_and_the_title() {
    for (code, text) in GOLDEN {
        assert_eq!(share_code(&shared(text)).unwrap(), code);
        assert_eq!(read_share_code(code).unwrap(), shared(text));
    }
    assert!(!write_level(&read_share_code(GOLDEN[0].0).unwrap()).contains("solution"));
}

#[test]
fn version_2_is_used_for_each_new_thing_and_holds_it() {
    assert_eq!(share_code(&shared(GATES)).unwrap(), GOLDEN_LEVEL_2);
    assert_eq!(read_share_code(GOLDEN_LEVEL_2).unwrap(), shared(GATES));
    let level_with = |key: &str, field: &str| format!("format = 2\n{key}\nfield = '{field}'\ngoal = 'o .'");
    for (key, field) in [("routines = 8", "^ ."), ("standing_orders = true", "^ ."), ("", "^_ ."), ("", "^ .+")] {
        let code = share_code(&level(&level_with(key, field))).unwrap();
        assert!(code.starts_with("FALLIN2X"));
        assert_eq!(read_share_code(&code).unwrap(), shared(&level_with(key, field)));
    }
    assert!(share_code(&level(&level_with("routines = 0", "^ ."))).unwrap().starts_with("FALLIN1X"));
}

#[test]
fn a_lesson_code_holds_everything_but_the_solutions() {
    let lesson = Lesson::new("Zoë’s Monday".into(), vec![level(GATES), level(CLOSE_UP)]);
    assert_eq!(lesson_code(&lesson).unwrap(), GOLDEN_LESSON_2);
    let levels = lesson.levels.iter().map(|level| Level { solution: Vec::new(), ..level.clone() }).collect();
    assert_eq!(read_lesson_code(GOLDEN_LESSON_2).unwrap(), Lesson { levels, ..lesson.clone() });
    assert!(refusal(GOLDEN_LESSON_2).contains("a lesson of 2 levels"));
    let long = Lesson { levels: vec![level(CLOSE_UP); 501], ..lesson };
    assert!(lesson_code(&long).unwrap_err().message().contains("limit of 500 levels"));
}

#[test]
fn a_right_checksum_does_not_excuse_a_bad_payload_of_version_2() {
    let open = |payload: &[u8]| read_lesson_code(&forged_as(2, payload)).map_err(|error| error.message().to_owned());
    let sound = [0, 1, 0, 1, 0, 2, 0, 1, 8, 1, 1, 0, b'A'];
    assert_eq!(open(&sound).unwrap().levels[0].first().field, field("^_"));
    let changed = [(0, 2), (5, 1), (7, 3), (8, 9), (9, 2), (10, 0), (12, 255)].map(|(place, byte)| {
        let mut payload = sound.to_vec();
        payload[place] = byte;
        payload
    });
    let cut_short = (0..sound.len()).map(|length| sound[..length].to_vec());
    for payload in changed.into_iter().chain(cut_short).chain([vec![1, 0, 0]]) {
        assert!(open(&payload).unwrap_err().contains("no valid level"), "{payload:?}");
    }
}

#[test]
fn a_code_survives_a_chat() {
    let code = GOLDEN[0].0;
    let spaced: String = code.chars().zip(" \n\u{A0}\u{200B}\t".chars().cycle()).flat_map(|(a, b)| [a, b]).collect();
    for pasted in [
        spaced,
        code.to_lowercase(),
        format!("`{code}`"),
        format!(" “{code}”.\r\n"),
        format!("```\n{code}\n```"),
        format!("https://example.org/fall-in/?a=1#{code}"),
        format!("<example.org#{code}>"),
    ] {
        assert!(looks_like_share_code(&pasted), "{pasted}");
        assert_eq!(read_share_code(&pasted).unwrap(), shared(CLOSE_UP));
    }
    for other in [
        "",
        "fallin1x.toml",
        "fall-in/1.toml",
        "fallin1/a.toml",
        "Fall in 1 by 1\n. ^",
        "Fall in 1\n. ^",
        "https://example.org/#top",
        CLOSE_UP,
    ] {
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
    assert_fault(read_share_code(&format!("{}\nAB?C", &code[..30])).unwrap_err(), (2, 3), "`?` cannot be part of one");
    assert!(refusal(&code.replace("FALLIN1", "FALLIN2")).contains("checksum"));
    assert!(refusal("hello").contains("not a share code"));
    assert!(refusal(&code.replace("FALLIN1", "FALLIN12")).contains("version 12, which is newer"));
}

#[test]
fn a_right_checksum_does_not_excuse_a_bad_payload() {
    assert_eq!(read_share_code(&forged(&[1, 0, 1, 0, 2, 0])).unwrap().first().field, field("^"));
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
