//! The sheet in the side panel: choosing a row, and what keys and buttons then do to it.

mod choice;
mod on_the_way;
mod panel;
mod replies;

use bevy::prelude::*;
pub use choice::Choice;
use choice::{contents, last_row_of, neighbour};
pub use panel::{SheetPanel, show};
pub use replies::Reply;

use super::input::OrderInput;
use super::notes::Note;
use super::pieces::with_piece;
use super::reading::vet;
use crate::art::Sound;
use crate::drill::{Edit, Step};
use crate::game::actions::{Asked, Piece, SheetAction, SheetRow};
use crate::game::flow::Phase;
use crate::game::session::Preferences;
use crate::game::soldiers::{Drill, OrderIssued, Requested, Resolved};
use crate::game::ui::{Announce, Play, sentence};
use crate::language::{Command, Voice};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, SheetCursor>().add_plugins((replies::plugin, on_the_way::plugin));
    app.add_systems(Update, handle_sheet.in_set(Phase::Decide));
    app.add_systems(Update, follow_the_sheet.in_set(Phase::Follow));
}

#[derive(Component, Default)]
pub struct SheetCursor {
    pub choice: Option<Choice>,
    /// What was on the order line before a row took its place.
    put_aside: String,
    /// The line to have in view, or else the end.
    in_view: Option<usize>,
    /// Counts the times that the panel has been asked to scroll.
    scrolls: u64,
}

impl SheetCursor {
    fn scroll_to(&mut self, line: Option<usize>) {
        self.in_view = line;
        self.scrolls += 1;
    }

    /// Chooses a row, and puts what it says on the order line. If the sheet has no such row, none is chosen.
    fn choose(&mut self, row: Option<SheetRow>, drill: &Drill, input: &mut OrderInput, voice: Voice) {
        let Some((row, instruction)) = row.and_then(|row| Some((row, contents(drill.sheet(), row)?))) else {
            return self.leave(input);
        };
        if self.choice.is_none() {
            self.put_aside = input.text.clone();
        }
        self.choice = Some(Choice { row, inserts: false });
        self.scroll_to(Some(row.line));
        input.offer(&instruction.wording(voice));
    }

    /// Goes back to giving orders at the end, with the text that was being typed.
    pub fn leave(&mut self, input: &mut OrderInput) {
        if self.choice.take().is_some() {
            input.fill(&std::mem::take(&mut self.put_aside));
            self.scroll_to(None);
        }
    }
}

/// Gives an edit, or says why it would be refused. Returns whether it was given.
fn give(edit: Edit, drill: &Drill, commands: &mut Commands) -> bool {
    match drill.sheet().revised(&edit, drill.permitted()) {
        Ok(_) => _ = commands.write_message(OrderIssued(Command::Edit(edit))),
        Err(why) => {
            commands.write_message(Note::fault("Not changed".into(), &sentence(&why.to_string())));
            commands.write_message(Play(Sound::Error));
            return false;
        }
    }
    true
}

/// Undoes as far as that takes whole lines off the end, and deletes any more that have to go.
fn keeping_only(lines: usize, drill: &Drill) -> Vec<Command> {
    let (history, mut commands) = (drill.history(), Vec::new());
    let mut done = history.done();
    while done > 0 && history.sheet_at(done - 1).len() >= lines && matches!(history.step_to(done).0, Step::Give(_)) {
        commands.push(Command::Undo);
        done -= 1;
    }
    let kept = history.sheet_at(done).trimmed().len();
    commands.extend((lines..kept).rev().map(|line| Command::Edit(Edit::Delete(line))));
    commands
}

fn handle_sheet(
    mut wishes: Asked<SheetAction>,
    game: Single<(&Drill, &mut SheetCursor)>,
    mut input: Single<&mut OrderInput>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (drill, mut cursor) = game.into_inner();
    let (sheet, voice) = (drill.sheet(), preferences.voice());
    for &wish in wishes.read() {
        match (wish, cursor.choice) {
            (SheetAction::Choose(row), Some(choice)) if choice.row == row => cursor.leave(&mut input),
            (SheetAction::Choose(row), _) => cursor.choose(Some(row), drill, &mut input, voice),
            (SheetAction::ChooseNext { earlier }, choice) => {
                let row = match choice {
                    Some(choice) => neighbour(sheet, choice.row, earlier),
                    None if earlier => sheet.len().checked_sub(1).map(|line| last_row_of(sheet, line)),
                    None => Some(SheetRow::of_line(0)),
                };
                cursor.choose(row, drill, &mut input, voice);
                if let Some(Choice { row, .. }) = cursor.choice {
                    commands.write_message(Announce(format!("Line {}: {}", row.line + 1, input.text)));
                }
            }
            (SheetAction::Leave, _) => cursor.leave(&mut input),
            (SheetAction::Insert, Some(choice)) => {
                cursor.choice = Some(Choice { inserts: true, ..choice });
                input.fill("");
            }
            (SheetAction::Delete, Some(choice)) if choice.inserts => cursor.leave(&mut input),
            (SheetAction::Delete, Some(choice)) => {
                if let Some(edit) = choice.putting(sheet, Vec::new()) {
                    give(edit, drill, &mut commands);
                }
            }
            (SheetAction::Move { earlier }, Some(choice)) => {
                if let Some((edit, row)) = choice.moving(sheet, earlier)
                    && give(edit, drill, &mut commands)
                {
                    cursor.choice = Some(Choice { row, inserts: false });
                }
            }
            (SheetAction::Nudge { more }, choice) => {
                let nudged = with_piece(&input.text, &Piece::Count { more }, sheet.book());
                if nudged.trim() == input.text.trim() {
                    continue;
                }
                input.fill(&nudged);
                // A row takes its new count at once, so that the field answers each press.
                if choice.is_some_and(|choice| !choice.inserts) {
                    for command in vet(&nudged, drill, choice, None, voice).unwrap_or_default() {
                        commands.write_message(OrderIssued(command));
                    }
                }
            }
            (SheetAction::ScrollTo(line), _) => cursor.scroll_to(Some(line)),
            (SheetAction::Cut, _) => _ = commands.write_message(OrderIssued(Command::Cut)),
            (SheetAction::KeepOnly(lines), _) => {
                cursor.leave(&mut input);
                for command in keeping_only(lines, drill) {
                    commands.write_message(OrderIssued(command));
                }
            }
            (SheetAction::Insert | SheetAction::Delete | SheetAction::Move { .. }, None) => {}
        }
    }
}

/// The chosen row stays chosen through an edit or an undo, with what it now says. A win lets it go.
fn follow_the_sheet(
    mut resolved: MessageReader<Resolved>,
    mut requests: MessageReader<Requested>,
    game: Single<(&Drill, &mut SheetCursor)>,
    mut input: Single<&mut OrderInput>,
    preferences: Res<Preferences>,
) {
    let (drill, mut cursor) = game.into_inner();
    for Resolved { event, solved, .. } in resolved.read() {
        match (cursor.choice, event) {
            (Some(_), _) if *solved && event.can_win() => cursor.leave(&mut input),
            (Some(Choice { row, .. }), _) if event.moved_the_history() => {
                let sheet = drill.sheet();
                let nearest = match contents(sheet, row) {
                    Some(_) => Some(row),
                    None => sheet.len().checked_sub(1).map(|last| last_row_of(sheet, last.min(row.line))),
                };
                cursor.choose(nearest, drill, &mut input, preferences.voice());
            }
            (Some(_), _) => {}
            (None, crate::puzzle::Event::Edited { first, .. }) => cursor.scroll_to(Some(*first)),
            (None, _) => cursor.scroll_to(None),
        }
    }
    if requests.read().any(|request| request.0 == Command::Sheet) {
        cursor.choose(Some(SheetRow::of_line(0)), drill, &mut input, preferences.voice());
    }
}
