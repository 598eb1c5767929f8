//! The column beside the field: the briefing, then any card, then the log.

use bevy::prelude::{Has, Single};
use bevy_egui::egui::{Align2, Rect, pos2, vec2};

use super::briefing::{draw_level, draw_training};
use super::log::{Log, draw_log};
use super::{Layout, Offer};
use crate::art::palette::Ink;
use crate::game::campaign::{CancelHint, Hints, Replaying, Standing};
use crate::game::look::{Easel, Pen, Shortcut, Style};
use crate::game::session::Posting;
use crate::game::view::Motion;
use crate::game::yard::{Drill, Present, TakeBack, Underway};
use crate::language::count;

pub fn draw_side(
    mut easel: Easel,
    game: Single<(
        &Drill,
        &Posting,
        &Present,
        &Underway,
        &Standing,
        &Hints,
        &Log,
        Option<&Offer>,
        Has<Motion>,
        Has<Replaying>,
    )>,
) {
    let (drill, posting, present, underway, standing, hints, log, offer, moving, replaying) = *game;
    let mut pen = easel.pen("side");
    let mut room = pen.side_panel(Layout::new(pen.window()).side);

    let title =
        pen.text(room.min, Align2::LEFT_TOP, &posting.name, Style::heading(Ink::GOLD).wrapped(room.width()).at_most(2));
    room.min.y = title.bottom() + 6.0;
    room.min.y = 10.0
        + match &drill.level {
            Some(level) => draw_level(&mut pen, room, drill, posting, level, present, standing),
            None => draw_training(&mut pen, room, drill, present),
        };

    if let Some(progress) = underway.progress() {
        let text = format!("Beat {}: {} still moving", progress.beats, count(progress.moving, "soldier"));
        let marching = Offer::new("Marching", Ink::SKY, text).or(Shortcut::new("Esc", "take the order back", TakeBack));
        room.min.y = draw_card(&mut pen, room, &marching, Some(progress.beats as f32 / progress.most_beats as f32));
    } else if hints.is_thinking() {
        let thinking = Offer::new("Thinking", Ink::SKY, "Looking for a way from here…");
        room.min.y = draw_card(&mut pen, room, &thinking.or(Shortcut::new("Esc", "cancel", CancelHint)), None);
    } else if let Some(offer) = offer.filter(|_| !moving && !replaying) {
        room.min.y = draw_card(&mut pen, room, offer, None);
    }

    if room.height() > 50.0 {
        room.min.y = pen.section(room.min, room.width(), "Log");
        draw_log(&mut pen, room.expand2(vec2(4.0, 0.0)), log, drill.history.done());
    }
}

/// Returns the top of what follows.
fn draw_card(pen: &mut Pen, room: Rect, offer: &Offer, progress: Option<f32>) -> f32 {
    let width = room.width() - 20.0;
    let text = pen.lay_out(&offer.text, Style::body(Ink::TEXT).sized(13.0).wrapped(width).centred());
    // Choices go side by side while they fit.
    let mut rows: Vec<(f32, Vec<Shortcut>)> = Vec::new();
    for choice in &offer.choices {
        let needed = pen.shortcut_width(choice) + 12.0;
        match rows.last_mut().filter(|(used, _)| used + needed <= width) {
            Some((used, row)) => {
                *used += needed;
                row.push(choice.clone());
            }
            None => rows.push((needed, vec![choice.clone()])),
        }
    }
    let picture = if offer.medals.is_some() { 52.0 } else { 0.0 } + if progress.is_some() { 22.0 } else { 0.0 };
    let height = 34.0 + picture + text.size().y + 6.0 + rows.len() as f32 * 24.0 + 6.0;
    let card = Rect::from_min_size(room.min, vec2(room.width(), height));
    pen.framed(card, offer.ink, Ink::NIGHT);
    pen.text(
        card.center_top() + vec2(0.0, 19.0),
        Align2::CENTER_CENTER,
        &offer.title,
        Style::heading(offer.ink).cut(width),
    );
    if let Some(medals) = offer.medals {
        pen.medals(card.center_top() + vec2(0.0, 57.0), medals, 3.0);
    }
    if let Some(share) = progress {
        pen.progress_bar(Rect::from_min_size(card.min + vec2(10.0, 34.0), vec2(width, 16.0)), share);
    }
    let mut top =
        pen.put(pos2(card.center().x - text.size().x / 2.0, card.top() + 34.0 + picture), text).bottom() + 6.0;
    for (_, row) in rows {
        pen.shortcuts(Rect::from_min_size(pos2(card.left(), top), vec2(card.width(), 24.0)), &row);
        top += 24.0;
    }
    card.bottom() + 10.0
}
