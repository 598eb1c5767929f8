//! What the line means so far, and what it would do.

use bevy::prelude::*;

use super::input::{Objection, OrderInput};
use super::sheet::{Choice, SheetCursor};
use crate::drill::{Instruction, Name, Part, Revision};
use crate::game::flow::Phase;
use crate::game::platform::SYSTEM;
use crate::game::session::Preferences;
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::view::Preview;
use crate::language::Voice;
use crate::language::{self, Command, LineError, Situation, parse_line_after};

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
    /// The line changes the sheet, so that its preview is of the end of the whole drill.
    pub is_edit: bool,
}

/// A line's commands, if every one of them is understood and allowed in this game. While a row of the sheet is chosen,
/// orders make an edit of that row.
pub fn vet(
    line: &str,
    drill: &Drill,
    choice: Option<Choice>,
    last: Option<Part>,
    voice: Voice,
) -> Result<Vec<Command>, Objection> {
    let objection = |error: LineError| Objection {
        message: error.to_string(),
        suggestion: error.suggestion(voice),
        span: error.span,
    };
    let as_typed = || drill.read_after(line, last).map_err(objection);
    let Some(choice) = choice else { return as_typed() };
    let (sheet, taught): (_, Vec<Name>) = (drill.sheet(), drill.sheet().book().names().collect());
    let commands = parse_line_after(line, &taught).map_err(objection)?;
    let Some(new) = commands.iter().map(|command| command.instruction().cloned()).collect::<Option<Vec<_>>>() else {
        return as_typed();
    };
    if new.is_empty() && choice.inserts {
        return Ok(Vec::new());
    }
    let refusal = |message: String| Objection { message, span: 0..line.len(), suggestion: None };
    let edit = choice.putting(sheet, new).ok_or_else(|| refusal("a routine cannot hold a teaching".into()))?;
    sheet.revised(&edit, drill.permitted()).map_err(|why| refusal(why.to_string()))?;
    Ok(vec![Command::Edit(edit)])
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
    game: Single<(&Drill, Ref<Snapshot>, Ref<SheetCursor>, &mut Reading, &mut Preview)>,
    preferences: Res<Preferences>,
) {
    let (drill, snapshot, cursor, mut reading, mut preview) = game.into_inner();
    if !input.is_changed() && !snapshot.is_changed() && !cursor.is_changed() && !preferences.is_changed() {
        return;
    }
    let (commands, objection) = match vet(&input.text, drill, cursor.choice, input.last, preferences.voice()) {
        Ok(commands) => (commands, None),
        Err(objection) => (Vec::new(), Some(objection)),
    };
    let completions = input
        .coming_completions()
        .unwrap_or_else(|| completions(input.before_caret(), drill, &snapshot, preferences.voice()));
    let revision = revision_by(&commands, drill);
    preview.set_if_neq(match &revision {
        Some(revision) => preview_of_edit(revision, drill),
        None => preview_of_orders(&commands, drill),
    });
    *reading = Reading { commands, objection, completions, is_edit: revision.is_some() };
}

/// The changed sheet, if the line is one edit.
fn revision_by(commands: &[Command], drill: &Drill) -> Option<Revision> {
    let sheet = drill.sheet();
    let edit = match commands {
        [Command::Edit(edit)] => edit.clone(),
        [Command::Reteach(routine)] => sheet.reteaching(routine).ok()?,
        [Command::Give(instruction)] => sheet.reteaching(sheet.taught_again(instruction)?).ok()?,
        _ => return None,
    };
    sheet.revised(&edit, drill.permitted()).ok()
}

/// An army's would take as long as the edit itself.
fn preview_of_edit(revision: &Revision, drill: &Drill) -> Preview {
    if drill.is_army() {
        return Preview::default();
    }
    let history = drill.history();
    Preview::of_changed_drill(&history.positions_of(&revision.kept), &revision.rest, history.promotion())
}

fn preview_of_orders(commands: &[Command], drill: &Drill) -> Preview {
    // What follows an undo, a restart or an edit starts from a position that is not at hand.
    let is_new = |instruction: &&Instruction| drill.sheet().taught_again(instruction).is_none();
    let given: Vec<Instruction> = commands.iter().map_while(|it| it.instruction().filter(is_new)).cloned().collect();
    // A teaching moves nobody, so what is shown is one round of it.
    let shown: Vec<Instruction> = match &given[..] {
        [Instruction::Teach(routine)] => routine.parts.iter().map(|&part| part.into()).collect(),
        _ => given,
    };
    Preview::of_line(drill.positions(), &shown, drill.history().promotion())
}
