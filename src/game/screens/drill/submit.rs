//! What keys and buttons do to the order line, and the giving of what is on it.

use bevy::prelude::*;

use super::card::Card;
use super::commander::Speech;
use super::input::OrderInput;
use super::notes::Note;
use super::pieces;
use super::reading::{completions, vet};
use super::sheet::SheetCursor;
use crate::art::{Occasion, Sound};
use crate::drill::Address;
use crate::files::{Source, looks_like_share_code, read_script};
use crate::game::actions::{Ask, Asked, DrillAction, LineAction, OpenAction, Piece, TextInput, one_line};
use crate::game::flow::{Phase, Screen};
use crate::game::session::{ActiveProfile, Preferences};
use crate::game::soldiers::{Drill, OrderIssued, Snapshot};
use crate::game::ui::{Play, Toast, sentence};
use crate::game::view::Motion;
use crate::language::Voice;
use crate::language::{self, Command, Context};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_line.in_set(Phase::Decide));
}

fn handle_line(
    mut wishes: Asked<LineAction>,
    mut input: Single<&mut OrderInput>,
    mut game: Query<(&Drill, &Snapshot, &mut SheetCursor, &mut Speech, Option<&Card>, Option<&Motion>)>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    profile: Res<ActiveProfile>,
    mut text_box: TextInput,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        let Some((drill, present, mut cursor, mut speech, card, motion)) =
            game.single_mut().ok().filter(|_| **screen == Screen::Drill)
        else {
            if matches!(wish, LineAction::RunScript { .. }) {
                commands.write_message(Toast::warning("That is a list of orders. Start a drill first."));
            }
            continue;
        };
        let (text, book, voice) = (input.text.clone(), &present.first().position.book, preferences.voice());
        match wish {
            // The card appears when the soldiers are at rest, and until then a second Enter does not take it.
            LineAction::Submit if text.trim().is_empty() && cursor.choice.is_none() => {
                match (motion, card.and_then(Card::on_enter)) {
                    (Some(motion), _) if motion.order_in_call().is_some() => commands.ask(DrillAction::Skip),
                    (None, Some(action)) => commands.ask(action.clone()),
                    _ => {}
                }
            }
            LineAction::Submit if looks_like_share_code(&text) => {
                input.enter(None);
                commands.ask(OpenAction::Text(text));
            }
            LineAction::Submit => match vet(&text, drill, cursor.choice, input.last, voice) {
                Ok(all) => {
                    input.last = all.iter().rev().find_map(Command::part).or(input.last);
                    input.enter(None);
                    cursor.leave(&mut input);
                    for command in all {
                        commands.write_message(OrderIssued(command));
                    }
                }
                Err(objection) => {
                    commands
                        .write_message(Note::fault(text, &sentence(&objection.message)))
                        .write_message(Play(Sound::Error));
                    *speech = Speech::on(Occasion::NotUnderstood, &profile.commander());
                    input.enter(Some(objection));
                }
            },
            LineAction::Paste(pasted) if pasted.trim().contains(['\n', '\r']) || looks_like_share_code(pasted) => {
                commands.ask(OpenAction::Text(pasted.clone()));
            }
            LineAction::Paste(pasted) => {
                text_box.paste(pasted);
                if pasted.ends_with('\n') && !pasted.trim().is_empty() {
                    commands.ask(LineAction::Submit);
                }
            }
            LineAction::RunScript { name, text } => match read_list(name, text, drill, voice) {
                Ok(all) => all.into_iter().for_each(|command| _ = commands.write_message(OrderIssued::from(command))),
                Err(refusal) => _ = commands.write_message(refusal).write_message(Play(Sound::Error)),
            },
            LineAction::Fill(words) => input.fill(&one_line(words)),
            LineAction::Clear => input.fill(""),
            &LineAction::Recall { older } => input.recall(older),
            &LineAction::Complete { backward } => {
                input.complete(backward, |typed| completions(typed, drill, present, voice));
            }
            &LineAction::Address(address) => {
                input.fill(&language::with_address(&text, address));
                input.is_for_everybody = address == Address::Everybody;
            }
            &LineAction::Soldier { squad, cell } => {
                input.fill(&pieces::with_soldier(&text, cell, &present.squads[squad].formation))
            }
            LineAction::Build(Piece::DeleteLast) if input.is_for_everybody => input.start_afresh(),
            LineAction::Build(piece) => input.fill(&pieces::with_piece(&text, piece, book)),
            LineAction::ToggleButtons => input.shows_buttons ^= true,
        }
    }
}

/// Every command of a list, or a note that names the first bad line.
fn read_list(name: &str, text: &str, drill: &Drill, voice: Voice) -> Result<Vec<Command>, Note> {
    let context = Context { last: None, ..drill.context() };
    let read = Source::from_text(name, text).and_then(|script| read_script(&script, context, voice));
    read.map_err(|error| Note::fault("None of the list was carried out".into(), &error.summary()))
}
