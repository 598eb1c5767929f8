//! The screen where a teacher makes a lesson.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::draft::{Draft, NO_LEVELS};
use super::maker_panels;
use crate::art::Sound;
use crate::classroom::{answer_key, with_known_solutions, worksheet};
use crate::game::actions::{Ask, Asked, ClassroomAction, Focus, MakerAction, Place, ShowCourse};
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::platform::files;
use crate::game::session::{ActiveProfile, Preferences};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Announce, Egui, OpenTab, Play, Toast};
use crate::language::Voice;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(Draft::default());
    let claim_keys = |mut focus: ResMut<Focus>| focus.places.push(Place::LessonMaker);
    app.add_systems(Update, enter.in_set(Phase::Decide));
    app.add_systems(
        Update,
        (claim_keys.in_set(Phase::Gather), (edit, use_lesson).chain().in_set(Phase::Decide))
            .run_if(in_state(Screen::LessonMaker)),
    );
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Screen).run_if(in_state(Screen::LessonMaker)));
}

fn draw(egui: Res<Egui>, draft: Single<&Draft>, tab: Single<&OpenTab>, focus: Res<Focus>) {
    maker_panels::show(&mut egui.screen("lesson maker"), &draft, &tab, &focus.places);
}

/// The draft is read anew, since the profile or its levels may have changed.
fn enter(
    mut wishes: Asked<ClassroomAction>,
    mut draft: Single<&mut Draft>,
    profile: Res<ActiveProfile>,
    mut screen: ResMut<NextState<Screen>>,
    mut toasts: MessageWriter<Toast>,
) {
    for _ in wishes.read().filter(|wish| **wish == ClassroomAction::ShowMaker) {
        let (mut saved, notices) = Draft::of(&profile);
        saved.point(draft.shelf, draft.place);
        **draft = saved;
        toasts.write_batch(notices.into_iter().map(Toast::warning));
        screen.set(Screen::LessonMaker);
    }
}

fn edit(
    mut wishes: Asked<MakerAction>,
    mut draft: Single<&mut Draft>,
    mut profile: ResMut<ActiveProfile>,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        match wish {
            &MakerAction::Step(way) => draft.step(way),
            &MakerAction::Chapter { later } => draft.turn_shelf(later),
            &MakerAction::Point { chapter, place } => draft.point(chapter, place),
            MakerAction::Toggle => draft.toggle(),
            &MakerAction::Shift { place, later } => draft.shift(place, later),
            &MakerAction::Remove(place) => draft.remove(place),
            MakerAction::Name(title) => draft.title.clone_from(title),
            &MakerAction::Polite(is_on) => draft.settings.polite = is_on,
            &MakerAction::Hints(is_on) => draft.settings.hints = is_on,
            MakerAction::New { sure } if *sure || draft.chosen.is_empty() => {
                draft.chosen.clear();
                draft.title.clear();
            }
            _ => continue,
        }
        if !matches!(wish, MakerAction::Step(_) | MakerAction::Chapter { .. } | MakerAction::Point { .. }) {
            profile.note(|player| player.lesson_draft = draft.code());
        }
        if let Some(level) = draft.under_cursor().filter(|_| !matches!(wish, MakerAction::Name(_))) {
            commands.write_message(Announce(maker_panels::label(&draft, level)));
            commands.write_message(Play(if *wish == MakerAction::Toggle { Sound::Choose } else { Sound::Cursor }));
        }
    }
}

fn use_lesson(
    mut wishes: Asked<MakerAction>,
    draft: Single<&Draft>,
    profile: Res<ActiveProfile>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        match wish {
            MakerAction::ShowSettings => _ = commands.write_message(settings(&draft)),
            MakerAction::New { sure: false } if !draft.chosen.is_empty() => {
                _ = commands.write_message(question(&draft))
            }
            MakerAction::Print { key: true } if preferences.no_hints => {
                commands.write_message(Toast::warning("Hints are off in this profile, so it gets no answer key."));
            }
            &MakerAction::Print { key } => _ = commands.write_message(print(&draft, key, &profile)),
            MakerAction::Try => match draft.code() {
                Some(code) => commands.ask(ShowCourse::Code(code)),
                None => _ = commands.write_message(Toast::warning(NO_LEVELS)),
            },
            _ => {}
        }
    }
}

fn print(draft: &Draft, is_key: bool, profile: &ActiveProfile) -> Toast {
    let Some(lesson) = draft.lesson() else { return Toast::warning(NO_LEVELS) };
    let voice = Voice::polite_if(lesson.settings.polite);
    let (kind, page) = match is_key {
        true => ("answer key", answer_key(&with_known_solutions(&lesson), voice)),
        false => ("worksheet", worksheet(&lesson, voice)),
    };
    let saved = files::export(&profile.store.exports(), &format!("{} {kind}", lesson.title), "html", page.as_bytes());
    Toast::of(saved.map(|place| format!("{place}\nOpen it in a browser, and print it from there.")))
}

fn settings(draft: &Draft) -> Dialog {
    let items = [
        Item::field("The lesson's name", &draft.title, |title| MakerAction::Name(title).into()),
        Item::switch("Polite wording", draft.settings.polite, MakerAction::Polite)
            .noting("Sergeants are released with \"Carry on!\""),
        Item::switch("Hints", draft.settings.hints, MakerAction::Hints)
            .noting("The marks show who had an order given away."),
        Item::back("Done"),
    ];
    Dialog::new("Name and settings", items).saying("They hold for this lesson alone.").of_width(560.0)
}

fn question(draft: &Draft) -> Dialog {
    let items = [Item::back("Keep it"), Item::action(MakerAction::New { sure: true }).labelled("Start a new lesson")];
    let text =
        format!("This puts \"{}\" away. To mark it later, you will need its link or its file.", draft.shown_title());
    Dialog::new("New lesson", items).saying(text)
}
