//! The profile in use, and its settings.

use bevy::prelude::*;

use crate::files::read_file;
use crate::game::actions::{Asked, ChangeSetting, ProfileAction};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::platform::files::{self, Choice};
use crate::game::platform::{SYSTEM, set_full_screen};
use crate::game::soldiers;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Appearance, Delivery, Tasks, Toast, Volume, ask, deliver, sentence};
use crate::saves::{Profile, ProfileData, Settings, Store};

pub fn plugin(app: &mut App) {
    let launched = app.world().resource::<Launched>();
    let mut profile = ProfileData::open(Store::open(launched.profile.clone()));
    let settings = launched.remember(&mut profile);
    app.insert_resource(Preferences(settings)).insert_resource(ActiveProfile(profile));
    app.add_message::<ProfileChanged>().add_systems(
        Update,
        (
            (change_settings, handle_profile).in_set(Phase::Decide),
            (apply_settings, pass_on_notices).in_set(Phase::React),
        ),
    );
}

#[derive(Resource, Deref)]
pub struct Preferences(Settings);

#[derive(Resource, Deref, DerefMut)]
pub struct ActiveProfile(pub ProfileData);

/// Whatever was read from the last profile is out of date.
#[derive(Message)]
pub struct ProfileChanged;

fn change_settings(
    mut changes: Asked<ChangeSetting>,
    mut preferences: ResMut<Preferences>,
    profile: Res<ActiveProfile>,
) {
    for &change in changes.read() {
        let settings = &mut preferences.0;
        match change {
            ChangeSetting::Volume(volume) => settings.volume = volume,
            ChangeSetting::Music(volume) => settings.music = volume,
            ChangeSetting::Pace(pace) => settings.pace = pace,
            ChangeSetting::Scale(scale) => settings.scale = scale,
            ChangeSetting::FullScreen(on) => settings.full_screen = on,
            ChangeSetting::ToggleFullScreen => settings.full_screen ^= true,
            ChangeSetting::Polite(on) => settings.polite = on,
        }
        profile.save_settings(settings);
    }
}

fn apply_settings(
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    games_with_tune: Query<(), With<super::HasTune>>,
    mut window: Single<&mut Window>,
    mut appearance: ResMut<Appearance>,
    mut volume: ResMut<Volume>,
) {
    if preferences.is_changed() {
        set_full_screen(&mut window, preferences.full_screen);
    }
    appearance.set_if_neq(Appearance { scale: preferences.scale, polite: preferences.polite });
    let has_tune = match **screen {
        Screen::Select | Screen::Bout => true,
        Screen::Drill => !games_with_tune.is_empty(),
        Screen::Map | Screen::Workshop | Screen::LessonMaker | Screen::Marks => false,
    };
    volume.set_if_neq(Volume { effects: preferences.volume, music: if has_tune { preferences.music } else { 0 } });
}

fn handle_profile(
    mut wishes: Asked<ProfileAction>,
    profile: Res<ActiveProfile>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    let (Some(wish), store) = (wishes.read().last().cloned(), profile.store.clone()) else { return };
    match wish {
        ProfileAction::Quit if SYSTEM.can_quit => _ = commands.write_message(AppExit::Success),
        ProfileAction::Quit => _ = commands.write_message(Toast::news("To leave, close this tab.")),
        ProfileAction::Switch(name) => match Profile::new(&name) {
            Err(error) => _ = commands.write_message(Dialog::fault("No such name", sentence(&error.to_string()))),
            Ok(other) => {
                let news = Toast::news(format!("Playing as {}.", other.name()));
                commands.queue(reopen(store.with_profile(other), news));
            }
        },
        ProfileAction::Export => tasks.required("Packing…", move || {
            let (name, bytes) = (store.export_name(), store.export().map_err(|error| error.to_string()));
            let (stem, ending) = name.split_once('.').unwrap_or((&name, "json"));
            deliver(Toast::of(bytes.and_then(|bytes| files::export(&store.exports(), stem, ending, &bytes))))
        }),
        ProfileAction::ShowImport => {
            let path = SYSTEM.has_paths.then(|| Item::prompt("Path", |typed| ProfileAction::Import(typed).into()));
            let items =
                path.into_iter().chain([Item::action(ProfileAction::ChooseImport).labelled("Choose the file…")]);
            let text = "The medals, games and levels of an exported profile are added to this one. Nothing is lost.";
            commands.write_message(Dialog::new("Import", items).saying(text).wide());
        }
        ProfileAction::ChooseImport => {
            tasks.choose(Choice::File, |path| ask(ProfileAction::Import(path.to_string_lossy().into())))
        }
        ProfileAction::Import(typed) => match read_file(&files::typed_path(&typed)) {
            Err(error) => _ = commands.write_message(Dialog::fault(super::WILL_NOT_OPEN, error)),
            Ok(bytes) => {
                // The import may write to the slot that the game in play has locked.
                commands.queue(leave_the_game);
                tasks.required("Unpacking…", move || reopen(store.clone(), Toast::of(store.import(&bytes))));
            }
        },
    }
}

fn leave_the_game(world: &mut World) {
    soldiers::dismiss(world);
    world.resource_mut::<NextState<Screen>>().set(Screen::Select);
}

fn reopen(store: Store, notice: Toast) -> Delivery {
    Box::new(|world| {
        leave_the_game(world);
        let mut profile = ProfileData::open(store);
        // A teacher's flags hold for every pupil who sits down at this window.
        let settings = world.resource::<Launched>().remember(&mut profile);
        world.insert_resource(Preferences(settings));
        world.insert_resource(ActiveProfile(profile));
        world.write_message(ProfileChanged);
        world.write_message(notice);
    })
}

fn pass_on_notices(profile: Res<ActiveProfile>, mut toasts: MessageWriter<Toast>) {
    toasts.write_batch(profile.store.take_notices().into_iter().map(Toast::warning));
}
