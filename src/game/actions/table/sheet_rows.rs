//! The rows for the drill's sheet and timeline. They come first, since they borrow keys from the rest of the drill.

use bevy_egui::egui::Key::*;

use super::rows::{ctrl, key, row, shift};
use super::{Binding, Chord};
use crate::drill::Grain;
use crate::game::actions::Place::{Drill, Editing, Timeline};
use crate::game::actions::{SheetAction, TimelineAction};

#[rustfmt::skip]
pub fn while_in_use() -> Vec<Binding> {
    let alt = |arrow| Chord { alt: true, ..key(arrow) };
    let step = |grain, later, label, arrow| {
        row(TimelineAction::Step { grain, later }, &[Timeline], label, &[key(arrow)]).repeating().on_bar()
    };
    vec![
        row(SheetAction::Leave, &[Editing], "Leave it", &[key(Escape)]).on_bar(),
        row(SheetAction::ChooseNext { earlier: true }, &[Editing], "Choose", &[key(ArrowUp)]).repeating().on_bar(),
        row(SheetAction::ChooseNext { earlier: false }, &[Editing], "Choose", &[key(ArrowDown)]).repeating().on_bar(),
        row(SheetAction::Insert, &[Editing], "Insert", &[ctrl(Enter)]).on_bar().for_keys_only(),
        row(SheetAction::Delete, &[Editing], "Delete", &[ctrl(D)]).on_bar().for_keys_only(),
        row(SheetAction::Move { earlier: true }, &[Editing], "Move", &[alt(ArrowUp)]).on_bar(),
        row(SheetAction::Move { earlier: false }, &[Editing], "Move", &[alt(ArrowDown)]).on_bar(),
        row(SheetAction::Nudge { more: true }, &[Editing, Drill], "Count", &[shift(key(ArrowUp))]).repeating().on_bar_in(&[Editing]),
        row(SheetAction::Nudge { more: false }, &[Editing, Drill], "Count", &[shift(key(ArrowDown))]).repeating().on_bar_in(&[Editing]),
        row(TimelineAction::Close, &[Timeline], "Back to the end", &[key(Escape)]).on_bar(),
        step(Grain::Beat, false, "Beat", ArrowLeft),
        step(Grain::Beat, true, "Beat", ArrowRight),
        step(Grain::Round, false, "Round", PageUp),
        step(Grain::Round, true, "Round", PageDown),
        step(Grain::Line, false, "Line", ArrowUp),
        step(Grain::Line, true, "Line", ArrowDown),
        row(TimelineAction::ChangeHere, &[Timeline], "Change this line", &[key(Enter)]).on_bar(),
    ]
}

#[rustfmt::skip]
pub fn ways_in() -> Vec<Binding> {
    vec![
        row(SheetAction::ChooseNext { earlier: true }, &[Drill], "Change a line", &[ctrl(ArrowUp)]).repeating(),
        row(SheetAction::ChooseNext { earlier: false }, &[Drill], "Change a line", &[ctrl(ArrowDown)]).repeating(),
        row(TimelineAction::Open, &[Drill], "Timeline", &[key(F8), ctrl(D)]),
    ]
}
