//! The profile in use.

use bevy::prelude::*;

use super::Preferences;
use crate::game::actions::{Asked, ProfileAction};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::platform::{SYSTEM, keep_profile};
use crate::game::soldiers;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Appearance, Toast, sentence};
use crate::saves::{Profile, ProfileData, SaveError, Store};

pub fn plugin(app: &mut App) {
    let launched = app.world().resource::<Launched>();
    let store = Store::open(Profile::default());
    let store = store.with_profile(launched.profile.clone().unwrap_or_else(|| store.chosen_profile()));
    keep_profile(store.profile().name());
    store.register_profile();
    let mut profile = ProfileData::open(store);
    let settings = launched.remember(&mut profile);
    app.insert_resource(Preferences::new(settings)).insert_resource(ActiveProfile(profile));
    app.add_message::<ProfileChanged>()
        .add_systems(Update, (handle_profile.in_set(Phase::Decide), (show_name, pass_on_notices).in_set(Phase::React)));
}

#[derive(Resource, Deref, DerefMut)]
pub struct ActiveProfile(pub ProfileData);

/// Whatever was read from the last profile is out of date.
#[derive(Message)]
pub struct ProfileChanged;

/// The disk is asked only at a change of screen or of profile.
fn show_name(profile: Res<ActiveProfile>, screen: Res<State<Screen>>, mut appearance: ResMut<Appearance>) {
    if profile.is_changed() || screen.is_changed() {
        let own = profile.store.profile();
        let is_one_of_several = !own.is_default() || profile.store.profiles().len() > 1;
        appearance.profile = is_one_of_several.then(|| own.name().to_owned());
    }
}

fn handle_profile(mut wishes: Asked<ProfileAction>, active: Res<ActiveProfile>, mut commands: Commands) {
    for wish in wishes.read().cloned() {
        match wish {
            ProfileAction::Quit if !SYSTEM.can_quit => {
                _ = commands.write_message(Toast::news("To leave, close this tab."))
            }
            ProfileAction::Quit => match active.store.flush() {
                Err(error @ SaveError::Write(..)) => _ = commands.write_message(not_all_saved(&error)),
                _ => _ = commands.write_message(AppExit::Success),
            },
            ProfileAction::QuitAnyway => _ = commands.write_message(AppExit::Success),
            ProfileAction::Switch(name) => match Profile::new(&name) {
                Err(error) => _ = commands.write_message(Dialog::fault("No such name", sentence(&error.to_string()))),
                Ok(other) => {
                    commands.write_message(Toast::news(format!("Playing as {}.", other.name())));
                    commands.queue(move |world: &mut World| switch_profile(world, other));
                }
            },
            ProfileAction::Delete(profile) => commands.queue(move |world: &mut World| delete_profile(world, profile)),
            // These are pages of the menu.
            ProfileAction::ShowDelete | ProfileAction::AskDelete(_) => {}
        }
    }
}

fn not_all_saved(error: &SaveError) -> Dialog {
    let items = [Item::back("Stay"), Item::action(ProfileAction::QuitAnyway).labelled("Quit, and lose it")];
    Dialog::new("Not all is saved", items).saying(format!("{error} Put that right, and quit again."))
}

/// Leaves the game in play. The next start opens this profile too.
pub fn switch_profile(world: &mut World, profile: Profile) {
    let store = world.resource::<ActiveProfile>().store.with_profile(profile);
    store.choose_profile();
    keep_profile(store.profile().name());
    leave_the_game(world);
    open_profile(world, store);
}

fn delete_profile(world: &mut World, profile: Profile) {
    let store = world.resource::<ActiveProfile>().store.clone();
    let is_in_use = *store.profile() == profile;
    if is_in_use {
        leave_the_game(world);
    }
    if let Err(error) = store.with_profile(profile.clone()).delete_profile() {
        world.write_message(Dialog::fault("Not deleted", error));
        return;
    }
    if is_in_use {
        switch_profile(world, Profile::default());
    }
    world.resource_mut::<ActiveProfile>().set_changed();
    world.write_message(Toast::news(format!("The profile {} is deleted.", profile.name())));
}

pub(super) fn leave_the_game(world: &mut World) {
    soldiers::dismiss(world);
    world.resource_mut::<NextState<Screen>>().set(Screen::Select);
}

pub(super) fn open_profile(world: &mut World, store: Store) {
    let mut profile = ProfileData::open(store);
    // A teacher's flags hold for every pupil who sits down at this window.
    let settings = world.resource::<Launched>().remember(&mut profile);
    world.insert_resource(Preferences::new(settings));
    world.insert_resource(ActiveProfile(profile));
    world.write_message(ProfileChanged);
}

fn pass_on_notices(profile: Res<ActiveProfile>, mut toasts: MessageWriter<Toast>) {
    toasts.write_batch(profile.store.take_notices().into_iter().map(Toast::warning));
}
