//! Level files of format 3, and share codes of version 3.

use fall_in::internal::campaign::chapters;
use fall_in::internal::files::{
    Lesson, LessonSettings, built_in_original, is_versus_code, lesson_code, looks_like_share_code, read_folder,
    read_lesson_code, read_share_code, read_versus_code, share_code, versus_code, write_level,
};
use fall_in::internal::saves::{PackedLevel, level_key};

use super::*;

/// The frozen sample of the format. Never change it, nor the codes and the key below.
const TWO_CAMPS: &str = include_str!("../../cases/format-3.toml");
const LEVEL_CODE: &str = "FALLIN3XCWGTCCUAGAKEHU4KQONTUOP6YG44OEAXG4XVB5KDQXNIV7PAWU6KE3MGSAIMRA2WVAYIY43WFDKCK7Q5FKSUW3NQX2IXM665VHCXI6SPLMKEPXQGJZDPOWA5SNYBA4RW2EKR6NQ5C356ZDRESLSJDQ3BSCK56CQAH4FCKFUA";
/// [`TWO_CAMPS`] and level 6-2, polite and with no hints.
const LESSON_CODE: &str = "FALLIN3XCWG3CCWDGAIEGZMHA25DLHJ233INTH2RXJSMWD24SMBROHC7REHUV7RKT4MFXA4QCDUDTBY6UPTIK57P2DQ7C7CXQ7B2LRLDIDTXZK2XJR72LGOXL646D5KNRE7GVEISM4U4DXZRIUQZG3AUXHIKVG4EAERW64ZEKOZDUSS6AKVOUWYDAC6T6AL67MJ5S";
const VERSUS_CODE: &str = "FALLIN3XMNFFISCPZRGQKABZN3IME";
const KEY: &str = "ea266d6b2aa8c29e";

fn unsolved(level: &Level) -> Level {
    Level { solution: Vec::new(), ..level.clone() }
}

fn starters() -> Vec<Level> {
    let folder = read_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/starters-3").as_ref()).unwrap();
    assert_eq!((folder.value.len(), folder.notices), (18, vec![]));
    folder.value.into_iter().map(|(_, level)| level).collect()
}

#[test]
fn the_frozen_sample_loads_and_is_written_as_it_was() {
    let camps = level(TWO_CAMPS);
    assert_eq!((camps.squads.len(), camps.hints.len(), camps.limit, camps.to_beat()), (2, 2, Some(3), Some(2)));
    assert_eq!(camps.score(&camps.solution), Some(2));
    assert_eq!(write_level(&camps), TWO_CAMPS);
}

#[test]
fn every_starter_wins_at_its_target_and_survives_a_file_a_code_and_a_save() {
    for starter in starters() {
        assert!(starter.to_beat().is_some() && starter.to_beat() <= starter.limit, "{}", starter.title);
        assert_eq!(starter.score(&starter.solution), starter.to_beat(), "{}", starter.title);
        assert_eq!(level(&write_level(&starter)), starter);
        assert_eq!(read_share_code(&share_code(&starter).unwrap()).unwrap(), unsolved(&starter));
        let saved = serde_json::to_string(&PackedLevel::new(&starter, &field("^"))).unwrap();
        assert_eq!(serde_json::from_str::<PackedLevel>(&saved).unwrap().into_level(&field("^")), Some(starter));
    }
}

#[test]
fn a_drill_wins_only_with_every_squad_on_its_marks_and_within_the_limit() {
    let score = |orders: &str| {
        let camps = level(&TWO_CAMPS.replace(r#""Turn East!", "Go forward 9 steps!""#, orders));
        camps.score(&camps.solution)
    };
    assert_eq!(score("'e', 'f2'"), None, "the second squad is a man short");
    assert_eq!(score("'e', 'f2', 'f', 'f'"), Some(3), "an order costs one if it changes any field, and else nothing");
    assert_eq!(score("'e', 'f', 'f', 'f'"), None);
}

#[test]
fn the_solution_gives_the_target_only_in_format_3_and_only_if_it_wins() {
    let target = |keys: &str| level(&format!("{keys}\nfield = 'c> . .'\ngoal = '. . o'")).target;
    assert_eq!(target("format = 3\nsolution = ['e', 'f', 'f']"), Some(2));
    assert_eq!(target("format = 3\nsolution = ['f']"), None);
    assert_eq!(target("format = 3\npar = 1\nsolution = ['f2']"), None);
    assert_eq!(target("format = 2\nsolution = ['f2']"), None);
}

#[test]
fn each_mistake_is_named_at_its_place() {
    let squad = "[[squad]]\nfield = '^ .'\ngoal = '. o'\n";
    for (text, position, cause) in [
        (squad.to_owned(), (1, 1), "`squad` needs format 3"),
        ("limit = 3\nfield = '^'\ngoal = 'o'".into(), (1, 9), "`limit` needs format 3"),
        ("hint = ['a']\nfield = '^'\ngoal = 'o'".into(), (1, 8), "a list of hints needs format 3"),
        ("format = 2\nfield = '^='\ngoal = 'o'".into(), (2, 9), "a tent needs format 3"),
        ("format = 3\nfield = '^ .='\ngoal = 'o o'".into(), (2, 12), "a tent has nobody in it"),
        ("format = 3\nfield = '^=_'\ngoal = 'o'".into(), (2, 12), "a cell takes one such sign"),
        (format!("format = 3\nlimit = 0\n{squad}"), (2, 9), "1 or more"),
        (format!("format = 3\nhints = ['a']\n{squad}"), (2, 1), "did you mean `hint`?"),
        (format!("format = 3\n{squad}limit = 3"), (5, 1), "above the first [[squad]]"),
        (format!("format = 3\nfield = '^'\n{squad}"), (2, 9), "no `field` of its own"),
        (format!("format = 3\n{squad}[[squad]]\nfield = '^'"), (5, 1), "squad 2 has no `goal`"),
        (format!("format = 3\n{}", squad.repeat(5)), (14, 1), "from 1 to 4 squads, and this has 5"),
        ("format = 3\n[squad]\nfield = '^'\ngoal = 'o'".into(), (2, 1), "two pairs of brackets"),
        (format!("format = 3\n{squad}{}", squad.replace(". o", "o o")), (7, 8), "the goal has 2 marks"),
    ] {
        assert_fault(drill_error(&text), position, cause);
    }
}

#[test]
fn the_key_of_a_level_covers_every_squad_and_the_limit_but_no_words() {
    let key = |from: &str, to: &str| level_key(&level(&TWO_CAMPS.replace(from, to))).to_string();
    assert_eq!([key("Fill", "Pack"), key("target = 2", "target = 3"), key("has more", "is deep")], [KEY; 3]);
    for (from, to) in [("limit = 3", "limit = 4"), ("o+ >", "o+ <"), ("^= ._", "^= ."), ("^= .  .\n", "v= .  .\n")] {
        assert_ne!(key(from, to), KEY, "{to}");
    }
}

#[test]
fn frozen_codes_hold_a_level_a_lesson_with_its_settings_and_a_game() {
    let snail = &chapters()[5].levels[1];
    let levels = vec![unsolved(&level(TWO_CAMPS)), unsolved(snail)];
    let lesson = Lesson { title: "Monday".into(), levels, settings: LessonSettings { polite: true, hints: false } };
    let written = [share_code(&level(TWO_CAMPS)), lesson_code(&lesson), versus_code(b"a game")].map(Result::unwrap);
    assert_eq!(written, [LEVEL_CODE, LESSON_CODE, VERSUS_CODE]);
    assert_eq!(read_share_code(LEVEL_CODE).unwrap(), lesson.levels[0]);
    assert_eq!(read_lesson_code(LESSON_CODE).unwrap(), lesson);
    assert_eq!(lesson.levels.iter().map(built_in_original).collect::<Vec<_>>(), [None, Some(snail.clone())]);
    assert_eq!(read_versus_code(VERSUS_CODE).unwrap(), b"a game");
    assert!(is_versus_code(VERSUS_CODE) && !is_versus_code(LEVEL_CODE));
    assert!(read_share_code(VERSUS_CODE).unwrap_err().message().contains("a game of Versus"));
}

#[test]
fn a_single_level_keeps_its_brief_and_hint_and_a_chapter_fits_a_short_link() {
    assert_eq!(read_share_code(&share_code(&level(CLOSE_UP)).unwrap()).unwrap(), unsolved(&level(CLOSE_UP)));
    for chapter in chapters() {
        let code = lesson_code(&Lesson::new(chapter.title.clone(), chapter.levels.clone())).unwrap();
        assert!(code.len() < 120, "{code}");
        assert!(read_lesson_code(&code).unwrap().levels.into_iter().eq(chapter.levels.iter().map(unsolved)));
    }
}

#[test]
fn a_code_is_found_in_a_sentence_and_in_a_link_that_mail_has_wrapped_or_rewritten() {
    let link = format!("https://example.org/fall-in/#{LEVEL_CODE}");
    let wrapped = |width: usize, joint: &str| {
        link.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
    };
    for text in [
        format!("Dear class, try {LEVEL_CODE} before Friday and tell me how it goes"),
        format!("Fall in, everybody!\nThe code is {LEVEL_CODE}.\n\nThanks\nAda"),
        format!("[this level]({link}), or {link}"),
        format!("{}… <{link}>", &link[..60]),
        format!("https://safe.example/?url={}&data=05%7C02", link.replace('#', "%23").replace('/', "%2F")),
        format!("See {}\nby Monday", wrapped(72, "\r\n")),
        format!("> {}\n> Regards", wrapped(32, "\n> ")),
        wrapped(75, "=\n"),
        wrapped(40, "%0D%0A"),
    ] {
        assert!(looks_like_share_code(&text), "{text}");
        assert_eq!(source(&text).level().unwrap().value, unsolved(&level(TWO_CAMPS)), "{text}");
    }
    let refusal = |text: String| read_share_code(&text).unwrap_err().message().to_owned();
    assert!(refusal(format!("Try {} today", &LEVEL_CODE[..70])).contains("cut short"));
    assert!(refusal(format!("Try {LEVEL_CODE} or {LESSON_CODE}")).contains("two different"));
    for other in ["They fall in 2 x 3 ranks and then march forward".into(), format!("# For {LEVEL_CODE}\nf2")] {
        assert!(!looks_like_share_code(&other), "{other}");
    }
    assert_eq!(level(&format!("brief = 'After {LEVEL_CODE}'\nfield = '^'\ngoal = 'v'")).squads.len(), 1);
}
