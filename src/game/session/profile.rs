//! The profile in use.

use bevy::prelude::*;

use super::Preferences;
use crate::files::read_file;
use crate::game::actions::{Asked, ProfileAction};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::platform::SYSTEM;
use crate::game::platform::files::{self, Choice};
use crate::game::soldiers;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Delivery, Tasks, Toast, ask, deliver, sentence};
use crate::saves::{Profile, ProfileData, Store};

pub fn plugin(app: &mut App) {
    let launched = app.world().resource::<Launched>();
    let mut profile = ProfileData::open(Store::open(launched.profile.clone()));
    let settings = launched.remember(&mut profile);
    app.insert_resource(Preferences::new(settings)).insert_resource(ActiveProfile(profile));
    app.add_message::<ProfileChanged>()
        .add_systems(Update, (handle_profile.in_set(Phase::Decide), pass_on_notices.in_set(Phase::React)));
}

#[derive(Resource, Deref, DerefMut)]
pub struct ActiveProfile(pub ProfileData);

/// Whatever was read from the last profile is out of date.
#[derive(Message)]
pub struct ProfileChanged;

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
        world.insert_resource(Preferences::new(settings));
        world.insert_resource(ActiveProfile(profile));
        world.write_message(ProfileChanged);
        world.write_message(notice);
    })
}

fn pass_on_notices(profile: Res<ActiveProfile>, mut toasts: MessageWriter<Toast>) {
    toasts.write_batch(profile.store.take_notices().into_iter().map(Toast::warning));
}
