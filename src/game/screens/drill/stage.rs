//! A celebration: the panels give way, the whole drill is performed, and the squad salutes. Any key skips it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Margin, Panel, Ui, vec2};

use super::commander::{self, Speech};
use super::input::OrderInput;
use super::{Game, GameItem, field};
use crate::art::{Emote, Ink, Sprite as Art};
use crate::game::actions::{Asked, Focus, KeyQueue, Place, SkipCelebration, Wait};
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::platform::{Awake, Job, Workers};
use crate::game::session::{ActiveProfile, Celebration, FillsScreen, Preferences};
use crate::game::soldiers::{Backlog, Drill, Underway};
use crate::game::ui::{Announce, Egui, Paint, Play, Style, Widgets, strip};
use crate::game::view::Motion;
use crate::saves::Pace;

/// The least that the salute is held for, and the time to read one letter of the closing line.
const SALUTE: Duration = Duration::from_millis(1800);
const LETTER: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (claim_keys.in_set(Phase::Gather), direct.in_set(Phase::Show)));
    app.add_systems(EguiPrimaryContextPass, show_stage.in_set(Layer::Screen).run_if(in_state(Screen::Drill)));
}

/// How far the celebration has got, once the winning order has been acted out.
#[derive(Component)]
pub enum Staged {
    Performing,
    /// Until the alarm, or for good.
    Saluting(Option<Job<()>>),
}

/// Keys wait in their queue, so that the one that skips is not lost to the order line that it brings back.
fn claim_keys(staged: Single<&Staged>, screen: Res<State<Screen>>, mut focus: ResMut<Focus>) {
    match *staged {
        _ if **screen != Screen::Drill => {}
        Staged::Saluting(None) => focus.places.push(Place::Stage),
        _ => focus.wait = Wait::Required,
    }
}

fn direct(
    mut clicks: Asked<SkipCelebration>,
    game: Single<(Entity, Option<&Celebration>, Option<&Staged>, Has<FillsScreen>, Has<Motion>, &mut Speech)>,
    rules: Single<(&Drill, &Underway, &Backlog)>,
    input: Single<&OrderInput>,
    (focus, screen, preferences, profile): (Res<Focus>, Res<State<Screen>>, Res<Preferences>, Res<ActiveProfile>),
    workers: Res<Workers>,
    mut keys: ResMut<KeyQueue>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (entity, celebration, staged, stays, is_moving, mut speech) = game.into_inner();
    let (drill, underway, backlog) = *rules;
    let is_clicked = clicks.read().count() > 0;
    let Some(celebration) = celebration else {
        if staged.is_some() {
            commands.entity(entity).remove::<Staged>();
        }
        return;
    };
    let is_watched = **screen == Screen::Drill;
    let mut is_skipped = || is_clicked || !is_watched || keys.take_as_any_key();
    let is_busy = !input.text.is_empty() || focus.dialog.is_some() || keys_wait(&focus);

    let next = match staged {
        None if stays && !is_watched => return,
        None if is_moving || !underway.is_idle() || !backlog.0.is_empty() => return,
        None if !stays && (is_busy || !is_watched || preferences.pace == Pace::Instant || drill.is_army()) => Cue::End,
        None => Cue::Perform,
        Some(Staged::Saluting(None)) => return,
        Some(_) if is_skipped() => {
            if stays {
                Cue::Salute
            } else {
                Cue::End
            }
        }
        Some(Staged::Performing) if !is_moving => Cue::Salute,
        Some(Staged::Saluting(Some(alarm))) if alarm.take().is_some() => Cue::End,
        Some(_) => return,
    };
    awake.stay();
    if next != Cue::Perform && !matches!(staged, Some(Staged::Saluting(_))) {
        speech.remark(celebration.occasion, &profile.commander());
        commands.write_message(Play(celebration.fanfare));
    }
    match next {
        Cue::Perform => {
            commands.entity(entity).insert(Staged::Performing);
        }
        Cue::Salute => {
            let reading = LETTER * celebration.closing_line.chars().count() as u32;
            let alarm = (!stays).then(|| workers.alarm(SALUTE + reading));
            commands.entity(entity).remove::<Motion>().insert(Staged::Saluting(alarm));
            commands.write_message(Announce(format!("{} {}", celebration.headline, celebration.closing_line)));
        }
        Cue::End => _ = commands.entity(entity).remove::<(Celebration, Staged, Motion)>(),
    }
}

fn keys_wait(focus: &Focus) -> bool {
    focus.wait != Wait::No
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    Perform,
    Salute,
    End,
}

fn show_stage(
    egui: Res<Egui>,
    game: Single<Game>,
    staged: Single<(&Celebration, &Staged)>,
    mut fields: field::Fields,
    profile: Res<ActiveProfile>,
) {
    let (celebration, staged) = *staged;
    let ui = &mut egui.screen("drill");
    let height = if ui.max_rect().height() >= 700.0 { 164.0 } else { 140.0 };
    let band = strip(Panel::bottom("stage"), Ink::NIGHT, Margin::symmetric(16, 10)).exact_size(height);
    let band = band.show(ui, |ui| show_band(ui, &game, celebration, staged)).response.rect;
    ui.painter().fill(band.with_max_y(band.top() + 3.0), Ink::GOLD);

    let area = ui.available_rect_before_wrap();
    let below_commander = area.with_min_y(area.top() + commander::height(ui));
    let lens = fields.show_bare(ui, area, below_commander);
    commander::show(ui, &lens, &profile.commander(), &game);
    if !matches!(staged, Staged::Saluting(None)) && ui.hotspot(ui.max_rect(), "Skip").clicked() {
        ui.ask(SkipCelebration);
    }
}

fn show_band(ui: &mut Ui, game: &GameItem, celebration: &Celebration, staged: &Staged) {
    let room = ui.available_rect_before_wrap();
    if !matches!(staged, Staged::Saluting(None)) {
        ui.painter().caption(room.right_bottom(), Align2::RIGHT_BOTTOM, "Any key skips", Style::small(Ink::DIM), 200.0);
    }
    if matches!(staged, Staged::Performing) {
        ui.add_space(room.height() / 2.0 - 30.0);
        ui.words(&game.info.name, Style::title(Ink::SKY).sized(24.0).at_most(1).centred());
        ui.words("The whole drill, from the top", Style::body(Ink::DIM).centred());
        return;
    }

    let is_large = room.height() > 130.0 && room.width() > 900.0;
    let (size, zoom) = if is_large { (40.0, 3.0) } else { (32.0, 2.0) };
    let headline = ui.words(celebration.headline, Style::title(Ink::GOLD).sized(size).at_most(1).centred()).rect;
    for side in [-1.0, 1.0] {
        let place = headline.center() + vec2(side * (headline.width() / 2.0 + 18.0 * zoom), 0.0);
        ui.painter().sprite(celebration.emblem, place, zoom);
        ui.painter().sprite(Art::Emote(Emote::Sparkles), place + vec2(side * 22.0 * zoom, 0.0), zoom);
    }
    ui.add_space(4.0);
    let line = Style::body(Ink::TEXT).sized(if is_large { 18.0 } else { 15.0 });
    ui.words(&celebration.closing_line, line.at_most(2).centred());
    if let Some(medals) = celebration.medals {
        ui.medal_row(medals, 2.0);
    }
    if let (Staged::Saluting(None), Some(card)) = (staged, game.card) {
        ui.add_space(4.0);
        card.show_choices_centred(ui);
    }
}
