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
use crate::game::ui::{Announce, Egui, Paint, Play, Style, Widgets, side_panel_of_height, strip};
use crate::game::view::{Motion, Saluting};
use crate::saves::Pace;

/// The men stand on their marks for a moment, before they go back to perform it all.
const BREATH: Duration = Duration::from_millis(600);
/// The least that the salute is held for, and the time to read one letter of the closing line.
const SALUTE: Duration = Duration::from_millis(1800);
const LETTER: Duration = Duration::from_millis(40);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (claim_keys.in_set(Phase::Gather), (raise_the_curtain, direct, clear_the_stage).chain().in_set(Phase::Show)),
    );
    app.add_systems(EguiPrimaryContextPass, show_stage.in_set(Layer::Screen).run_if(in_state(Screen::Drill)));
}

/// How far the celebration has got, once the winning order has been acted out.
#[derive(Component)]
pub enum Staged {
    /// Until the alarm.
    Pausing(Job<()>),
    Performing,
    Saluting(Job<()>),
    /// The salute that ends a parade is held until the player leaves.
    Held,
}

/// Keys wait in their queue, so that the one that skips is not lost to the order line that it brings back.
fn claim_keys(staged: Single<&Staged>, screen: Res<State<Screen>>, mut focus: ResMut<Focus>) {
    match *staged {
        _ if **screen != Screen::Drill => {}
        Staged::Held => focus.places.push(Place::Stage),
        _ => focus.wait = Wait::Required,
    }
}

/// A player who is already typing, or has turned animation off, gets only the fanfare.
fn raise_the_curtain(
    game: Single<(Entity, &Celebration, Has<FillsScreen>, &mut Speech), (Without<Staged>, Without<Motion>)>,
    rules: Single<(&Drill, &Underway, &Backlog)>,
    input: Single<&OrderInput>,
    focus: Res<Focus>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    profile: Res<ActiveProfile>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let (entity, celebration, fills_screen, mut speech) = game.into_inner();
    let (drill, underway, backlog) = *rules;
    if !underway.is_idle() || !backlog.0.is_empty() {
        return;
    }
    let is_elsewhere = **screen != Screen::Drill || focus.dialog.is_some() || !input.text.is_empty();
    if fills_screen {
        if **screen == Screen::Drill {
            commands.entity(entity).insert(Staged::Pausing(Job::finished(())));
        }
    } else if is_elsewhere || preferences.pace == Pace::Instant || drill.is_army() {
        speech.remark(celebration.occasion, &profile.commander());
        commands.entity(entity).remove::<Celebration>();
        commands.write_message(Play(celebration.fanfare));
    } else {
        commands.entity(entity).insert(Staged::Pausing(workers.alarm(BREATH)));
    }
}

fn direct(
    mut clicks: Asked<SkipCelebration>,
    game: Single<(Entity, &Drill, &Celebration, &Staged, Has<FillsScreen>, Has<Motion>, &mut Speech)>,
    screen: Res<State<Screen>>,
    focus: Res<Focus>,
    preferences: Res<Preferences>,
    profile: Res<ActiveProfile>,
    workers: Res<Workers>,
    mut keys: ResMut<KeyQueue>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (entity, drill, celebration, staged, fills_screen, is_moving, mut speech) = game.into_inner();
    if matches!(staged, Staged::Held) {
        return;
    }
    // A dialog that has come up over the stage ends the show, and keeps its keys.
    let is_elsewhere = **screen != Screen::Drill || focus.dialog.is_some();
    let is_skipped = clicks.read().count() > 0 || is_elsewhere || keys.take_as_any_key();
    let is_due = match staged {
        Staged::Pausing(alarm) | Staged::Saluting(alarm) => alarm.take().is_some(),
        Staged::Performing | Staged::Held => !is_moving,
    };
    if !is_skipped && !is_due {
        return;
    }
    awake.stay();
    if matches!(staged, Staged::Saluting(_)) {
        commands.entity(entity).remove::<Celebration>();
        return;
    }
    if let (Staged::Pausing(_), false, Some(seconds)) = (staged, is_skipped, celebration.encore) {
        let history = drill.history();
        if let Some(encore) =
            Motion::whole_drill(&history.start_positions(), &history.orders(), history.promotion(), seconds)
        {
            commands.entity(entity).insert((encore.at_pace(preferences.pace), Staged::Performing));
            return;
        }
    }

    speech.remark(celebration.occasion, &profile.commander());
    commands.write_message(Play(celebration.fanfare));
    commands.write_message(Announce(format!("{} {}", celebration.headline, celebration.closing_line)));
    let mut game = commands.entity(entity);
    game.remove::<Motion>();
    if fills_screen {
        game.insert((Saluting, Staged::Held));
    } else if is_skipped {
        game.remove::<Celebration>();
    } else {
        let reading = LETTER * celebration.closing_line.chars().count() as u32;
        game.insert((Saluting, Staged::Saluting(workers.alarm(SALUTE + reading))));
    }
}

fn clear_the_stage(game: Single<Entity, (With<Staged>, Without<Celebration>)>, mut commands: Commands) {
    commands.entity(*game).remove::<(Staged, Saluting)>();
}

fn show_stage(
    egui: Res<Egui>,
    game: Single<Game>,
    staged: Single<(&Celebration, &Staged, Has<FillsScreen>)>,
    mut fields: field::Fields,
    profile: Res<ActiveProfile>,
) {
    let (celebration, staged, fills_screen) = *staged;
    let ui = &mut egui.screen("drill");
    if ui.is_narrow() {
        side_panel_of_height(ui, if fills_screen { 260.0 } else { 200.0 }, |ui| {
            show_band(ui, &game, celebration, staged)
        });
    } else {
        let height = if ui.max_rect().height() >= 700.0 { 164.0 } else { 140.0 };
        let band = strip(Panel::bottom("stage"), Ink::NIGHT, Margin::symmetric(16, 10)).exact_size(height);
        let band = band.show(ui, |ui| show_band(ui, &game, celebration, staged)).response.rect;
        ui.painter().fill(band.with_max_y(band.top() + 3.0), Ink::GOLD);
    }

    let area = ui.available_rect_before_wrap();
    if fills_screen {
        fields.show_bare(ui, area, area.shrink(4.0));
    } else {
        let stage = commander::room_below(ui, area, &game);
        fields.show_bare(ui, area, stage);
        commander::show(ui, area, stage, &profile.commander(), &game);
    }
    if !matches!(staged, Staged::Held) && ui.hotspot(ui.max_rect(), "Skip").clicked() {
        ui.ask(SkipCelebration);
    }
}

fn show_band(ui: &mut Ui, game: &GameItem, celebration: &Celebration, staged: &Staged) {
    let (room, is_narrow) = (ui.available_rect_before_wrap(), ui.is_narrow());
    if !matches!(staged, Staged::Held) {
        let how = if is_narrow { "Tap to skip" } else { "Any key skips" };
        ui.painter().caption(room.right_bottom(), Align2::RIGHT_BOTTOM, how, Style::small(Ink::DIM), 200.0);
    }
    if matches!(staged, Staged::Pausing(_) | Staged::Performing) {
        let (size, rows) = if is_narrow { (16.0, 2) } else { (24.0, 1) };
        ui.add_space(room.height() / 2.0 - 30.0);
        ui.words(&game.info.name, Style::title(Ink::SKY).sized(size).at_most(rows).centred());
        let caption = match (game.drill.level(), celebration.encore) {
            (Some(_), _) => "Solved! Once more, from the top.",
            (None, Some(_)) => &game.panel.caption,
            (None, None) => "",
        };
        ui.words(caption, Style::body(Ink::TEXT).at_most(2 * rows).centred());
        return;
    }

    let is_large = room.height() > 130.0 && room.width() > 900.0;
    let (size, zoom) = match is_large {
        true => (40.0, 3.0),
        false if !is_narrow => (32.0, 2.0),
        // The emblems need their room at each side.
        false if celebration.headline.len() as f32 * 21.0 + 110.0 <= room.width() => (24.0, 1.0),
        false => (16.0, 1.0),
    };
    if is_narrow {
        ui.add_space(((room.height() - 200.0) / 2.0).max(10.0));
    }
    let headline = ui.words(celebration.headline, Style::title(Ink::GOLD).sized(size).at_most(1).centred()).rect;
    // Badges are drawn larger than medals, and must not reach the line below.
    let emblem_height = ui.sprite_image(celebration.emblem, 1.0).size().map_or(size, |emblem| emblem.y);
    let emblem_zoom = (16.0 * zoom / emblem_height).floor().max(1.0);
    for side in [-1.0, 1.0] {
        let place = headline.center() + vec2(side * (headline.width() / 2.0 + 16.0 * zoom), 0.0);
        ui.painter().sprite(celebration.emblem, place, emblem_zoom);
        ui.painter().sprite(Art::Emote(Emote::Sparkles), place + vec2(side * 22.0 * zoom, 0.0), zoom);
    }
    ui.add_space(4.0);
    let line = Style::body(Ink::TEXT).sized(if is_large { 18.0 } else { 15.0 });
    ui.words(&celebration.closing_line, line.at_most(if is_narrow { 5 } else { 2 }).centred());
    if let Some(medals) = celebration.medals {
        ui.medal_row(medals, 2.0);
    }
    if let (Staged::Held, Some(card)) = (staged, game.card) {
        ui.add_space(4.0);
        card.show_choices_centred(ui);
    }
}
