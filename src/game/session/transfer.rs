//! Taking a profile out as one file, and adding such a file to the profile in use.

use std::sync::Arc;

use bevy::prelude::*;

use super::profile::{leave_the_game, open_profile};
use super::{ActiveProfile, WILL_NOT_OPEN};
use crate::arcade::Run;
use crate::files::Source;
use crate::game::actions::{Asked, TransferAction};
use crate::game::flow::Phase;
use crate::game::platform::SYSTEM;
use crate::game::platform::files::{self, Choice};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Delivery, Tasks, Toast, ask, deliver};
use crate::saves::{Import, Imported, SaveError, Store};

const WHAT_IT_DOES: &str = "Its medals, games, levels and drafts are added to this profile, and nothing of yours is \
                            replaced. Where a game or a draft differs from yours, both are kept.";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, transfer.in_set(Phase::Decide));
    app.add_systems(Update, ask_about_run.in_set(Phase::Gather));
}

/// An imported Arcade run. The question waits for the next frame, since a change of screen closes dialogs.
#[derive(Component)]
struct RivalRun(Run);

fn transfer(mut wishes: Asked<TransferAction>, profile: Res<ActiveProfile>, mut tasks: Tasks, mut commands: Commands) {
    for wish in wishes.read().cloned() {
        let store = profile.store.clone();
        match wish {
            TransferAction::Export => tasks.required("Packing…", move || deliver(Toast::of(export(&store)))),
            TransferAction::ShowImport => _ = commands.write_message(import_dialog()),
            TransferAction::ChooseFile => {
                tasks.choose(Choice::File, |path| ask(TransferAction::ImportFile(path.to_string_lossy().into())));
            }
            TransferAction::ImportFile(typed) => tasks.required("Unpacking…", move || import_file(&store, &typed)),
            TransferAction::Offer(text) => _ = commands.write_message(offer(text, &store)),
            TransferAction::ImportText(text) => tasks.required("Unpacking…", move || import(&store, text.as_bytes())),
            TransferAction::TakeRun(run) => _ = store.begin_run(&run),
        }
    }
}

fn export(store: &Store) -> Result<String, String> {
    let (name, bytes) = (store.export_name(), store.export().map_err(|error| error.to_string())?);
    let (stem, ending) = name.split_once('.').unwrap_or((&name, "json"));
    files::export(&store.exports(), stem, ending, &bytes)
}

fn import_file(store: &Store, typed: &str) -> Delivery {
    match Source::from_path(&files::typed_path(typed)) {
        Ok(source) => import(store, source.text().as_bytes()),
        Err(error) => deliver(Dialog::fault(WILL_NOT_OPEN, error)),
    }
}

fn import_dialog() -> Dialog {
    let path = SYSTEM.has_paths.then(|| Item::prompt("Path", |typed| TransferAction::ImportFile(typed).into()));
    let items = path.into_iter().chain([Item::action(TransferAction::ChooseFile).labelled("Choose the file…")]);
    Dialog::new("Import", items).saying(format!("Name a profile that was exported. {WHAT_IT_DOES}")).wide()
}

fn offer(text: Arc<str>, store: &Store) -> Dialog {
    let import = format!("Import it into {}", store.profile().name());
    let items = [Item::action(TransferAction::ImportText(text)).labelled(import), Item::back("Back")];
    Dialog::new("An exported profile", items).saying(WHAT_IT_DOES).wide()
}

/// The game in play is left only once the import has succeeded.
fn import(store: &Store, bytes: &[u8]) -> Delivery {
    let read = match Import::read(bytes) {
        Ok(read) => read,
        Err(error) => return deliver(Dialog::fault("Not imported", error)),
    };
    match store.import(read) {
        Ok(imported) => Box::new(|world| finish(world, imported)),
        Err(error) => Box::new(move |world| cut_short(world, &error)),
    }
}

fn finish(world: &mut World, mut imported: Imported) {
    let store = world.resource::<ActiveProfile>().store.clone();
    leave_the_game(world);
    store.finish_import(&mut imported);
    open_profile(world, store);
    world.write_message(Toast::news(imported.summary()));
    if let Some(run) = imported.rival_run {
        world.spawn(RivalRun(run));
    }
}

fn cut_short(world: &mut World, error: &SaveError) {
    let mut profile = world.resource_mut::<ActiveProfile>();
    profile.records = profile.store.records();
    let advice = "Only a part was imported, and nothing of yours was changed. It is safe to import the file again.";
    world.write_message(Dialog::fault("Not all imported", format!("{error} {advice}")));
}

fn ask_about_run(rival: Single<(Entity, &RivalRun)>, profile: Res<ActiveProfile>, mut commands: Commands) {
    let (entity, RivalRun(run)) = *rival;
    let standing = |run: &Run| format!("{} of {} beaten", run.wins(), run.opponents().len());
    let items = [
        Item::back("Keep my run").beside(profile.store.arcade().run.as_ref().map(standing).unwrap_or_default()),
        Item::action(TransferAction::TakeRun(run.clone())).labelled("Take the imported run").beside(standing(run)),
    ];
    let text = "The imported profile has an Arcade run in progress, and so have you. A profile has room for one.";
    commands.write_message(Dialog::new("Two Arcade runs", items).saying(text));
    commands.entity(entity).despawn();
}
