//! The two commanders round the field: their names, men and wins in the bar above it, and their faces and words beside it.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Ui, Vec2, WidgetType, pos2, vec2};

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
/// A bar that is shorter than this has each commander's standing in three small rows.
const SHORTEST_BAR: f32 = 700.0;
/// The room that two rows of speech take under a short bar.
pub const SPEECH: f32 = 62.0;
const SPOKEN: Style = Style::body(Ink::BLACK).centred();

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
        let is_short = bar.width() < SHORTEST_BAR;
        self.show_clock(ui, bar, is_short);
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
            if is_short {
                let face = pos2(edge + inward * 27.0, bar.center().y);
                let face = ui.painter().portrait(name, mood, face, 1.0, Color32::WHITE);
                ui.painter().outline(face, if self.is_to_go(side) { Ink::GOLD } else { Ink::BLACK });
                self.show_short_standing(ui, side, face, bar);
                if !words.is_empty() && bar.bottom() <= room.top() {
                    let half = Rect::from_two_pos(pos2(edge, room.top()), pos2(bar.center().x, field.top()));
                    paint_speech_within(ui, &words, face, half.shrink2(vec2(3.0, 0.0)));
                }
                continue;
            }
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

    fn show_clock(&self, ui: &mut Ui, bar: Rect, is_short: bool) {
        let contest = &self.sitting.contest;
        let round = match &self.sitting.rival {
            Rival::Ladder(ladder) => format!("Rung {} of {}", ladder.rung + 1, ladder.opponents.len()),
            Rival::Computer(_) | Rival::Keyboard | Rival::Link(_) => format!("Game {}", contest.games().len()),
        };
        let go = self.position.goes() + u32::from(self.position.outcome().is_none());
        let ink = if go + 10 > LAST_GO { Ink::ORANGE } else { Ink::TEXT };
        let (painter, middle) = (ui.painter(), bar.center());
        let clock = format!("Go {go}/{LAST_GO}");
        if is_short {
            painter.caption(middle + vec2(0.0, 17.0), Align2::CENTER_CENTER, &clock, Style::body(ink), f32::INFINITY);
            return;
        }
        painter.caption(middle - vec2(0.0, 9.0), Align2::CENTER_CENTER, &clock, Style::heading(ink), f32::INFINITY);
        painter.caption(middle + vec2(0.0, 13.0), Align2::CENTER_CENTER, &round, Style::small(Ink::DIM), f32::INFINITY);
    }

    fn standing(&self, side: Side) -> Standing<'_> {
        let contest = &self.sitting.contest;
        let seat = contest.seat(side);
        let who = match self.sitting.strength() {
            _ if self.sitting.rival == Rival::Keyboard => format!("player {}", seat + 1),
            _ if self.sitting.is_here(side) => "you".to_owned(),
            Some(strength) => strength.name().to_lowercase(),
            None => "by link".to_owned(),
        };
        // A man who has broken through is not lost.
        let is_through = self.position.outcome() == Some(Outcome { winner: Some(side), by: Ending::Breakthrough });
        // During a replay this game's medal is not won yet.
        let is_ahead = self.position.outcome().is_none()
            && contest.game().position().outcome().is_some_and(|it| it.winner == Some(side));
        Standing {
            side,
            name: &contest.commander(side).name,
            who,
            left: self.position.count(side) + usize::from(is_through),
            all: contest.game().start().count(side),
            wins: contest.wins(seat) - usize::from(is_ahead),
            medals: if contest.length > 1 { 2 } else { 0 },
        }
    }

    /// From `edge` toward the middle of the bar: his name and wins, and under them a badge for each man.
    fn show_standing(&self, ui: &mut Ui, side: Side, edge: f32, bar: Rect) {
        let (standing, painter, (inward, anchor)) = (self.standing(side), ui.painter(), from_the_edge(side));
        let room = (bar.center().x - edge).abs() - 70.0;
        let style = Style::heading(side_ink(side)).at_most(1);
        let named = painter.caption(pos2(edge, bar.top() + 16.0), anchor, standing.name, style, room - 150.0);
        painter.caption(
            pos2(edge + inward * (named.width() + 10.0), bar.top() + 16.0),
            anchor,
            &format!("{}, {}", side.name(), standing.who),
            Style::small(Ink::DIM),
            f32::INFINITY,
        );
        let slot = |place: usize| pos2(edge + inward * (8.0 + 18.0 * place as f32), bar.top() + 39.0);
        standing.paint_men(painter, 7.5, slot);
        standing.paint_medals(painter, |medal| slot(standing.all + 1 + medal));
        standing.tell(ui, named);
    }

    /// Beside his face: his name, his men and who plays him. His wins are pinned to the face.
    fn show_short_standing(&self, ui: &mut Ui, side: Side, face: Rect, bar: Rect) {
        let (standing, painter, (inward, anchor)) = (self.standing(side), ui.painter(), from_the_edge(side));
        let edge = face.center().x + inward * (face.width() / 2.0 + 6.0);
        let room = (bar.center().x - edge).abs() - 4.0;
        let style = Style::heading(side_ink(side)).at_most(1);
        let named = painter.caption(pos2(edge, bar.top() + 12.0), anchor, standing.name, style, room);
        let pitch = (room / standing.all as f32).floor().min(13.0);
        let slot = |place: usize| pos2(edge + inward * pitch * (place as f32 + 0.5), bar.top() + 28.0);
        standing.paint_men(painter, pitch * 0.42, slot);
        painter.caption(pos2(edge, bar.top() + 44.0), anchor, &standing.who, Style::small(Ink::DIM), f32::INFINITY);
        let won = Standing { medals: standing.medals.min(standing.wins), ..standing };
        won.paint_medals(painter, |medal| face.center_bottom() + vec2(inward * (15.0 * medal as f32 - 16.0), -8.0));
        won.tell(ui, named);
    }
}

/// How one commander stands in the game and in the match.
struct Standing<'a> {
    side: Side,
    name: &'a str,
    /// Who plays him.
    who: String,
    /// Of `all` his men.
    left: usize,
    all: usize,
    wins: usize,
    /// How many are shown, of which `wins` shine.
    medals: usize,
}

impl Standing<'_> {
    fn paint_men(&self, painter: &Painter, radius: f32, slot: impl Fn(usize) -> Pos2) {
        for place in 0..self.all {
            paint_badge(painter, self.side, slot(place), radius, if place < self.left { 1.0 } else { 0.18 });
        }
    }

    fn paint_medals(&self, painter: &Painter, slot: impl Fn(usize) -> Pos2) {
        for medal in 0..self.medals {
            painter.sprite(Sprite::Medal { won: medal < self.wins }, slot(medal), 1.0);
        }
    }

    /// For a screen reader.
    fn tell(&self, ui: &mut Ui, area: Rect) {
        let Self { side, name, who, left, wins, .. } = self;
        let label = format!("{name}, {}, {who}: {}, {}", side.name(), men(*left), count(*wins, "win"));
        let response = ui.interact(area, ui.id().with(side.name()), Sense::hover());
        ui.name(&response, WidgetType::Label, &label);
    }
}

/// The way toward the middle of the bar, and the end of a text that lies at the edge.
fn from_the_edge(side: Side) -> (f32, Align2) {
    if side == Side::West { (1.0, Align2::LEFT_CENTER) } else { (-1.0, Align2::RIGHT_CENTER) }
}

fn paint_speech(ui: &mut Ui, words: &str, under: Rect, width: f32) {
    let size = ui.set(words, SPOKEN, width).size();
    let bubble =
        Rect::from_center_size(under.center_bottom() + vec2(0.0, 20.0 + size.y / 2.0), size + vec2(18.0, 16.0));
    paint_bubble(ui.painter(), bubble, bubble.center().x, words, width);
}

/// As near to the face as the room allows. What has no room is left unsaid, since it would hide the field.
fn paint_speech_within(ui: &mut Ui, words: &str, face: Rect, room: Rect) {
    let width = room.width() - 12.0;
    let size = ui.set(words, SPOKEN, width).size() + vec2(12.0, 10.0);
    let left = (face.center().x - size.x / 2.0).min(room.right() - size.x).max(room.left());
    let bubble = Rect::from_min_size(pos2(left, room.top() + 9.0), size);
    if bubble.bottom() <= room.bottom() {
        paint_bubble(ui.painter(), bubble, face.center().x, words, width);
    }
}

/// `tail` is how far across the screen it points.
fn paint_bubble(painter: &Painter, bubble: Rect, tail: f32, words: &str, width: f32) {
    painter.framed(bubble, Ink::BLACK, Ink::TEXT);
    for step in 0..4_u8 {
        let (rise, half) = (f32::from(step) * 2.0, f32::from(4 - step) * 2.0);
        painter.fill(Rect::from_center_size(pos2(tail, bubble.top() + 1.0 - rise), vec2(2.0 * half, 2.0)), Ink::TEXT);
    }
    painter.caption(bubble.center(), Align2::CENTER_CENTER, words, SPOKEN, width);
}
