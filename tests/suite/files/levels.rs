//! Level files.

use fall_in::internal::drill::{Cell, Facing};
use fall_in::internal::files::write_level;
use fall_in::internal::puzzle::Mark;

use super::*;

#[test]
fn a_level_is_read_and_written_in_one_layout() {
    let level = level(CLOSE_UP);
    assert_eq!((level.title.as_str(), level.par, level.score(&level.solution)), ("Close up", Some(2), Some(2)));
    assert_eq!(level.first().field, field(". c^ . . c^"));
    assert_eq!(write_level(&level), CLOSE_UP);
}

#[test]
fn rank_applies_to_the_field_alone_and_not_at_all_from_outside() {
    let text = "field = '^ s^ ^ ^ # .'\ngoal = 'o > co sv . #'";
    let marks = level(&format!("rank = 'Corporals'\n{text}")).first().goal.clone();
    let wanted = [
        (None, None),
        (Some(Facing::East), None),
        (None, Some(Rank::Corporal)),
        (Some(Facing::South), Some(Rank::Sergeant)),
    ];
    let wanted = (0..).zip(wanted).map(|(column, (facing, rank))| Mark { cell: Cell::new(0, column), facing, rank });
    assert_eq!(marks.marks(), wanted.collect::<Vec<_>>());
    assert_eq!(
        source(text).drill(Rank::Sergeant).unwrap().value,
        fall_in::internal::files::FieldOrLevel::Level(level(text))
    );
}

#[test]
fn words_are_kept_as_written() {
    let rest = "field = '^'\ngoal = 'o'";
    for (line, title) in [
        ("TITLE = \"“Odd”\u{A0}MAN’s # out\"", "“Odd”\u{A0}MAN’s # out"),
        ("Title = “Say “when”, Sir” # really", "Say “when”, Sir"),
        ("title = “Say \"when\"”", "Say \"when\""),
        ("title = “Say \\”when\\””", "Say ”when”"),
        ("title = ‘Ann’s’", "Ann’s"),
        ("title = \"Half curled”", "Half curled"),
        ("title = '''\n```\n  A = B\n```'''", "```\n  A = B\n```"),
    ] {
        assert_eq!(level(&format!("{line}\n{rest}")).title, title);
    }
}

#[test]
fn field_and_goal_may_be_in_any_notation() {
    let plain = level("field = '''\n. ^\n. .\n'''\ngoal = '''\n. .\no .\n'''");
    assert_eq!(level("field = '''\n[\" \",\"↑\"],\n[\" \",\" \"]\n'''\ngoal = \"\\t\\no\\t\""), plain);
}

#[test]
fn format_2_is_written_only_where_it_is_needed_and_reads_back() {
    let text = include_str!("../../cases/format-2.toml");
    let new = level(text);
    assert_eq!((write_level(&new).as_str(), new.score(&new.solution)), (text, Some(4)));
    // Spaces between cells, the ground in a goal and the `Do` of a call may all be left out.
    let loose =
        text.replace("Do stair 2 times!", "stair x2").replace("Teach stair", "stair").replace(">_ .+ .", ">_.+.");
    assert_eq!(level(&loose.replace("._ .+ o", ". . o")), new);
    assert!(write_level(&level(&CLOSE_UP.replace("format = 1", "format = 2"))).starts_with("format = 1\n"));
}

#[test]
fn faults_point_at_the_true_line_of_the_file() {
    for (from, to, position, cause) in [
        (". ^ . . ^", ". ^ . x ^", (9, 7), "`x` is not a cell of a field"),
        ("o o . . .", "o o . . .\n\n  . . ? . .", (14, 7), "`?` is not a cell of a goal"),
        ("o o . . .", "o o . .", (11, 8), "the goal has 1 row of 4 cells, but the field has 1 row of 5 cells"),
        (". ^ . . ^", ". # ^ . ^", (12, 3), "a mark lies on a sandbag"),
        ("o o . . .", "o o o . .", (11, 8), "3 marks"),
        ("o o . . .", "o sv* . . .", (12, 3), "frozen"),
        ("\"\"\"\n. ^ . . ^\n\"\"\"", r#""\u2191 .\n. x""#, (8, 22), "`x`"),
        ("\"\"\"\n. ^ . . ^\n\"\"\"", "\"\"\"\\\n\n  . ^ \\\n x\"\"\"", (11, 2), "`x`"),
        ("\"\"\"\n. ^ . . ^\n\"\"\"", "“””\n↑ x\n“””", (9, 3), "`x`"),
        ("title", "titel", (2, 1), "did you mean `title`?"),
        ("goal =", "Gaol =", (11, 1), "did you mean `goal`?"),
        ("hint", "author", (4, 1), "use one of: format, title"),
        ("format = 1", "format = 4\nweather = 'rain'", (1, 10), "newer"),
        ("format = 1", "routines = 1", (1, 12), "needs format 2"),
        ("par = 2", "standing_orders = true", (6, 19), "needs format 2"),
        (". ^ . . ^", ". ^ .+ . ^", (8, 9), "plates or gates needs format 2"),
        ("format = 1", "format = 2\nroutines = 9", (2, 12), "from 0 to 8"),
        ("format = 1", "format = 2\nstanding_orders = 'yes'", (2, 19), "true or false"),
        ("format = 1", "format = 2\nstanding-orders = true", (2, 1), "did you mean `standing_orders`?"),
        (". ^ . . ^", ". ^ #_ . ^", (9, 6), "`_` is not a cell"),
        (". ^ . . ^", ". ^ ._+ . ^", (9, 7), "`+` is not a cell"),
        (". ^ . . ^", ". ^ + . ^", (9, 5), "`+` is not a cell"),
        ("format = 1", "par 2", (1, 5), "not valid TOML"),
        ("par = 2", "par = \\2", (6, 7), "not valid TOML"),
        ("format = 1", "PAR = 3", (6, 1), "duplicate"),
        ("\"corporal\"", "\"sargeant\"", (5, 8), "did you mean `sergeant`?"),
        ("par = 2", "par = -2", (6, 7), "whole number"),
        ("\"Close up\"", "Close up", (2, 9), "in quotes"),
        ("\"Close up\"", "\"Close up", (2, 9), "never closed"),
        ("Turn West!", "Turn Wset!", (7, 19), "did you mean `Turn West!`?"),
        ("\"Turn West!\"", "3", (7, 13), "list of orders"),
        ("goal = \"\"\"\no o . . .\n\"\"\"\n", "", (10, 4), "the level has no `goal`"),
    ] {
        assert_fault(drill_error(&CLOSE_UP.replace(from, to)), position, cause);
    }
}

#[test]
fn another_kind_of_file_is_named_for_what_it_is() {
    assert_fault(source(". ^").level().unwrap_err(), (1, 1), "a field with no goal");
    assert_fault(source(CLOSE_UP).roster().unwrap_err(), (1, 1), "a level, not a roster");
    assert_fault(source("field = '^'\ngaol = 'o'").roster().unwrap_err(), (1, 1), "a level, not a roster");
    assert_fault(source(". ^\n. .").roster().unwrap_err(), (1, 1), "a field, not a roster");
}
