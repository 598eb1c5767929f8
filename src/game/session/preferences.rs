//! The settings in force: the profile's own, and over them those of a lesson for as long as it is on screen.

use bevy::prelude::*;

use super::{ActiveProfile, Course, HasTune, InCourse};
use crate::files::LessonSettings;
use crate::game::actions::{Asked, ChangeSetting};
use crate::game::flow::{Phase, Screen};
use crate::game::platform::set_full_screen;
use crate::game::ui::{Appearance, Volume};
use crate::saves::Settings;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (change_settings.in_set(Phase::Decide), apply_settings.in_set(Phase::React)));
}

pub fn lesson_plugin(app: &mut App) {
    app.add_systems(Update, follow_the_lesson.in_set(Phase::Gather));
}

#[derive(Resource, Deref)]
pub struct Preferences {
    #[deref]
    in_force: Settings,
    own: Settings,
    lesson: LessonSettings,
}

impl Preferences {
    pub fn new(own: Settings) -> Self {
        Self::under(own, LessonSettings::default())
    }

    fn under(own: Settings, lesson: LessonSettings) -> Self {
        let in_force = Settings { polite: own.polite || lesson.polite, no_hints: own.no_hints || !lesson.hints, ..own };
        Self { in_force, own, lesson }
    }

    /// What the profile saves.
    pub fn own(&self) -> &Settings {
        &self.own
    }
}

fn follow_the_lesson(
    screen: Res<State<Screen>>,
    shown: Single<&Course>,
    in_play: Query<&InCourse>,
    mut preferences: ResMut<Preferences>,
) {
    let lesson = match (**screen, in_play.single()) {
        (Screen::Map, _) => shown.settings,
        (Screen::Drill, Ok(course)) => course.settings,
        _ => LessonSettings::default(),
    };
    if preferences.lesson != lesson {
        *preferences = Preferences::under(preferences.own, lesson);
    }
}

fn change_settings(
    mut changes: Asked<ChangeSetting>,
    mut preferences: ResMut<Preferences>,
    profile: Res<ActiveProfile>,
) {
    for &change in changes.read() {
        let mut settings = preferences.own;
        match change {
            ChangeSetting::Volume(volume) => settings.volume = volume,
            ChangeSetting::Music(volume) => settings.music = volume,
            ChangeSetting::Pace(pace) => settings.pace = pace,
            ChangeSetting::Scale(scale) => settings.scale = scale,
            ChangeSetting::FullScreen(on) => settings.full_screen = on,
            ChangeSetting::ToggleFullScreen => settings.full_screen ^= true,
            ChangeSetting::Polite(on) => settings.polite = on,
        }
        profile.save_settings(&settings);
        *preferences = Preferences::under(settings, preferences.lesson);
    }
}

fn apply_settings(
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    games_with_tune: Query<(), With<HasTune>>,
    mut window: Single<&mut Window>,
    mut appearance: ResMut<Appearance>,
    mut volume: ResMut<Volume>,
) {
    if preferences.is_changed() {
        set_full_screen(&mut window, preferences.full_screen);
    }
    appearance.scale = preferences.scale;
    appearance.polite = preferences.polite;
    let has_tune = match **screen {
        Screen::Select | Screen::Pairing | Screen::Bout => true,
        Screen::Drill => !games_with_tune.is_empty(),
        Screen::Map | Screen::Versus | Screen::Workshop | Screen::LessonMaker | Screen::Marks => false,
    };
    volume.set_if_neq(Volume { effects: preferences.volume, music: if has_tune { preferences.music } else { 0 } });
}
