//! The page of settings.

use crate::game::actions::ChangeSetting;
use crate::game::ui::dialog::{Dialog, Item};
use crate::saves::{Pace, Scale, Settings};

pub fn settings(now: &Settings) -> Dialog {
    let loudness = |volume: u8| if volume == 0 { "Off".to_owned() } else { format!("{volume}0%") };
    let scale = |scale: Scale| match scale {
        Scale::Auto => ("Auto".to_owned(), ChangeSetting::Scale(scale)),
        Scale::Percent(percent) => (format!("{percent}%"), ChangeSetting::Scale(scale)),
    };
    let scales = [Scale::Auto].into_iter().chain([100, 125, 150, 200, 300].map(Scale::Percent));
    let paces = [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant];
    let items = [
        Item::choice("Sound", 0..=10, &now.volume, |volume| (loudness(volume), ChangeSetting::Volume(volume))),
        Item::choice("Music", 0..=10, &now.music, |volume| (loudness(volume), ChangeSetting::Music(volume)))
            .noting("It never plays while you think."),
        Item::choice("Animation", paces, &now.pace, |pace| (format!("{pace:?}"), ChangeSetting::Pace(pace)))
            .noting("At any speed, your next order ends the last one's motion."),
        Item::choice("Text size", scales, &now.scale, scale).noting("It grows only as far as the window has room for."),
        Item::switch("Full screen", now.full_screen, ChangeSetting::FullScreen),
        Item::switch("Polite wording", now.polite, ChangeSetting::Polite)
            .noting("For classrooms: sergeants are released with \"Carry on!\""),
        Item::back("Back"),
    ];
    Dialog::new("Settings", items)
}
