//! Who is playing, with which settings, and which game: the window's side of the saves.

mod games;
mod journal;

use bevy::prelude::*;
pub use games::{Origin, Posting, Resume, StartGame};
pub use journal::OrderGivenAway;

use super::toast::Toast;
use super::{Launched, Phase, Screen};
use crate::roster::BuiltIn;
use crate::saves::{Player, Profile, Records, Settings, Store};

pub fn plugin(app: &mut App) {
    let polite = app.world().resource::<Launched>().polite;
    let store = Store::open(app.world().resource::<Launched>().profile.clone());
    app.insert_resource(Preferences::open(&store, polite));
    app.insert_resource(Career::open(store));
    app.add_message::<ChangeSetting>().add_message::<SwitchProfile>().add_plugins((games::plugin, journal::plugin));
    app.add_systems(
        Update,
        ((change_settings, switch_profile).in_set(Phase::Decide), pass_on_notices.in_set(Phase::React)),
    );
}

#[derive(Resource, Deref)]
pub struct Preferences {
    #[deref]
    in_force: Settings,
    /// Differs only by `--polite`, which lasts for one run.
    saved: Settings,
}

impl Preferences {
    fn open(store: &Store, polite: bool) -> Self {
        let saved = store.settings();
        Self { in_force: Settings { polite: saved.polite || polite, ..saved }, saved }
    }
}

/// One profile's saves.
#[derive(Resource)]
pub struct Career {
    pub store: Store,
    pub player: Player,
    pub records: Records,
}

impl Career {
    fn open(store: Store) -> Self {
        Self { player: store.player(), records: store.records(), store }
    }

    pub fn commander(&self) -> String {
        let first = || BuiltIn::default().roster().fighters().next().map(|(_, name)| name.to_owned());
        self.player.commander.clone().or_else(first).unwrap_or_default()
    }

    /// Changes what is known of the player, and saves it if that is news.
    pub fn note(&mut self, commands: &mut Commands, change: impl FnOnce(&mut Player)) {
        let before = self.player.clone();
        change(&mut self.player);
        if self.player != before
            && let Err(error) = self.store.save_player(&self.player)
        {
            commands.write_message(Toast::warning(error));
        }
    }
}

/// One setting's new value.
#[derive(Message, Clone, Copy)]
pub enum ChangeSetting {
    Volume(u8),
    Pace(crate::saves::Pace),
    Scale(crate::saves::Scale),
    FullScreen(bool),
    Polite(bool),
}

#[derive(Message, Clone)]
pub struct SwitchProfile(pub Profile);

fn change_settings(
    mut changes: MessageReader<ChangeSetting>,
    mut preferences: ResMut<Preferences>,
    career: Res<Career>,
    mut toasts: MessageWriter<Toast>,
) {
    for &change in changes.read() {
        let Preferences { in_force, saved } = &mut *preferences;
        for settings in [in_force, saved] {
            match change {
                ChangeSetting::Volume(volume) => settings.volume = volume,
                ChangeSetting::Pace(pace) => settings.pace = pace,
                ChangeSetting::Scale(scale) => settings.scale = scale,
                ChangeSetting::FullScreen(on) => settings.full_screen = on,
                ChangeSetting::Polite(on) => settings.polite = on,
            }
        }
        if let Err(error) = career.store.save_settings(&preferences.saved) {
            toasts.write(Toast::warning(error));
        }
    }
}

fn switch_profile(
    mut switches: MessageReader<SwitchProfile>,
    mut career: ResMut<Career>,
    mut preferences: ResMut<Preferences>,
    launched: Res<Launched>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if let Some(SwitchProfile(profile)) = switches.read().last() {
        *career = Career::open(career.store.with_profile(profile.clone()));
        *preferences = Preferences::open(&career.store, launched.polite);
        commands.queue(super::yard::dismiss);
        commands.write_message(Toast::news(format!("Playing as {}.", profile.name())));
        screen.set(Screen::Select);
    }
}

fn pass_on_notices(career: Res<Career>, mut toasts: MessageWriter<Toast>) {
    toasts.write_batch(career.store.take_notices().into_iter().map(Toast::warning));
}
