//! The commander above the field, what he says, and the banner for an occasion.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Painter, Sense, Ui, WidgetType, pos2, vec2};

use super::GameItem;
use crate::art::{Character, Emote, Ink, Mood, Occasion, PORTRAIT, Sprite as Art};
use crate::drill::{Account, Instruction, Rank};
use crate::game::flow::Phase;
use crate::game::platform::Awake;
use crate::game::platform::clock::Instant;
use crate::game::session::{ActiveProfile, Preferences};
use crate::game::soldiers::{Drill, Resolved};
use crate::game::ui::{Paint, Style, Widgets};
use crate::game::view::Motion;
use crate::puzzle::{Event, Given};
use crate::saves::Pace;

const BANNER_TIME: Duration = Duration::from_millis(1800);
/// The bubble's room beside the commander.
const BUBBLE: f32 = 420.0;
/// A field of this height can spare him his strip.
const AMPLE_FIELD: f32 = 420.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Speech>();
    app.add_systems(Update, (hear_commander.in_set(Phase::Follow), time_banner.in_set(Phase::Show)));
}

#[derive(Component)]
pub struct Speech {
    /// What he calls while the soldiers act.
    order: String,
    /// What he makes of it once they are at rest.
    remark: Option<(&'static str, Mood)>,
}

impl Default for Speech {
    fn default() -> Self {
        Self { order: "Fall in!".into(), remark: None }
    }
}

impl Speech {
    pub fn on(occasion: Occasion, commander: &str) -> Self {
        let mut speech = Self::default();
        speech.remark(occasion, commander);
        Self { order: speech.remark.map_or("", |(words, _)| words).into(), ..speech }
    }

    pub fn remark(&mut self, occasion: Occasion, commander: &str) {
        let line = Character::of(commander).says(occasion);
        self.remark = Some((line.words, line.mood));
    }
}

/// Crosses the commander's strip for a moment, once the soldiers have acted.
#[derive(Component)]
pub struct Banner {
    headline: &'static str,
    detail: String,
    emblem: Art,
    began: Option<Instant>,
}

impl Banner {
    pub fn new(headline: &'static str, detail: String, emblem: Art) -> Self {
        Self { headline, detail, emblem, began: None }
    }
}

fn hear_commander(
    mut resolved: MessageReader<Resolved>,
    game: Single<(Entity, &mut Speech)>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let (entity, mut speech) = game.into_inner();
    for resolved in resolved.read() {
        let order = match (&resolved.event, resolved.event.given().map(Given::instruction)) {
            (_, Some(Instruction::Teach(routine))) => format!("This is {}. Learn it!", routine.name),
            (_, Some(instruction)) => instruction.to_string(),
            (Event::Restart(_), _) => Speech::default().order,
            (Event::Redo { .. }, _) => "Once more!".into(),
            (Event::Edited { .. }, _) => "New orders!".into(),
            _ => "As you were!".into(),
        };
        *speech = Speech { order, remark: None };
        let (occasion, promoted) =
            match resolved.event.given().filter(|_| matches!(resolved.event, Event::Given(_))).map(Given::first) {
                Some(Account::Order(report)) => {
                    (Occasion::after(report), Rank::ALL.into_iter().rfind(|&rank| report.promoted[rank as usize] > 0))
                }
                Some(Account::Call(report)) => ((report.deserted > 0).then_some(Occasion::Desertion), None),
                _ => (None, None),
            };
        occasion.into_iter().for_each(|occasion| speech.remark(occasion, &profile.commander()));
        if let Some(rank) = promoted {
            let new = if rank == Rank::Corporal {
                "Corporals obey by row and column"
            } else {
                "Sergeants turn left and right, and freeze"
            };
            commands.entity(entity).insert(Banner::new("PROMOTED!", new.into(), Art::Chevrons(rank)));
        } else if !resolved.solved {
            commands.entity(entity).remove::<Banner>();
        }
    }
}

fn time_banner(
    game: Single<(Entity, &mut Banner, Option<&Motion>)>,
    preferences: Res<Preferences>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (entity, mut banner, motion) = game.into_inner();
    if motion.is_none_or(Motion::is_promoting) {
        let began = banner.began.get_or_insert_with(Instant::now);
        if began.elapsed() >= BANNER_TIME || preferences.pace == Pace::Instant {
            commands.entity(entity).remove::<Banner>();
        }
        awake.stay();
    }
}

fn zoom(ui: &Ui) -> f32 {
    if ui.ctx().content_rect().size().min_elem() >= 700.0 { 2.0 } else { 1.0 }
}

/// Of his strip, which the field never enters.
pub fn height(ui: &Ui) -> f32 {
    PORTRAIT as f32 * ui.painter().dot(zoom(ui)) + 12.0
}

/// What he leaves of `area` for the fields. In a narrow layout he takes only room that a field would not use.
pub fn room_below(ui: &mut Ui, area: egui::Rect, game: &GameItem) -> egui::Rect {
    let below = area.with_min_y(area.top() + height(ui));
    let size = game.present.field().size();
    let shape = if game.present.squads.len() == 1 { f32::from(size.rows()) / f32::from(size.columns()) } else { 1.0 };
    let is_enough = below.height() >= (area.width() * shape + 8.0).min(AMPLE_FIELD);
    if is_enough || !ui.is_narrow() { below } else { area }
}

/// `stage` is what [`room_below`] gave.
pub fn show(ui: &mut Ui, area: egui::Rect, stage: egui::Rect, name: &str, game: &GameItem) {
    let strip = area.with_max_y(area.top() + height(ui));
    if stage != area {
        show_speech(ui, area, strip, name, game);
    }
    if let Some(banner) = game.banner {
        paint_banner(&ui.painter().with_clip_rect(area), strip, banner);
    }
}

fn show_speech(ui: &mut Ui, area: egui::Rect, strip: egui::Rect, name: &str, game: &GameItem) {
    let gone_back_to = game.scrubbing.map(|it| match it.sight.order.filter(|_| it.line().is_some()) {
        Some(order) => order.to_string(),
        None => Speech::default().order,
    });
    let in_call = game.motion.and_then(Motion::order_in_call).map(|order| order.to_string()).or(gone_back_to);
    let (words, mood) = match (in_call.or(game.underway.instruction().map(Instruction::to_string)), game.speech.remark)
    {
        (Some(order), _) => (order, Mood::Shouting),
        _ if game.underway.is_replaying() => ("Wait for it…".into(), Mood::Shouting),
        _ if game.motion.is_some() => (game.speech.order.clone(), Mood::Shouting),
        (None, Some((words, mood))) => (words.into(), mood),
        (None, None) => (game.speech.order.clone(), Mood::Calm),
    };
    let (painter, side) = (ui.painter().with_clip_rect(area), strip.height() - 12.0);
    let across = strip.center().x.min(strip.right() - BUBBLE - side / 2.0 - 8.0).max(strip.left() + side / 2.0 + 8.0);
    let frame = egui::Rect::from_center_size(pos2(across, strip.center().y + 2.0), egui::Vec2::splat(side + 4.0));
    painter.notched(frame, Ink::GOLD);
    painter.portrait(name, mood, frame.center(), zoom(ui), Color32::WHITE);

    // A long remark is set smaller, so that it stays in the strip.
    let width = BUBBLE.min(strip.right() - frame.right()) - 44.0;
    let fits = words.chars().count() as f32 <= width / (BUBBLE - 44.0) * if zoom(ui) > 1.0 { 70.0 } else { 44.0 };
    let style = if fits { Style::heading(Ink::BLACK).at_most(3) } else { Style::body(Ink::BLACK).at_most(2) };
    let text = ui.set(&words, style, width);
    let bubble =
        Align2::LEFT_CENTER.anchor_size(frame.right_center() + vec2(16.0, 0.0), text.size() + vec2(24.0, 12.0));
    paint_bubble(&painter, bubble);
    painter.galley((bubble.center() - text.size() / 2.0).round(), text, Color32::BLACK);
    let said = ui.interact(bubble, ui.id().with("commander"), Sense::hover());
    ui.name(&said, WidgetType::Label, &format!("{name}: {words}"));
}

fn paint_bubble(painter: &Painter, bubble: egui::Rect) {
    for (ink, grown) in [(Ink::BLACK, 2.0), (Ink::TEXT, 0.0)] {
        painter.notched(bubble.expand(grown), ink);
        for step in 0..5_u8 {
            let (out, height) = (2.0 * f32::from(step), 10.0 - 2.0 * f32::from(step));
            let corner = bubble.left_center() + vec2(-2.0 - out, 6.0 - height);
            painter.fill(egui::Rect::from_min_size(corner, vec2(2.0, height)).expand(grown), ink);
        }
    }
}

fn paint_banner(painter: &Painter, strip: egui::Rect, banner: &Banner) {
    let Some(progress) = banner.began.map(|began| began.elapsed().div_duration_f32(BANNER_TIME)) else { return };
    // It flies in, rests and flies out.
    let away = (1.0 - progress * 8.0).max(0.0).powi(2) - (progress * 8.0 - 7.0).max(0.0).powi(2);
    let strip = strip.translate(vec2(away * strip.width(), 0.0));
    painter.fill(strip, Ink::GOLD);
    painter.fill(strip.shrink2(vec2(0.0, 3.0)), Ink::NIGHT);
    let (size, zoom) = if strip.height() > 80.0 && strip.width() > 700.0 { (32.0, 3.0) } else { (24.0, 2.0) };
    let (middle, headline) = (strip.center(), Style::title(Ink::GOLD).sized(size));
    let words =
        painter.shadowed(middle + vec2(0.0, 4.0), Align2::CENTER_BOTTOM, banner.headline, headline, f32::INFINITY);
    painter.caption(
        middle + vec2(0.0, size / 4.0),
        Align2::CENTER_TOP,
        &banner.detail,
        Style::body(Ink::TEXT),
        f32::INFINITY,
    );
    // The emblems keep clear of the detail: beyond its ends, or above it where the strip is narrow.
    let (detail_room, up) = if strip.width() < 480.0 { (0.0, -10.0) } else { (340.0, 0.0) };
    let sparkle =
        Art::Emote(if ((progress * 14.0) as u8).is_multiple_of(2) { Emote::Sparkles } else { Emote::Twinkles });
    for side in [-1.0, 1.0] {
        let place = middle + vec2(side * (words.width().max(detail_room) / 2.0 + 16.0 * zoom), up);
        painter.sprite(banner.emblem, place, zoom);
        painter.sprite(sparkle, place + vec2(side * 20.0 * zoom, 0.0), zoom);
    }
}
