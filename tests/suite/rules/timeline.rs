//! The timeline shows each moment as the same drill, cut short there, would leave it.

use std::ops::ControlFlow;

use fall_in::internal::drill::{Field, Grain, Point, Sight, Timeline};
use fall_in::internal::language::Command;
use fall_in::internal::puzzle::Controller;
use proptest::prelude::*;

use super::sheet::game as any_game;
use super::strategies::{instructions, runner};
use super::{drawn, game};

fn sight(game: &Controller, point: Point) -> Sight {
    Timeline::of(game.sheet()).unwrap().look(game.history(), point).run(&mut |_| ControlFlow::Continue(())).unwrap()
}

/// Every sight from one end to the other.
fn walk(game: &Controller, grain: Grain, later: bool) -> Vec<Sight> {
    let timeline = Timeline::of(game.sheet()).unwrap();
    let mut sights = vec![sight(game, if later { Point::START } else { timeline.end() })];
    loop {
        let &Sight { point, beats, .. } = sights.last().unwrap();
        let next = if later { timeline.later(point, beats, grain) } else { timeline.earlier(point, beats, grain) };
        if next == point {
            return sights;
        }
        sights.push(sight(game, next));
    }
}

#[test]
fn it_stops_at_each_line_each_round_or_each_beat() {
    let game = game("c> . . . . .", &["hop: f2", "hop 2", "f"]);
    let places = |grain| -> Vec<u16> {
        walk(&game, grain, true).iter().map(|it| it.fields[0].soldiers()[0].cell.column).collect()
    };
    assert_eq!(places(Grain::Line), [0, 0, 4, 5]);
    assert_eq!(places(Grain::Round), [0, 0, 2, 4, 5]);
    assert_eq!(places(Grain::Beat), [0, 0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_march_from_a_tent_is_shown_beat_by_beat() {
    let sights = walk(&game("c>= . . .", &["f2"]), Grain::Beat, true);
    let fields: Vec<String> = sights.iter().map(|sight| drawn(&sight.fields[0])).collect();
    assert_eq!(fields, ["c>= . . .", "c>= c> . .", "c>= c> c> ."]);
}

#[test]
fn going_back_passes_the_same_sights_as_going_on_and_each_line_ends_as_the_game_did() {
    let check = |(mut game, lines): (Controller, Vec<_>)| {
        for line in lines {
            game.apply(&Command::Give(line));
        }
        let Some(timeline) = Timeline::of(game.sheet()) else { return Ok(()) };
        for (line, sight) in walk(&game, Grain::Line, true).iter().enumerate() {
            let positions = game.history().positions_of(&game.sheet().beginning(line));
            prop_assert_eq!(&sight.fields, &positions.iter().map(|it| it.field.clone()).collect::<Vec<Field>>());
        }
        let rounds = walk(&game, Grain::Round, true);
        prop_assert!(rounds.iter().eq(walk(&game, Grain::Round, false).iter().rev()));
        for sight in rounds {
            let (point, _) = timeline.at_distance(timeline.distance(sight.point, sight.beats) - 1e-9);
            prop_assert_eq!((point.line, point.order), (sight.point.line, sight.point.order));
        }
        Ok(())
    };
    runner(30).run(&(any_game(), instructions(1..6)), check).unwrap();
}

#[test]
fn a_squad_goes_wrong_in_the_order_that_takes_it_from_its_best() {
    let text = "format = 2\nrank = 'corporal'\nroutines = 1\nfield = '> . . . .'\ngoal = '. . o . .'\n";
    let level = fall_in::internal::files::Source::from_text("level", text).unwrap().level().unwrap().value;
    let mut game = Controller::of_level(level.into());
    for line in ["hop: f", "hop 4"] {
        super::say(&mut game, line);
    }
    assert_eq!(game.where_it_went_wrong(0), Some(Point::after_order(1, 2)));
}
