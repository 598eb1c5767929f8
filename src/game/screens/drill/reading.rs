//! What the line means so far, and what it would do.

use bevy::prelude::*;

use super::input::{Objection, OrderInput};
use crate::drill::{Instruction, Part};
use crate::game::flow::Phase;
use crate::game::platform::SYSTEM;
use crate::game::session::Preferences;
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::view::Preview;
use crate::language::Voice;
use crate::language::{self, Command, Context, Situation, read_line};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Reading>().add_systems(Update, read_the_line.in_set(Phase::React));
}

/// The line as the parser sees it.
#[derive(Component, Default)]
pub struct Reading {
    pub commands: Vec<Command>,
    pub objection: Option<Objection>,
    /// For the text before the caret.
    pub completions: Vec<String>,
}

/// A line's commands, if every one of them is understood and allowed in this game.
pub fn vet(line: &str, drill: &Drill, last: Option<Part>, voice: Voice) -> Result<Vec<Command>, Objection> {
    read_line(line, Context { history: drill.history(), permitted: drill.permitted(), last }).map_err(|error| {
        Objection { message: error.to_string(), suggestion: error.suggestion(voice), span: error.span }
    })
}

pub fn completions(typed: &str, drill: &Drill, present: &Snapshot, voice: Voice) -> Vec<String> {
    let (formation, book) = (&present.first().formation, &present.first().position.book);
    let situation =
        Situation { formation, highest_rank: present.highest_rank(), permitted: drill.permitted(), book, voice };
    let mut lines = language::complete(typed, &situation);
    lines.retain(|line| SYSTEM.can_quit || !line.ends_with(&Command::Quit.wording(voice)));
    lines
}

fn read_the_line(
    input: Single<Ref<OrderInput>>,
    game: Single<(&Drill, Ref<Snapshot>, &mut Reading, &mut Preview)>,
    preferences: Res<Preferences>,
) {
    let (drill, present, mut reading, mut preview) = game.into_inner();
    if !input.is_changed() && !present.is_changed() && !preferences.is_changed() {
        return;
    }
    let (commands, objection) = match vet(&input.text, drill, input.last, preferences.voice()) {
        Ok(commands) => (commands, None),
        Err(objection) => (Vec::new(), Some(objection)),
    };
    let completions = input
        .coming_completions()
        .unwrap_or_else(|| completions(input.before_caret(), drill, &present, preferences.voice()));

    // What follows an undo or a restart starts from a position that is not at hand.
    let given: Vec<Instruction> = commands.iter().map_while(Command::instruction).cloned().collect();
    // A teaching moves nobody, so what is shown is one round of it.
    let shown: Vec<Instruction> = match &given[..] {
        [Instruction::Teach(routine)] => routine.parts.iter().map(|&part| part.into()).collect(),
        _ => given,
    };
    preview.set_if_neq(Preview::of_line(
        std::slice::from_ref(&present.first().position),
        &shown,
        drill.history().promotion(),
    ));
    *reading = Reading { commands, objection, completions };
}
