//! What each asking for a hint tells.

use std::sync::Arc;

use fall_in::internal::campaign::chapters;
use fall_in::internal::drill::{Field, Instruction};
use fall_in::internal::language::Voice;
use fall_in::internal::puzzle::{Asked, HintLadder, Level, Told, WayBack};

use super::starters::school_starters;
use super::{level, orders, squads, work};

/// A game in which hints are asked for.
pub struct Pupil {
    level: Arc<Level>,
    ladder: HintLadder,
    lines: Vec<Instruction>,
}

impl Pupil {
    pub fn new(level: Level) -> Self {
        let level = Arc::new(level);
        Self { ladder: HintLadder::new(level.clone(), false), level, lines: Vec::new() }
    }

    pub fn gives(&mut self, lines: impl IntoIterator<Item = Instruction>) -> &mut Self {
        self.lines.extend(lines);
        self.ladder.position_changed();
        self
    }

    fn asks(&mut self) -> Asked {
        let positions = self.level.play(&self.lines).unwrap().0;
        let fields: Vec<&Field> = positions.iter().map(|position| &position.field).collect();
        self.ladder.ask(&self.lines, &fields, Voice::Polite)
    }

    pub fn hint(&mut self) -> Told {
        match self.asks() {
            Asked::Tell(told) => told,
            Asked::Search(search) => self.ladder.tell(search.run(&work(100_000)), Voice::Polite),
            Asked::Wait => panic!("no search is under way"),
        }
    }

    /// Does what each hint says until the level is won, and returns the score.
    fn follows_hints(&mut self) -> u32 {
        for _ in 0..60 {
            if let Some(score) = self.level.score(&self.lines) {
                return score;
            }
            let told = self.hint();
            if let Some(back) = told.back {
                self.lines.truncate(back.keep);
                self.ladder.position_changed();
            } else if let Some(order) = told.order {
                self.gives([order]);
            }
        }
        panic!("hints do not win {}", self.level.title);
    }
}

fn close_up() -> Level {
    let hints = vec!["A nudge.".to_owned(), "The method.".to_owned()];
    Level { hints, par: Some(2), solution: orders("w; f3"), ..level(". c^ . . c^", "o o . . .") }
}

#[test]
fn the_levels_own_hints_come_one_at_a_time_and_an_order_comes_last() {
    let mut pupil = Pupil::new(close_up());
    let told: Vec<Told> = (0..4).map(|_| pupil.hint()).collect();
    let texts = [
        "A nudge.",
        "The method.",
        "The shortest way from here takes 2 orders. It begins with a turn, and then comes a march.",
        "The shortest way from here takes 2 orders. Next: Turn West!",
    ];
    assert_eq!(Vec::from_iter(told.iter().map(|told| &told.text)), texts);
    assert_eq!(Vec::from_iter(told.iter().map(|told| told.warns)), [false, false, true, false]);
    assert_eq!(Vec::from_iter(told.iter().map(|told| told.order.is_some())), [false, false, false, true]);
    assert_eq!(pupil.gives(orders("w")).hint().order, orders("f3").pop(), "the medal is marked already");
}

#[test]
fn no_single_asking_in_a_new_position_marks_the_medal() {
    let mut pupil = Pupil::new(Level { hints: Vec::new(), ..close_up() });
    assert!(pupil.hint().warns);
    let told = pupil.gives(orders("w")).hint();
    assert_eq!((told.text.as_str(), told.order), ("The shortest way from here takes 1 order. It is a march.", None));
    assert_eq!(pupil.gives(orders("f3")).hint().text, "The goal is met.");
}

#[test]
fn askings_during_a_search_count_unless_it_is_called_off() {
    let mut pupil = Pupil::new(Level { hints: Vec::new(), ..close_up() });
    assert!(matches!((pupil.asks(), pupil.asks()), (Asked::Search(_), Asked::Wait)));
    pupil.ladder.call_off();
    let (Asked::Search(search), Asked::Wait) = (pupil.asks(), pupil.asks()) else { panic!("no new search") };
    assert_eq!(pupil.ladder.tell(search.run(&work(0)), Voice::Gruff).order, orders("w").pop());
}

#[test]
fn a_player_who_has_lost_is_shown_the_way_back_before_the_idea() {
    let level = Level { hints: close_up().hints, ..squads(&[("g^ . .", ". o ."), ("g^ .", ". o")]) };
    let mut pupil = Pupil::new(level);
    let told = pupil.gives(orders("n; e; e; f2; s")).hint();
    assert_eq!(told.back, Some(WayBack { keep: 3, undos: 2 }), "idle lines count on the sheet, and not as undos");
    let way_back = "Go back to line 3: undo 2 orders, or delete the lines after it.";
    assert_eq!(told.text, format!("The goal is out of reach from here. {way_back}"));
}

#[test]
fn hints_lead_back_toward_par() {
    let mut pupil = Pupil::new(Level { hints: Vec::new(), ..chapters()[8].levels[4].clone() });
    pupil.gives(orders("w; f2"));
    let text = "The best score from here is 12, and par is 5. Go back to the start: undo 2 orders, or restart.";
    for told in [pupil.hint(), pupil.hint()] {
        assert_eq!((told.text.as_str(), told.back, told.order), (text, Some(WayBack { keep: 0, undos: 2 }), None));
    }
    assert_eq!(pupil.follows_hints(), 5);
}

#[test]
fn the_way_back_keeps_lines_that_are_as_good_as_the_solutions() {
    let corner = level(". . .\n. g^ .\n. . .", ". . .\n. . .\no . .");
    let mut pupil = Pupil::new(Level { par: Some(4), solution: orders("w; f; s; f"), ..corner });
    assert_eq!(pupil.gives(orders("s; f; e")).hint().back, Some(WayBack { keep: 2, undos: 1 }));
}

#[test]
fn a_level_that_came_without_its_solution_or_with_a_false_par_still_gets_hints() {
    let bare = Level { hints: Vec::new(), solution: Vec::new(), ..close_up() };
    assert_eq!(Pupil::new(bare.clone()).gives(orders("e; f")).follows_hints(), 2);
    assert_eq!(Pupil::new(Level { par: Some(1), ..bare.clone() }).gives(orders("e")).follows_hints(), 3);
    assert_eq!(Pupil::new(Level { solution: orders("e; w; f3"), ..bare }).follows_hints(), 2);
}

#[test]
fn a_player_near_the_end_is_told_of_par_and_shown_on_too() {
    let mut pupil = Pupil::new(Level { hints: Vec::new(), ..close_up() });
    assert_eq!(pupil.gives(orders("e; w")).hint().back, Some(WayBack { keep: 0, undos: 2 }));
    assert_eq!(pupil.hint().order, orders("f3").pop());
}

#[test]
fn no_hint_leads_over_the_limit() {
    for played in ["e; s", "e; s; w", "e; s; w; f3"] {
        let mut pupil = Pupil::new(Level { hints: Vec::new(), limit: Some(3), ..close_up() });
        let told = pupil.gives(orders(played)).hint();
        assert!(told.text.starts_with("From here the drill cannot win within the limit of 3."), "{}", told.text);
        assert_eq!((told.back.map(|back| back.keep), pupil.hint().order), (Some(1), None));
        assert_eq!(pupil.follows_hints(), 2);
    }
}

#[test]
fn every_starter_is_won_by_its_hints_alone_though_search_cannot_reach_it() {
    for level in school_starters() {
        let (solution, to_beat) = (level.solution.clone(), level.to_beat());
        let mut pupil = Pupil::new(level.clone());
        assert_eq!(Some(pupil.follows_hints()), to_beat);
        assert_eq!(pupil.lines, solution);
        let mut astray = Pupil::new(level);
        assert!(astray.gives(orders("s; f; w; f")).follows_hints() <= pupil.level.limit.unwrap());
    }
}
