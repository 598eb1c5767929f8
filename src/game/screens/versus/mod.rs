//! Versus: the choice of a stage, the card before each game, the game itself, and the card after a match.
//!
//! One entity holds what is being played. `entrance` spawns it, `line` and `turns` give goes to the men of
//! `two_sides`, `pages` moves from card to game to card, and the rest only draws.

mod board;
mod cards;
mod commanders;
mod entrance;
mod line;
mod orders;
mod pages;
mod panel;
mod turns;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::actions::{Focus, Place, Wait};
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::platform::clock::Instant;
use crate::versus::{Forecast, Game, Go, Lesson, Mode, Side, Sitting};

pub fn plugin(app: &mut App) {
    let is_shown = || in_state(Screen::Versus);
    let decide = (line::edit_line, pages::go_on, pages::choose_stage, pages::take_back, pages::share, turns::advance);
    app.add_systems(Startup, entrance::open_at_launch);
    app.add_systems(
        Update,
        (
            claim_keys.in_set(Phase::Gather).run_if(is_shown()),
            decide.chain().in_set(Phase::Decide).run_if(is_shown()),
            entrance::enter.in_set(Phase::Open),
            (turns::record, turns::save, line::read_line).chain().in_set(Phase::React),
        ),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        (cards::show_card, panel::show_game).in_set(Layer::Screen).run_if(is_shown()),
    );
}

/// What is being played. A match is saved whenever this changes.
#[derive(Component, Clone)]
#[require(line::OrderLine, line::Reading, Showing)]
enum Played {
    Lesson(Lesson, Game),
    Match(Sitting),
}

impl Played {
    fn game(&self) -> &Game {
        match self {
            Self::Lesson(_, game) => game,
            Self::Match(sitting) => sitting.contest.game(),
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        match self {
            Self::Lesson(_, game) => game,
            Self::Match(sitting) => sitting.contest.game_mut(),
        }
    }

    fn sitting(&self) -> Option<&Sitting> {
        match self {
            Self::Lesson(..) => None,
            Self::Match(sitting) => Some(sitting),
        }
    }

    fn is_here(&self, side: Side) -> bool {
        self.sitting().map_or(side == Side::West, |sitting| sitting.is_here(side))
    }

    fn name(&self, side: Side) -> &str {
        self.sitting().map_or(side.name(), |sitting| &sitting.contest.commander(side).name)
    }

    /// What the game waits for.
    fn turn(&self, showing: &Showing) -> Turn {
        let side = self.game().position().to_go();
        match self {
            _ if showing.sequence == Some(Sequence::Replay) => Turn::Replay,
            Self::Lesson(lesson, game) if lesson.verdict(game).is_some() => Turn::Over,
            _ if self.game().is_over() => Turn::Over,
            _ if showing.sequence == Some(Sequence::RunHome) => Turn::RunningHome,
            _ if self.is_here(side) => Turn::Person,
            Self::Match(sitting) if sitting.strength().is_none() => Turn::Absent,
            Self::Match(_) | Self::Lesson(..) => Turn::Computer,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turn {
    Person,
    Computer,
    /// The other player's, at the far end of a link.
    Absent,
    Replay,
    RunningHome,
    Over,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Stages,
    /// Before a game.
    Card,
    Game,
    /// After a match or a ladder.
    Result,
}

/// Goes that follow one another with nobody asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sequence {
    /// The men stand at an earlier go than the game has reached, and catch up with it.
    Replay,
    /// The end is certain, and both sides' goes are made for them.
    RunHome,
}

/// What is on the field besides the men. It starts afresh whenever they are mustered.
#[derive(Component)]
struct Showing {
    sequence: Option<Sequence>,
    /// The go that has just been made, with what it did.
    last: Option<(Go, Forecast)>,
    /// When that go began, or else when the men were mustered.
    since: Instant,
}

impl Default for Showing {
    fn default() -> Self {
        Self { sequence: None, last: None, since: Instant::now() }
    }
}

fn claim_keys(table: Single<(&Played, &Page, &Showing)>, mut focus: ResMut<Focus>) {
    let (played, page, showing) = *table;
    focus.places.push(Place::Versus);
    if *page == Page::Game && played.sitting().map(Sitting::mode) != Some(Mode::Ladder) {
        focus.places.push(Place::VersusUndo);
    }
    match (page, played.turn(showing)) {
        (Page::Game, turn @ (Turn::Person | Turn::Computer)) => {
            focus.places.push(Place::VersusLine);
            focus.places.extend(played.sitting().map(|_| Place::VersusMatch));
            // What is typed meanwhile is meant for the next go.
            if turn == Turn::Computer {
                focus.wait = Wait::Required;
            }
        }
        (Page::Game, Turn::Over) | (Page::Result, _) if played.sitting().is_some() => {
            focus.places.push(Place::VersusOver)
        }
        _ => {}
    }
}
