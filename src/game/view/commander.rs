//! The commander above the field, what he shouts, and the banner for an occasion.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, pos2, vec2};

use super::lens::RULER;
use super::{Lens, Motion};
use crate::art::palette::Ink;
use crate::art::{Emote, Mood, PORTRAIT, Sprite as Art};
use crate::drill::Rank;
use crate::game::look::{Easel, Layer, Pen, Style};
use crate::game::session::{Career, Preferences};
use crate::game::wake::Awake;
use crate::game::yard::{Drill, Outcome, Resolved, Underway};
use crate::game::{Phase, Screen};
use crate::saves::Pace;

const BANNER_TIME: Duration = Duration::from_millis(1800);
/// The bubble's room beside the commander.
const BUBBLE: f32 = 330.0;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Drill, Shout>();
    app.add_systems(Update, (hear_commander.in_set(Phase::React), time_banner.in_set(Phase::Show)));
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_commander.after(super::rulers::draw_rulers).in_set(Layer::Field), draw_banner.in_set(Layer::Card))
            .run_if(in_state(Screen::Yard)),
    );
}

/// The last thing that he said.
#[derive(Component)]
struct Shout(String);

impl Default for Shout {
    fn default() -> Self {
        Self("Fall in!".into())
    }
}

/// Crosses the field for a moment, once the soldiers have acted.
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

fn hear_commander(mut resolved: MessageReader<Resolved>, drill: Single<(Entity, &mut Shout)>, mut commands: Commands) {
    let (drill, mut shout) = drill.into_inner();
    for resolved in resolved.read() {
        shout.0 = match resolved.outcome {
            Outcome::Order(report) | Outcome::Redo(Some(report)) => report.order.to_string(),
            Outcome::Undo | Outcome::TakenBack(_) => "As you were!".into(),
            Outcome::Redo(None) => "Once more!".into(),
            Outcome::Restart(_) => Shout::default().0,
        };
        if let Outcome::Order(report) = resolved.outcome
            && let Some(rank) = Rank::ALL.into_iter().rfind(|&rank| report.promoted[rank as usize] > 0)
        {
            let new = if rank == Rank::Corporal { "rows and columns" } else { "own turns and freezing" };
            let detail = format!("A {} knows {new}", rank.name());
            commands.entity(drill).insert(Banner::new("PROMOTED!", detail, Art::Chevrons(rank)));
        } else if !resolved.solved {
            commands.entity(drill).remove::<Banner>();
        }
    }
}

fn time_banner(
    drill: Single<(Entity, &mut Banner, Option<&Motion>)>,
    preferences: Res<Preferences>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (drill, mut banner, motion) = drill.into_inner();
    if motion.is_none_or(|motion| motion.choreography.promotion_at().is_some_and(|at| motion.seconds >= at)) {
        let began = banner.began.get_or_insert_with(Instant::now);
        if began.elapsed() >= BANNER_TIME || preferences.pace == Pace::Instant {
            commands.entity(drill).remove::<Banner>();
        }
    }
    awake.stay();
}

fn draw_commander(
    mut easel: Easel,
    drill: Single<(&Shout, &Underway, Has<Motion>)>,
    lens: Single<&Lens>,
    career: Res<Career>,
) {
    let (shout, underway, moving) = *drill;
    let pen = easel.pen("commander");
    let side = PORTRAIT as f32 * pen.dot(lens.commander);
    let across = lens.area.center().x.min(lens.area.right() - BUBBLE - side / 2.0 - 8.0);
    let centre = pos2(across, commanders_feet(&lens) - side / 2.0);
    let frame = egui::Rect::from_center_size(centre, egui::Vec2::splat(side + 4.0));
    pen.notched(frame, Ink::GOLD);
    let mood = if moving || !underway.is_idle() { Mood::Shouting } else { Mood::Calm };
    pen.portrait(&career.commander(), mood, centre, lens.commander, Color32::WHITE);
    if lens.is_close() && !lens.is_steered() && centre.x - 1.5 * side > lens.area.left() {
        pen.sprite(Art::Flag(0), centre - vec2(side * 1.05, 0.0), lens.commander * 1.5);
    }

    let words = match underway.order() {
        Some(order) => order.to_string(),
        None if underway.is_replaying() => "Wait for it…".to_owned(),
        None => shout.0.clone(),
    };
    let text = pen.lay_out(&words, Style::heading(Ink::BLACK).wrapped(BUBBLE - 44.0).at_most(2));
    let bubble = Align2::LEFT_CENTER.anchor_size(pos2(frame.right() + 16.0, centre.y), text.size() + vec2(24.0, 14.0));
    draw_bubble(&pen, bubble);
    pen.put(bubble.center() - text.size() / 2.0, text);
}

/// He stands just above the column numbers.
fn commanders_feet(lens: &Lens) -> f32 {
    lens.field().top().max(lens.stage.top()) - RULER - 2.0
}

fn draw_bubble(pen: &Pen, bubble: egui::Rect) {
    for (ink, grown) in [(Ink::BLACK, 2.0), (Ink::TEXT, 0.0)] {
        pen.notched(bubble.expand(grown), ink);
        for step in 0..5_u8 {
            let (out, height) = (2.0 * f32::from(step), 10.0 - 2.0 * f32::from(step));
            let slice =
                egui::Rect::from_min_size(bubble.left_center() + vec2(-2.0 - out, 6.0 - height), vec2(2.0, height));
            pen.fill(slice.expand(grown), ink);
        }
    }
}

fn draw_banner(mut easel: Easel, banner: Single<&Banner>, lens: Single<&Lens>) {
    let Some(progress) = banner.began.map(|began| began.elapsed().div_duration_f32(BANNER_TIME)) else { return };
    let mut pen = easel.pen("banner");
    // It flies in, rests and flies out, over the commander's strip and not over the soldiers.
    let away = (1.0 - progress * 8.0).max(0.0).powi(2) - (progress * 8.0 - 7.0).max(0.0).powi(2);
    let top = (commanders_feet(&lens) - 94.0).max(lens.area.top() + 4.0);
    let strip = egui::Rect::from_min_size(pos2(away * lens.area.width(), top), vec2(lens.area.width(), 92.0));
    pen.within(lens.area, |pen| {
        pen.fill(strip.expand(4.0), Ink::GOLD);
        pen.fill(strip.expand2(vec2(4.0, 0.0)), Ink::NIGHT);
        let headline = Style::title(Ink::GOLD);
        let words = pen.shadowed(strip.center() - vec2(0.0, 12.0), Align2::CENTER_CENTER, banner.headline, headline);
        pen.text(strip.center() + vec2(0.0, 24.0), Align2::CENTER_CENTER, &banner.detail, Style::body(Ink::TEXT));
        let sparkle =
            Art::Emote(if ((progress * 14.0) as u8).is_multiple_of(2) { Emote::Sparkles } else { Emote::Twinkles });
        for side in [-1.0, 1.0] {
            let place = words.center() + vec2(side * (words.width() / 2.0 + 44.0), 0.0);
            pen.sprite(banner.emblem, place, 3.0);
            pen.sprite(sparkle, place + vec2(side * 56.0, 10.0), 3.0);
        }
    });
}
