//! The page of profiles, and the questions before one is deleted.

use bevy::prelude::*;

use crate::game::actions::{Asked, ProfileAction, TransferAction};
use crate::game::flow::Phase;
use crate::game::session::ActiveProfile;
use crate::game::ui::dialog::{Dialog, Item};
use crate::saves::{Profile, Store};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask_before_deleting.in_set(Phase::Decide));
}

pub fn dialog(store: &Store) -> Dialog {
    let (all, current) = (store.profiles(), store.profile());
    let switches =
        all.iter().map(|profile| named(Item::action(ProfileAction::Switch(profile.name().into())), profile, store));
    let others = [
        Item::prompt("New profile", |name| ProfileAction::Switch(name).into()),
        Item::action(TransferAction::Export)
            .labelled("Export this profile")
            .noting("As one file, to take to another computer."),
        Item::submenu(TransferAction::ShowImport).labelled("Import…").noting("Add an exported profile to this one."),
        Item::submenu(ProfileAction::ShowDelete).labelled("Delete a profile…"),
    ];
    Dialog::new("Profile", switches.chain(others))
        .saying("Each profile has its own medals, saved games, levels and settings. The next start opens the one that you choose.")
        .starting_at(all.iter().position(|profile| profile == current).unwrap_or_default())
}

fn named(item: Item, profile: &Profile, store: &Store) -> Item {
    item.labelled(profile.name()).beside(if profile == store.profile() { "playing" } else { "" })
}

fn ask_before_deleting(
    mut wishes: Asked<ProfileAction>,
    active: Res<ActiveProfile>,
    mut dialogs: MessageWriter<Dialog>,
) {
    for wish in wishes.read() {
        match wish {
            ProfileAction::ShowDelete => _ = dialogs.write(which_to_delete(&active.store)),
            ProfileAction::AskDelete(profile) => _ = dialogs.write(question(profile)),
            _ => {}
        }
    }
}

fn which_to_delete(store: &Store) -> Dialog {
    let item = |profile: Profile| named(Item::submenu(ProfileAction::AskDelete(profile.clone())), &profile, store);
    Dialog::new("Delete a profile", store.profiles().into_iter().map(item).chain([Item::back("Back")]))
}

fn question(profile: &Profile) -> Dialog {
    let items = [Item::back("Keep it"), Item::action(ProfileAction::Delete(profile.clone())).labelled("Delete it")];
    let text = format!(
        "All of the profile \"{}\" goes for good: its medals, games, levels and settings, and the GIFs and exports in its folder.",
        profile.name()
    );
    Dialog::new("Delete for good?", items).saying(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_yes_to_the_question_deletes() {
        let ada = Profile::new("Ada").unwrap();
        assert_eq!(question(&ada).click("Keep it"), []);
        assert_eq!(question(&ada).click("Delete it"), [ProfileAction::Delete(ada).into()]);
    }
}
