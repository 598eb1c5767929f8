//! The pages of settings and of profiles.

use bevy::prelude::*;

use crate::game::Phase;
use crate::game::dialog::{Dialog, Item};
use crate::game::look::sentence;
use crate::game::session::{Career, ChangeSetting, SwitchProfile};
use crate::saves::{Pace, Profile, Scale, Settings};

pub fn plugin(app: &mut App) {
    app.add_message::<NewProfile>().add_systems(Update, make_profile.in_set(Phase::Interpret));
}

pub fn settings(now: &Settings) -> Dialog {
    let switch = |on: bool| if on { "On" } else { "Off" }.to_owned();
    let volume =
        |volume: u8| (if volume == 0 { switch(false) } else { format!("{volume}0%") }, ChangeSetting::Volume(volume));
    let scale = |scale: Scale| match scale {
        Scale::Auto => ("Auto".to_owned(), ChangeSetting::Scale(scale)),
        Scale::Percent(percent) => (format!("{percent}%"), ChangeSetting::Scale(scale)),
    };
    let scales = [Scale::Auto].into_iter().chain([100, 125, 150, 200, 300].map(Scale::Percent));
    let paces = [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant];
    let items = [
        Item::choice("Volume", 0..=10, &now.volume, volume),
        Item::choice("Animation", paces, &now.pace, |pace| (format!("{pace:?}"), ChangeSetting::Pace(pace)))
            .noting("At any speed, your next order ends the last one's motion."),
        Item::choice("Interface scale", scales, &now.scale, scale)
            .noting("It grows only as far as the window has room for."),
        Item::choice("Full screen", [false, true], &now.full_screen, |on| (switch(on), ChangeSetting::FullScreen(on)))
            .noting("F11 does this too."),
        Item::choice("Polite wording", [false, true], &now.polite, |on| (switch(on), ChangeSetting::Polite(on)))
            .noting("For classrooms: sergeants are released with \"Carry on!\""),
        Item::back("Back"),
    ];
    Dialog::new("Settings", items)
}

pub fn profiles(career: &Career) -> Dialog {
    let (all, current) = (career.store.profiles(), career.store.profile());
    let item = |profile: &Profile| {
        Item::action(profile.name(), SwitchProfile(profile.clone())).keyed(if profile == current {
            "playing"
        } else {
            ""
        })
    };
    let items = all.iter().map(item).chain([Item::prompt("New profile", "", |name| NewProfile(name).into())]);
    let dialog =
        Dialog::new("Profile", items).saying("Each profile has its own medals, saved games, levels and settings.");
    dialog.starting_at(all.iter().position(|profile| profile == current).unwrap_or_default())
}

#[derive(Message, Clone)]
struct NewProfile(String);

fn make_profile(mut names: MessageReader<NewProfile>, mut commands: Commands) {
    for NewProfile(name) in names.read() {
        match Profile::new(name) {
            Ok(profile) => commands.write_message(SwitchProfile(profile)),
            Err(error) => commands.write_message(Dialog::fault("No such name", sentence(&error.to_string()))),
        };
    }
}
