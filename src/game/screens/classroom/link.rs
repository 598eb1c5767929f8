//! Handing a lesson out, as a link or as a file.

use bevy::prelude::*;

use super::ShownLesson;
use super::draft::Draft;
use crate::files::{Lesson, lesson_code};
use crate::game::actions::{Ask, Asked, ClassroomAction, CopyText};
use crate::game::flow::{Phase, Screen};
use crate::game::platform::{code_or_link, files, shareable};
use crate::game::session::ActiveProfile;
use crate::game::ui::Toast;
use crate::game::ui::dialog::{Dialog, Item};
use crate::language::grouped;

/// Google Classroom takes no link of much more than this many characters.
const LONGEST_LINK: usize = 2000;
const WHAT: &str =
    code_or_link("the lesson's code, which holds no solutions", "the lesson's link, which holds no solutions");

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hand_out.in_set(Phase::Decide));
}

fn hand_out(
    mut wishes: Asked<ClassroomAction>,
    shown: ShownLesson,
    draft: Single<&Draft>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    for wish in wishes.read().filter(|wish| matches!(wish, ClassroomAction::CopyCode | ClassroomAction::SaveCode)) {
        let lesson = if **shown.screen == Screen::LessonMaker { draft.lesson() } else { shown.get() };
        let Some(lesson) = lesson else {
            commands.write_message(Toast::warning(super::draft::NO_LEVELS));
            continue;
        };
        match lesson_code(&lesson).map(shareable) {
            Err(error) => _ = commands.write_message(Toast::warning(error.summary())),
            Ok(link) if *wish == ClassroomAction::SaveCode => {
                _ = commands.write_message(save(&lesson, &link, &profile))
            }
            Ok(link) if link.len() >= LONGEST_LINK => _ = commands.write_message(offer_a_file(link)),
            Ok(link) => commands.ask(CopyText { text: link, what: WHAT }),
        }
    }
}

fn save(lesson: &Lesson, link: &str, profile: &ActiveProfile) -> Toast {
    let name = format!("{} lesson", lesson.title);
    Toast::of(files::export(&profile.store.exports(), &name, "txt", format!("{link}\n").as_bytes()))
}

fn offer_a_file(link: String) -> Dialog {
    let text = format!(
        "It has {} characters, and school systems cut off a link of more than {}. Attach a file in its place. Pupils \
         drop it on the game, or choose it under Open.",
        grouped(link.len()),
        grouped(LONGEST_LINK),
    );
    let items = [
        Item::action(ClassroomAction::SaveCode).beside(""),
        Item::action(CopyText { text: link, what: WHAT }).labelled("Copy it all the same"),
    ];
    Dialog::new(code_or_link("A long code", "A long link"), items).saying(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::chapters;

    #[test]
    fn a_link_to_any_chapter_is_short_enough_to_post() {
        for chapter in chapters() {
            let code = lesson_code(&Lesson::new("A lesson for Monday morning".into(), chapter.levels.clone())).unwrap();
            assert!(code.len() + 200 < LONGEST_LINK, "{} takes {}", chapter.title, code.len());
        }
    }

    #[test]
    fn a_longer_one_is_offered_as_a_file() {
        assert_eq!(offer_a_file("X".repeat(3000)).click("Save as a file"), [ClassroomAction::SaveCode.into()]);
    }
}
