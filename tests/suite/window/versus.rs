//! Versus in the real window.

use fall_in::internal::versus::{Match, Mode};
use serde_json::{Value, json};

use super::desk::Desk;
use crate::versus::go;

impl Desk {
    fn in_versus_menu() -> Self {
        let mut desk = Self::new();
        desk.start(&["--seed", "1"]);
        desk.press("v");
        desk
    }

    /// Types goes, and returns the trace's line for the last.
    fn give_goes(&mut self, lines: &[&str]) -> Value {
        self.type_text(&(lines.join("\n") + "\n"));
        let wordings: Vec<String> = lines.iter().map(|line| go(line).to_string()).collect();
        self.expect("order", &wordings.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// Presses Enter on a page that has this button.
    fn go_on(&mut self, label: &str) {
        self.control(label);
        self.press("Return");
    }

    /// Passes over the goes that are made for the players.
    fn outcome(&mut self) -> Value {
        std::iter::repeat_with(|| self.next()["outcome"].clone()).find(|outcome| !outcome.is_null()).unwrap()
    }
}

#[test]
fn two_players_go_from_the_grid_to_a_win() {
    let mut desk = Desk::in_versus_menu();
    desk.click("Two at one keyboard");
    desk.sees("Choose your commanders");
    // Each cursor wraps along a row, and stays at the top and the bottom.
    desk.press("a Down w Right d s");
    for (name, player) in [("Vega", 1), ("M.Bison", 2), ("Vega", 1), ("Ken", 2), ("Ryu", 1), ("Ken", 1)] {
        assert_eq!(desk.next(), json!({ "hover": name, "player": player }));
    }
    desk.press("w space Return");
    desk.expect("hover", &["Ryu"]);
    desk.expect("chosen", &["Ryu", "Ken"]);
    desk.control("Open Country");
    desk.press("Right");
    desk.sees("room to go round");
    desk.go_on("Fight here");
    desk.go_on("Fall in!");

    desk.give_goes(&["r1 n", "r5 s"]);
    desk.press("ctrl+z");
    desk.click("Ryu agrees");
    assert_eq!(desk.next()["goes"], 1);
    let round_the_flank = ["c1 s", "r1 e", "c2 s", "r1 e", "c1 w", "r1 e", "c1 e", "r1 e", "c1 w", "r1 e", "c1 w"];
    desk.give_goes(&round_the_flank);
    desk.go_on("Run him home");
    assert_eq!(desk.outcome(), json!({ "winner": "west", "by": "breakthrough" }));
    desk.sees("Ryu wins by breakthrough");
    desk.press("F6");
    desk.sees("Ryu: 1st row, March to me!");
    desk.go_on("Skip the replay");

    desk.go_on("Go on");
    desk.sees("The sides change");
    desk.go_on("Fall in!");
    desk.sees("Ken, West, player 2");
    desk.type_text("resign\n");
    desk.click("Resign this game");
    desk.go_on("Go on");
    desk.sees("Ryu wins the match!");
}

#[test]
fn the_lesson_and_the_computer_are_played_by_pointer_and_a_match_outlives_a_crash() {
    let mut desk = Desk::in_versus_menu();
    for label in ["Learn to play", "Man in row 2", "South", "South", "Next position", "3rd row", "East"] {
        desk.click(label);
    }
    desk.sees("a file of 3 beats 2");
    desk.menu(&["Versus…", "Against the computer"]);
    desk.click("Choose");
    desk.sees("Choose your opponent");
    for label in ["Ken", "Ken", "Fight here", "Fall in!", "Odd rows", "East", "Give the order"] {
        desk.click(label);
    }
    desk.sees("Ken: ");
    desk.start(&[]);
    desk.press("v");
    desk.click("Resume: against the computer");
    let saved = |desk: &Desk| desk.store().matches().matches[&Mode::Computer].clone();
    let two_goes_in = saved(&desk);
    assert_eq!(two_goes_in.contest.game().goes().len(), 2);
    desk.control("Give the order");
    desk.press("ctrl+z");
    assert_eq!(desk.next()["goes"], 0);

    // Another window saves its play, and this one's next go does not write over that.
    desk.wait_for("the undo's save", |desk| (saved(desk) != two_goes_in).then_some(()));
    desk.store().save_match(&two_goes_in);
    desk.type_text("er e\n");
    desk.sees("gone on in another window");
    assert_eq!(saved(&desk), two_goes_in);
}

#[test]
fn a_match_goes_to_and_fro_by_code() {
    let mut desk = Desk::in_versus_menu();
    desk.click("By link");
    for label in ["Choose", "Choose", "Fight here", "Fall in!"] {
        desk.go_on(label);
    }
    desk.expect("chosen", &["Ryu", "M.Bison"]);
    desk.give_goes(&["r3 e"]);
    desk.go_on("Copy the code");
    let mut contest = Match::from_code(&desk.clipboard_when(|text| text.starts_with("FALLIN3"))).unwrap();
    contest.game_mut().play(go("er w")).unwrap();
    let answer = contest.code().unwrap();

    desk.set_clipboard(&answer[..answer.len() - 1]);
    desk.press("ctrl+v");
    desk.sees("damaged");
    desk.click("Back");
    desk.set_clipboard(&format!("Take that! {answer}"));
    desk.press("ctrl+v");
    desk.hears("M.Bison: Even rows, March West!");
    desk.control("Give the order");
    assert_eq!(desk.give_goes(&["r1 e"])["goes"], 3);

    desk.start(&["play", &answer]);
    desk.sees("Ryu, West, you");
}
