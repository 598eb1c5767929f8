//! The menu and its pages, the keys that work on every screen, and what goes in and out of the window.

mod help;
mod opening;
mod pages;
mod settings;
mod sharing;

use bevy::prelude::*;
pub use opening::{OpenText, WILL_NOT_OPEN};
pub use sharing::{Share, unused_path};

use super::campaign::{EndlessChoice, ShowCourse, endless_dialog};
use super::dialog::Dialog;
use super::input::{Key, Keys};
use super::session::{Career, ChangeSetting, Origin, Posting, Preferences};
use super::workshop::Work;
use super::yard::{Drill, Requested};
use super::{Phase, Screen};
use crate::language::Command;

pub fn plugin(app: &mut App) {
    app.add_message::<Open>().add_message::<ChooseCommander>();
    app.add_plugins((opening::plugin, pages::plugin, settings::plugin, sharing::plugin));
    app.add_systems(
        Update,
        (
            read_keys.in_set(Phase::Input),
            go_to_selection.in_set(Phase::Decide),
            (obey_requests, open_pages).chain().in_set(Phase::React),
        ),
    );
}

/// A page of the menu.
#[derive(Message, Clone, Copy)]
pub enum Open {
    Menu,
    ThisDrill,
    Help,
    Keys,
    Settings,
    Profiles,
    File,
    Endless,
    Parade,
}

#[derive(Message, Clone, Copy)]
struct ChooseCommander;

fn read_keys(mut keys: Keys, in_play: Query<&Posting>, preferences: Res<Preferences>, mut commands: Commands) {
    let drilling_draft = in_play.iter().any(|posting| posting.origin == Origin::Workshop);
    for (screen, stroke) in keys.on_any_screen() {
        match (&stroke.key, screen) {
            // On the parade ground, Esc and a paste may first be meant for the drill.
            (Key::Escape | Key::Paste(_), Screen::Yard) => continue,
            (Key::Escape, _) => commands.write_message(Open::Menu),
            (Key::Paste(text), _) => commands.write_message(OpenText(text.clone())),
            (Key::Function(1), _) => commands.write_message(Open::Help),
            (Key::Function(3), Screen::Workshop) => commands.write_message(ShowCourse::MyLevels),
            (Key::Function(3), Screen::Yard) if drilling_draft => commands.write_message(ShowCourse::MyLevels),
            (Key::Chord('s'), Screen::Yard) if drilling_draft => commands.write_message(Work::Save),
            (Key::Function(3), Screen::Yard) => commands.write_message(ShowCourse::Current),
            (Key::Function(3), _) => commands.write_message(ShowCourse::Campaign),
            (Key::Function(4), Screen::Select | Screen::Yard) => commands.write_message(Work::Enter),
            (Key::Chord('g'), Screen::Yard) if drilling_draft => {
                commands.write_message(Work::MakeGoal { exact: stroke.shift })
            }
            (Key::Function(11), _) => commands.write_message(ChangeSetting::FullScreen(!preferences.full_screen)),
            (Key::Chord('o'), _) => commands.write_message(Open::File),
            (Key::Chord('q'), _) => commands.write_message(AppExit::Success),
            _ => continue,
        };
    }
}

fn go_to_selection(mut wishes: MessageReader<ChooseCommander>, mut screen: ResMut<NextState<Screen>>) {
    if wishes.read().count() > 0 {
        screen.set(Screen::Select);
    }
}

fn obey_requests(
    mut requests: MessageReader<Requested>,
    mut pages: MessageWriter<Open>,
    mut exit: MessageWriter<AppExit>,
) {
    for request in requests.read() {
        match request.0 {
            Command::Help => _ = pages.write(Open::Help),
            Command::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}

fn open_pages(
    mut wishes: MessageReader<Open>,
    in_play: Query<(&Posting, &Drill)>,
    endless: Single<&EndlessChoice>,
    parade: Single<&pages::ParadeChoice>,
    screen: Res<State<Screen>>,
    career: Res<Career>,
    preferences: Res<Preferences>,
    mut dialogs: MessageWriter<Dialog>,
) {
    let in_play = in_play.single().ok();
    let on_parade = **screen == Screen::Yard;
    dialogs.write_batch(wishes.read().last().and_then(|wish| match wish {
        Open::Menu => Some(pages::main_menu(in_play.map(|(posting, _)| posting), on_parade, &career)),
        Open::ThisDrill => in_play.map(|(posting, drill)| pages::this_drill(posting, drill)),
        Open::Help => Some(help::orders(preferences.polite, on_parade)),
        Open::Keys => Some(help::keys()),
        Open::Settings => Some(settings::settings(&preferences)),
        Open::Profiles => Some(settings::profiles(&career)),
        Open::File => Some(opening::dialog()),
        Open::Endless => Some(endless_dialog(&endless)),
        Open::Parade => Some(pages::parade(&parade)),
    }));
}
