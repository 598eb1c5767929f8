use fall_in::internal::drill::Cell;
use fall_in::internal::versus::{Ending, Game, Lesson, Lineup, Outcome, Side, Stage, write_rows};
use serde_json::{Value, json};

use super::{CASES, go, position};

#[test]
fn every_case_passes() {
    for line in CASES.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let strings = |list: &Value| -> Vec<String> { serde_json::from_value(list.clone()).unwrap() };
        let mut game = Game::new(position(&strings(&case["field"]).join("/"), case["goes"].as_u64().unwrap() as u32));
        let orders = strings(&case["orders"]);
        let refused: Vec<usize> = (0..orders.len()).filter(|&index| game.play(go(&orders[index])).is_err()).collect();
        let outcome = game.position().outcome().map(|Outcome { winner, by }| match (winner, by) {
            (None, _) => "draw".to_owned(),
            (Some(side), Ending::Time) => format!("{} wins on time", &side.name()[..1]),
            (Some(side), by) => format!("{} wins by {}", &side.name()[..1], by.name()),
        });
        let mut expected = case["expect"].clone();
        let tidy = |row: &String| row.split_whitespace().collect::<Vec<_>>().join(" ");
        expected["field"] = strings(&expected["field"]).iter().map(tidy).collect();
        let (field, goes) = (write_rows(game.position()), game.position().goes());
        let found = json!({ "field": field, "goes": goes, "outcome": outcome, "refused": refused });
        assert_eq!(found, expected, "{}", case["name"]);
    }
    assert_eq!(CASES.lines().count(), 103);
}

#[test]
fn formations_count_only_on_parade_ground() {
    let start = Stage::ParadeGround.start([Lineup::Block, Lineup::Wings]);
    let rows = [
        "W> . . . . E< E< .",
        "W> W> W> . . . E< E<",
        "W> . W> . . . E< E<",
        "W> W> W> . . . E< E<",
        "W> . . . . E< E< .",
    ];
    assert_eq!(write_rows(&start), rows);
    let posts = ". . . . . . . ./> > . . . . < </> > . # . . < </> > . . . . < </> > . . # . < </> > . . . . < </. . . . . . . .";
    assert_eq!(Stage::TwinPosts.start([Lineup::Block, Lineup::Wings]), position(posts, 0));
    assert_eq!(Stage::Outposts.start([Lineup::Line; 2]).ground().sandbags(), [Cell::new(1, 3), Cell::new(5, 4)]);
}

#[test]
fn a_go_is_told_with_its_reasons() {
    let start = position("W> W> E< ./. W> E< ./. W> . ./. E< . .", 0);
    let told = |line| start.forecast(go(line)).to_string();
    assert_eq!(told("r1 e"), "2 men step and take 1: a file of 2 beats 1");
    assert_eq!(told("r3 s"), "1 man steps and takes 1 from the side or back");
    assert_eq!(told("c2 e"), "1 man steps; 2 stopped: face to face, a file of 1 does not beat a file of 1");
    assert_eq!(start.after(go("r4 e")).unwrap_err().to_string(), "That names nobody: the squad stands in 3 rows.");
    assert_eq!(start.threatened_by(Side::West), [Cell::new(0, 2), Cell::new(3, 1)]);
    assert_eq!(start.threatened_by(Side::East), [Cell::new(2, 1)]);
}

#[test]
fn undo_goes_back_to_the_last_go_of_whoever_asks() {
    let mut game = Game::new(Stage::ParadeGround.start([Lineup::Line; 2]));
    assert_eq!(game.play(go("last row east")), Ok(go("r5 e")));
    game.play(go("r1 w")).unwrap();
    game.resign().unwrap();
    assert_eq!(game.position().outcome(), Some(Outcome { winner: Some(Side::East), by: Ending::Resignation }));
    assert!(game.undo(|side| side == Side::West) && !game.is_over() && game.goes().len() == 2);
    assert!(game.undo(|side| side == Side::West) && game.position() == game.start());
    assert!(!game.undo(|_| true));
}

#[test]
fn each_lesson_can_be_done_and_missed() {
    let plays: [(Lesson, &[&str], &[&str]); 3] = [
        (Lesson::Flank, &["r2 s"], &["r2 e"]),
        (Lesson::File, &["r3 e"], &["r2 s"]),
        (Lesson::Breakthrough, &["r2 e", "r1 s", "r2 e"], &["r1 e", "r1 n"]),
    ];
    for (lesson, right, wrong) in plays {
        for (lines, is_done) in [(right, true), (wrong, false)] {
            let mut game = lesson.start();
            for line in lines {
                assert_eq!(lesson.verdict(&game), None);
                game.play(go(line)).unwrap();
            }
            assert_eq!(lesson.verdict(&game), Some(is_done), "{lesson:?}");
        }
    }
}

#[test]
fn a_position_is_said_with_the_side_to_go_first_and_its_own_numbers_for_rows() {
    let told = "The field is 4 cells across and 3 down. East has 1 man. Row 1 at y 3: x 4 facing west. West has 3 men. \
                Row 1 at y 2: x 1, 2 facing east; x 3 facing north. A sandbag at x 2, y 1.";
    assert_eq!(position(". # . ./W> W> W^ ./. . . E<", 1).in_words(), told);
}
