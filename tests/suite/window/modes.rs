//! Generated levels, replays and GIFs in the real window.

use fall_in::internal::arcade::{Run, RunState};
use fall_in::internal::puzzle::{Company, Day, daily, generate};
use fall_in::internal::roster::BuiltIn;

use super::desk::Desk;
use super::journeys::CLOSE_UP;

#[test]
fn single_levels_follow_one_another_from_the_seed() {
    let mut desk = Desk::new();
    desk.start(&["--seed", "5"]);
    desk.menu(&["More games…", "Arcade…", "Single level…", "Difficulty: less", "Fall in!"]);
    for seed in [5, 6] {
        desk.sees(&format!("(Seed {seed}.)"));
        assert_eq!(desk.give(&generate(Company::Corporal, 2, seed, None).unwrap().solution)["solved"], true);
        desk.click("Next level");
    }
}

#[test]
fn an_arcade_run_is_resumed_after_a_kill_and_ends_when_the_purse_cannot_pay() {
    let mut desk = Desk::new();
    let solution = |desk: &Desk| desk.store().arcade().run.unwrap().level(None).unwrap().solution;
    desk.start(&["--seed", "3"]);
    desk.menu(&["More games…", "Arcade…", "New run"]);
    desk.sees("LEVEL 1 OF");
    desk.press("Return");
    desk.give(&solution(&desk));
    desk.click("Claim the win");
    desk.sees("LEVEL 2 OF");

    desk.start(&[]);
    desk.menu(&["More games…", "Arcade…", "Go on with the run"]);
    desk.sees("LEVEL 2 OF");
    desk.press("Return");
    desk.control("The goal");
    desk.give(&solution(&desk));
    // Turns waste orders and leave every man on his mark.
    desk.type_text(&("east; west; ".repeat(8) + "\n"));
    desk.click("Accept defeat");
    desk.sees("THE RUN IS OVER");
    let arcade = desk.store().arcade();
    let run = arcade.run.unwrap();
    assert!(run.state() != RunState::Won && run.wins() == 1 && arcade.best == run.score() && arcade.best > 0);
}

#[test]
fn a_hint_that_would_doom_an_arcade_run_is_told_only_after_a_yes() {
    let mut desk = Desk::new();
    let mut run = Run::new(3, "Ryu", &BuiltIn::default().roster());
    run.finish_bout(run.bout().unwrap().par + 4, false);
    desk.store().begin_run(&run);
    desk.start(&[]);
    desk.menu(&["More games…", "Arcade…", "Go on with the run", "Fall in!"]);
    desk.control("The goal");
    desk.type_text("hint; hint; hint; hint\n");
    desk.control("Show it, and lose the run");
    assert!(!desk.store().arcade().run.unwrap().is_hinted());
    desk.click("Show it, and lose the run");
    desk.control("Put it on the line");
    desk.wait_for("the hint in the run", |desk| desk.store().arcade().run.filter(Run::is_hinted));
}

#[test]
fn the_daily_drill_starts_a_streak_and_copies_a_result_that_holds_no_order() {
    let (mut desk, began) = (Desk::new(), Day::today());
    desk.start(&[]);
    desk.menu(&["More games…", "Daily drill…"]);
    // Read from the window, in case midnight passes during the test.
    let shown = desk.control("Day: 2").label;
    let day = [began, Day::today()].into_iter().find(|day| shown.ends_with(&day.to_string())).unwrap();
    desk.click("Play today's");
    assert_eq!(desk.give(&daily(day, None).unwrap().solution)["solved"], true);
    desk.click("Copy my result");
    let line = desk.clipboard_when(|text| text.contains(&day.to_string()));
    assert!(!line.contains("Turn") && !line.contains("forward") && !line.trim().contains('\n'), "{line}");
    desk.click("Calendar");
    desk.sees(&format!("{day}, 3 of 3 medals"));
}

#[test]
fn a_replay_leaves_the_drill_as_it_is_and_a_gif_is_exported() {
    let mut desk = Desk::new();
    desk.start(&["play", &desk.file("level.toml", CLOSE_UP)]);
    desk.type_text("w; f3\n");
    let won = desk.expect("order", &["Turn West!", "Go forward 3 steps!"]);
    desk.press("ctrl+p");
    desk.type_text("redo\n");
    assert_eq!(desk.expect("order", &["redo"])["soldiers"], won["soldiers"]);

    desk.press("ctrl+e");
    desk.hears("close-up.gif");
    let file = std::fs::File::open(desk.store().exports().join("close-up.gif")).unwrap();
    assert!(gif::Decoder::new(file).unwrap().into_iter().map(Result::unwrap).count() > 4);
}
