//! The keys of the parade ground. Whatever can be typed goes to the order line, and to nothing else.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::line::{OrderLine, vet};
use super::log::{Note, ScrollLog};
use super::offer::TakeOffer;
use super::preview::situation;
use crate::art::Sound;
use crate::files::looks_like_share_code;
use crate::game::campaign::{CancelHint, Hints, Replay, Retry};
use crate::game::input::{Copy, Edit, Key, Keys, Keystroke};
use crate::game::menu::{Open, OpenText, Share};
use crate::game::session::Preferences;
use crate::game::sound::Play;
use crate::game::view::Steer;
use crate::game::yard::{Drill, OrderIssued, Present, TakeBack, Underway};
use crate::game::{Phase, Screen};
use crate::language::{self, Command};
use crate::roster::Move;

/// Points that the view moves for one press.
const PAN: f32 = 96.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Submit>().add_systems(Update, (read_keys, submit_line).chain().in_set(Phase::Input));
}

/// Enter, or its button.
#[derive(Message, Clone, Copy)]
pub struct Submit;

fn read_keys(
    mut keys: Keys,
    mut line: Single<&mut OrderLine>,
    game: Single<(&Drill, &Present, &Underway, &Hints)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (drill, present, underway, hints) = *game;
    for stroke in keys.on(Screen::Yard) {
        if let Key::Paste(text) = &stroke.key {
            if text.trim().contains(['\n', '\r']) || looks_like_share_code(text) {
                commands.write_message(OpenText(text.clone()));
                continue;
            } else if text.ends_with('\n') && !text.trim().is_empty() {
                commands.write_message(Submit);
            }
        }
        let before = line.text.text().to_owned();
        let edit = line.text.edit(stroke);
        if line.text.text() != before {
            line.start_afresh();
        }
        match (edit, &stroke.key) {
            (Edit::Done, _) => {}
            (Edit::Copied(text), _) => _ = commands.write_message(Copy { text, what: "the text" }),
            (_, Key::Arrow(way @ (Move::Up | Move::Down))) if !stroke.alt && !stroke.command => {
                line.recall(*way == Move::Up)
            }
            (_, Key::Tab) if !stroke.alt => {
                line.complete(stroke.shift, |typed| {
                    language::complete(typed, &situation(drill, present, preferences.polite))
                });
            }
            (_, Key::Escape) if underway.order().is_some() => _ = commands.write_message(TakeBack),
            (_, Key::Escape) if hints.is_thinking() => _ = commands.write_message(CancelHint),
            _ => send_shortcut(stroke, &mut commands),
        }
    }
}

fn send_shortcut(stroke: &Keystroke, commands: &mut Commands) {
    match stroke.key {
        Key::Enter => commands.write_message(Submit),
        Key::Escape => commands.write_message(Open::Menu),
        Key::Chord('z') if !stroke.shift => commands.write_message(OrderIssued::from(Command::Undo)),
        Key::Chord('y' | 'z') => commands.write_message(OrderIssued::from(Command::Redo)),
        Key::Chord('c') => commands.write_message(if stroke.shift { Share::Field } else { Share::Orders }),
        Key::Chord('k') => commands.write_message(Share::Code),
        Key::Chord('e') => commands.write_message(Share::Gif),
        Key::Function(2) => commands.write_message(OrderIssued::from(Command::Hint)),
        Key::Function(5) => commands.write_message(Retry),
        Key::Function(6) => commands.write_message(Replay),
        Key::PageUp | Key::Chord('+' | '=') => commands.write_message(Steer::Zoom { closer: true, about: None }),
        Key::PageDown | Key::Chord('-') => commands.write_message(Steer::Zoom { closer: false, about: None }),
        Key::Chord('0') => commands.write_message(Steer::Fit),
        Key::Arrow(way) if stroke.alt => commands.write_message(Steer::Pan(match way {
            Move::Up => vec2(0.0, -PAN),
            Move::Down => vec2(0.0, PAN),
            Move::Left => vec2(-PAN, 0.0),
            Move::Right => vec2(PAN, 0.0),
        })),
        Key::Arrow(way) => commands.write_message(ScrollLog(if way == Move::Up { 1 } else { -1 })),
        _ => return,
    };
}

fn submit_line(
    mut submitted: MessageReader<Submit>,
    mut line: Single<&mut OrderLine>,
    drill: Single<&Drill>,
    preferences: Res<Preferences>,
    mut issued: MessageWriter<OrderIssued>,
    mut commands: Commands,
) {
    if submitted.read().count() == 0 {
        return;
    }
    let text = line.text.text().to_owned();
    if text.trim().is_empty() {
        commands.write_message(TakeOffer);
    } else if looks_like_share_code(&text) {
        line.enter(None);
        commands.write_message(OpenText(text));
    } else {
        let objection = vet(&text, &drill, preferences.polite)
            .map(|all| issued.write_batch(all.into_iter().map(OrderIssued::from)))
            .err();
        if let Some(objection) = &objection {
            commands.write_message(Note::fault(text, objection.message.clone()));
            commands.write_message(Play(Sound::Error));
        }
        line.enter(objection);
    }
}
