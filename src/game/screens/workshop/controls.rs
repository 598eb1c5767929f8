//! The editor's keys.

use bevy::prelude::*;

use super::Work;
use super::bench::Change;
use super::tool::Tool;
use crate::game::input::{Key, Keys};
use crate::game::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Phase::Input));
}

fn read_keys(mut keys: Keys, mut commands: Commands) {
    // Most tools toggle, so a held key would only flicker.
    for stroke in keys.on(Screen::Workshop).filter(|stroke| !stroke.repeat || !matches!(stroke.key, Key::Char(_))) {
        match stroke.key {
            Key::Arrow(way) if stroke.shift => commands.write_message(Change::Resize(way)),
            Key::Arrow(way) => commands.write_message(Change::Step(way)),
            Key::Enter | Key::Char(' ') => commands.write_message(Change::Use(None)),
            Key::Delete | Key::Backspace => commands.write_message(Change::Use(Some(Tool::Erase))),
            Key::Char('t' | 'T') => commands.write_message(Work::Words),
            Key::Char(letter) => match Tool::ALL.into_iter().find(|tool| tool.1.eq_ignore_ascii_case(&letter)) {
                Some((tool, ..)) => commands.write_message(Change::Pick(tool)).write_message(Change::Use(None)),
                None => continue,
            },
            Key::Chord('z') if !stroke.shift => commands.write_message(Change::Undo),
            Key::Chord('y' | 'z') => commands.write_message(Change::Redo),
            Key::Chord('s') => commands.write_message(Work::Save),
            Key::Chord('k') => commands.write_message(Work::Share),
            Key::Chord('n') => commands.write_message(Work::New),
            Key::Function(4) => commands.write_message(Work::Drill),
            _ => continue,
        };
    }
}
