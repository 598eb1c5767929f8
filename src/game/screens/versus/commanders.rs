//! The two commanders round the field: their names, men and wins in the bar above it, and their faces and words beside it.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, WidgetType, pos2, vec2};

use super::Showing;
use super::board::paint_badge;
use crate::art::versus::{reaction, side_ink};
use crate::art::{Ink, Mood, PORTRAIT, Sprite};
use crate::game::ui::{Paint, Style, Widgets};
use crate::language::count;
use crate::versus::{Ending, LAST_GO, Outcome, Position, Rival, Side, Sitting, men};

pub const BAR: f32 = 54.0;
/// With less room than this beside the field, the faces go into the bar and say nothing.
const NARROWEST_MARGIN: f32 = 110.0;

pub struct Commanders<'a> {
    pub sitting: &'a Sitting,
    pub position: &'a Position,
    pub showing: &'a Showing,
    pub is_moving: bool,
}

impl Commanders<'_> {
    /// `field` is what the field takes of the `room` under the `bar`.
    pub fn show(&self, ui: &mut Ui, bar: Rect, room: Rect, field: Rect) {
        let margin = field.left() - room.left();
        self.show_clock(ui, bar);
        for side in Side::ALL {
            let (name, last) = (&self.sitting.contest.commander(side).name, self.showing.last.as_ref());
            let reaction = reaction(name, side, self.position, last.map(|(_, forecast)| forecast));
            let own_go = last.filter(|_| side != self.position.to_go()).map(|(go, _)| go.to_string());
            let (mood, words) = match own_go {
                Some(order) if self.is_moving => (Mood::Shouting, order),
                _ if self.is_moving => (Mood::Calm, String::new()),
                Some(order) if reaction.words.is_empty() => (reaction.mood, order),
                _ => (reaction.mood, reaction.words.to_owned()),
            };
            let inward = if side == Side::West { 1.0 } else { -1.0 };
            let edge = bar.center().x - inward * bar.width() / 2.0;
            if margin < NARROWEST_MARGIN {
                ui.painter().portrait(name, mood, pos2(edge + inward * 28.0, bar.center().y), 1.0, Color32::WHITE);
                self.show_standing(ui, side, edge + inward * 60.0, bar);
                continue;
            }
            self.show_standing(ui, side, edge + inward * 12.0, bar);
            let zoom = ((margin - 14.0) / PORTRAIT as f32).floor().min(4.0);
            let side_length = PORTRAIT as f32 * ui.painter().dot(zoom) + 10.0;
            let frame = Rect::from_center_size(
                pos2(edge + inward * margin / 2.0, room.top() + 10.0 + side_length / 2.0),
                Vec2::splat(side_length),
            );
            ui.painter().notched(frame, if self.is_to_go(side) { Ink::GOLD } else { Ink::BLACK });
            ui.painter().fill(frame.shrink(3.0), side_ink(side));
            ui.painter().portrait(name, mood, frame.center(), zoom, Color32::WHITE);
            if !words.is_empty() {
                paint_speech(ui, &words, frame, margin.min(260.0) - 26.0);
            }
        }
    }

    fn is_to_go(&self, side: Side) -> bool {
        self.position.outcome().is_none() && self.position.to_go() == side
    }

    fn show_clock(&self, ui: &mut Ui, bar: Rect) {
        let contest = &self.sitting.contest;
        let round = match &self.sitting.rival {
            Rival::Ladder(ladder) => format!("Rung {} of {}", ladder.rung + 1, ladder.opponents.len()),
            Rival::Computer(_) | Rival::Keyboard | Rival::Link(_) => format!("Game {}", contest.games().len()),
        };
        let go = self.position.goes() + u32::from(self.position.outcome().is_none());
        let ink = if go + 10 > LAST_GO { Ink::ORANGE } else { Ink::TEXT };
        let (painter, middle) = (ui.painter(), bar.center());
        painter.caption(
            middle - vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            &format!("Go {go}/{LAST_GO}"),
            Style::heading(ink),
            f32::INFINITY,
        );
        painter.caption(middle + vec2(0.0, 13.0), Align2::CENTER_CENTER, &round, Style::small(Ink::DIM), f32::INFINITY);
    }

    /// From `edge` toward the middle of the bar: his name and wins, and under them a badge for each man.
    fn show_standing(&self, ui: &mut Ui, side: Side, edge: f32, bar: Rect) {
        let (contest, painter) = (&self.sitting.contest, ui.painter().clone());
        let (inward, anchor) =
            if side == Side::West { (1.0, Align2::LEFT_CENTER) } else { (-1.0, Align2::RIGHT_CENTER) };
        let (seat, name) = (contest.seat(side), &contest.commander(side).name);
        let who = match self.sitting.strength() {
            _ if self.sitting.rival == Rival::Keyboard => format!("player {}", seat + 1),
            _ if self.sitting.is_here(side) => "you".to_owned(),
            Some(strength) => strength.name().to_lowercase(),
            None => "by link".to_owned(),
        };
        let room = (bar.center().x - edge).abs() - 70.0;
        let style = Style::heading(side_ink(side)).at_most(1);
        let named = painter.caption(pos2(edge, bar.top() + 16.0), anchor, name, style, room - 150.0);
        let note = format!("{}, {who}", side.name());
        painter.caption(
            pos2(edge + inward * (named.width() + 10.0), bar.top() + 16.0),
            anchor,
            &note,
            Style::small(Ink::DIM),
            f32::INFINITY,
        );
        // A man who has broken through is not lost.
        let is_through = self.position.outcome() == Some(Outcome { winner: Some(side), by: Ending::Breakthrough });
        let (left, all) = (self.position.count(side) + usize::from(is_through), contest.game().start().count(side));
        let slot = |place: usize| pos2(edge + inward * (8.0 + 18.0 * place as f32), bar.top() + 39.0);
        for place in 0..all {
            paint_badge(&painter, side, slot(place), 7.5, if place < left { 1.0 } else { 0.18 });
        }
        // During a replay this game's medal is not won yet.
        let is_ahead = self.position.outcome().is_none()
            && contest.game().position().outcome().is_some_and(|it| it.winner == Some(side));
        let wins = contest.wins(seat) - usize::from(is_ahead);
        for medal in (0..2).filter(|_| contest.length > 1) {
            painter.sprite(Sprite::Medal { won: medal < wins }, slot(all + 1 + medal), 1.0);
        }
        let label = format!("{name}, {note}: {}, {}", men(left), count(wins, "win"));
        let response = ui.interact(named, ui.id().with(side.name()), Sense::hover());
        ui.name(&response, WidgetType::Label, &label);
    }
}

fn paint_speech(ui: &mut Ui, words: &str, under: Rect, width: f32) {
    let style = Style::body(Ink::BLACK).centred();
    let size = ui.set(words, style, width).size();
    let bubble =
        Rect::from_center_size(under.center_bottom() + vec2(0.0, 20.0 + size.y / 2.0), size + vec2(18.0, 16.0));
    ui.painter().framed(bubble, Ink::BLACK, Ink::TEXT);
    for step in 0..4_u8 {
        let (rise, half) = (f32::from(step) * 2.0, f32::from(4 - step) * 2.0);
        ui.painter().fill(
            Rect::from_center_size(bubble.center_top() + vec2(0.0, 1.0 - rise), vec2(2.0 * half, 2.0)),
            Ink::TEXT,
        );
    }
    ui.painter().caption(bubble.center(), Align2::CENTER_CENTER, words, style, width);
}
