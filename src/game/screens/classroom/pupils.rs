//! Who is playing. Each pupil has a profile, so that nobody on a shared computer hands in another's work.

use bevy::prelude::*;

use crate::classroom::{name_key, tidy_name};
use crate::game::actions::{Asked, ClassroomAction, PlayerAction, ShowCourse};
use crate::game::flow::{Launched, Phase, Screen};
use crate::game::session::{ActiveProfile, Course, LessonOpened, switch_profile};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Toast, sentence};
use crate::launch::Opening;
use crate::saves::{Profile, ProfileData, SaveError, Store};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (choose_pupil.in_set(Phase::Decide), ask_when_a_lesson_opens.in_set(Phase::React)));
}

fn ask_when_a_lesson_opens(
    mut opened: MessageReader<LessonOpened>,
    mut is_due: Local<bool>,
    mut has_opened_one: Local<bool>,
    screen: Res<State<Screen>>,
    next_screen: Res<NextState<Screen>>,
    course: Single<&Course>,
    profile: Res<ActiveProfile>,
    launched: Res<Launched>,
    mut dialogs: MessageWriter<Dialog>,
) {
    for _ in opened.read() {
        // `play LESSON --profile NAME` has answered already, for that lesson.
        let is_answered =
            !*has_opened_one && matches!(launched.opening, Opening::Lesson(..)) && launched.profile.is_some();
        *has_opened_one = true;
        *is_due |= !is_answered;
    }
    // A change of screen would close the dialog.
    if *is_due && **screen == Screen::Map && matches!(*next_screen, NextState::Unchanged) {
        *is_due = false;
        dialogs.write(who_is_playing(&course.title, &profile));
    }
}

/// Every profile that has a name, with the name that its hand-ins bear.
fn pupils(store: &Store) -> Vec<(String, Profile)> {
    let named = |profile: Profile| {
        let pupil = store.with_profile(profile.clone()).player().pupil;
        Some((pupil.or_else(|| (!profile.is_default()).then(|| profile.name().to_owned()))?, profile))
    };
    store.profiles().into_iter().filter_map(named).collect()
}

fn who_is_playing(lesson: &str, active: &ProfileData) -> Dialog {
    let mut items = vec![Item::prompt("Your name", |name| ClassroomAction::PlayAs(name).into())];
    let pupils = pupils(&active.store);
    if !pupils.is_empty() {
        items.push(Item::heading("Been here before?"));
    }
    for (name, profile) in &pupils {
        items.push(Item::action(ClassroomAction::PlayIn(profile.name().to_owned())).labelled(name));
    }
    // The teacher's own levels are in the profile that no pupil has taken.
    let is_default_free = !pupils.iter().any(|(_, profile)| profile.is_default());
    let teachers =
        if active.player.pupil.is_some() && is_default_free { &Profile::default() } else { active.store.profile() };
    items.push(Item::heading("Or"));
    items.push(Item::action(ClassroomAction::PlayIn(teachers.name().to_owned())).labelled("I am the teacher"));
    let text = format!("{lesson}\nType your name to begin. Each name keeps its own work on this device.");
    Dialog::new("Who is playing?", items).saying(text)
}

fn choose_pupil(
    mut wishes: Asked<ClassroomAction>,
    course: Single<&Course>,
    active: Res<ActiveProfile>,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        let (profile, new_name) = match wish {
            ClassroomAction::ShowPupils => {
                commands.write_message(who_is_playing(&course.title, &active));
                continue;
            }
            ClassroomAction::PlayIn(name) => (Profile::new(name), None),
            ClassroomAction::PlayAs(typed) => {
                let name = tidy_name(typed);
                (profile_for(&name, &active.store), Some(name))
            }
            _ => continue,
        };
        match profile {
            Ok(profile) => commands.queue(|world: &mut World| carry_on_in(world, profile, new_name)),
            Err(error) => {
                commands.write_message(Toast::warning(sentence(&error.to_string())));
                commands.write_message(who_is_playing(&course.title, &active));
            }
        }
    }
}

/// `ann` finds the work of `Ann`. A new name never gets a profile that another pupil's name is on.
fn profile_for(name: &str, store: &Store) -> Result<Profile, SaveError> {
    let pupils = pupils(store);
    if let Some((_, profile)) = pupils.iter().find(|(known, _)| name_key(known) == name_key(name)) {
        return Ok(profile.clone());
    }
    let (mut profile, mut number) = (Profile::new(name)?, 1);
    while profile.is_default() || pupils.iter().any(|(_, taken)| *taken == profile) {
        number += 1;
        profile = Profile::new(&format!("{name} {number}"))?;
    }
    Ok(profile)
}

/// Takes the lesson along into the profile.
fn carry_on_in(world: &mut World, profile: Profile, new_name: Option<String>) {
    let active = world.resource::<ActiveProfile>();
    let lesson = active.player.lesson.clone();
    if *active.store.profile() != profile {
        switch_profile(world, profile);
        world.resource_mut::<NextState<Screen>>().set(Screen::Map);
        world.write_message(PlayerAction::from(ShowCourse::Lesson));
    }
    world.resource_mut::<ActiveProfile>().note(|player| {
        player.lesson = lesson;
        player.pupil = player.pupil.take().or(new_name);
    });
}
