//! The menu and its pages, and what goes in and out of the window.

mod help;
mod impossible;
mod opening;
mod pages;
mod profiles;
mod settings;
mod sharing;

use bevy::prelude::*;

use crate::game::actions::{Asked, ShowPage};
use crate::game::flow::{Phase, Screen};
use crate::game::modes::trial::Trial;
use crate::game::session::{ActiveProfile, GameInfo, Preferences};
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::{Tasks, deliver};

pub fn plugin(app: &mut App) {
    app.add_plugins((impossible::plugin, opening::plugin, profiles::plugin, sharing::plugin));
    app.add_systems(Update, show_pages.in_set(Phase::Decide));
}

fn show_pages(
    mut wishes: Asked<ShowPage>,
    in_play: Query<(&GameInfo, &Drill, &Snapshot, Has<Trial>)>,
    screen: Res<State<Screen>>,
    profile: Res<ActiveProfile>,
    preferences: Res<Preferences>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    let (in_play, on_drill) = (in_play.single().ok(), **screen == Screen::Drill);
    for page in wishes.read() {
        commands.write_message(match (page, in_play) {
            (ShowPage::Menu, _) if matches!(**screen, Screen::Pairing | Screen::Versus) => {
                pages::menu_in_versus(profile.player.lesson.as_ref().map(|lesson| &lesson.name[..]))
            }
            (ShowPage::Menu, _) => {
                let to_continue =
                    in_play.filter(|(_, _, snapshot, _)| on_drill || !snapshot.solved).map(|(info, ..)| &info.name[..]);
                pages::main_menu(to_continue, on_drill, profile.player.lesson.as_ref().map(|lesson| &lesson.name[..]))
            }
            (ShowPage::ThisDrill, Some((info, drill, _, is_trial))) => pages::this_drill(info, drill, is_trial),
            (ShowPage::ThisDrill, None) => continue,
            (ShowPage::MoreGames, _) => pages::more_games(),
            (ShowPage::MakeAndTeach, _) => pages::make_and_teach(),
            (ShowPage::Options, _) => pages::options(),
            (ShowPage::Unfinished, _) => {
                let store = profile.store.clone();
                tasks.cancellable("Looking…", move |_| deliver(pages::unfinished(store.unfinished())));
                continue;
            }
            (ShowPage::Orders, _) => help::orders(preferences.voice(), on_drill),
            (ShowPage::Keys, _) => help::keys(),
            (ShowPage::Settings, _) => settings::settings(preferences.own()),
            (ShowPage::Profiles, _) => profiles::dialog(&profile.store),
            (ShowPage::Open, _) => opening::dialog(),
        });
    }
}
