//! On a lesson's map: handing in, marking a class, and copying the lesson's code.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use bevy::prelude::*;

use crate::classroom::{Gradebook, Pupil, grade_files, grade_folder, hand_in, hand_in_name};
use crate::files::{Lesson, lesson_code};
use crate::game::actions::{Ask, Asked, ClassroomAction, CopyText};
use crate::game::flow::Phase;
use crate::game::platform::files::{self, Choice};
use crate::game::platform::{SYSTEM, code_or_link, shareable};
use crate::game::session::{ActiveProfile, Course, Preferences, WILL_NOT_OPEN};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Delivery, Tasks, Toast, ask, deliver};
use crate::language::count;

/// The saved table has them all.
const MOST_PUPILS_SHOWN: usize = 200;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(Classroom::default());
    app.add_systems(Update, handle_classroom.in_set(Phase::Decide));
}

#[derive(Component, Default)]
struct Classroom {
    /// As it is being typed.
    pupil: String,
    marks: Option<Arc<Gradebook>>,
}

fn handle_classroom(
    mut wishes: Asked<ClassroomAction>,
    mut room: Single<&mut Classroom>,
    course: Single<&Course>,
    mut profile: ResMut<ActiveProfile>,
    preferences: Res<Preferences>,
    mut tasks: Tasks,
    mut commands: Commands,
) {
    let lesson = || Lesson::new(course.title.clone(), course.entries().map(|it| (*it.level).clone()).collect());
    for wish in wishes.read() {
        let (exports, voice) = (profile.store.exports(), preferences.voice());
        match wish {
            ClassroomAction::ShowHandIn => {
                room.pupil = profile.player.pupil.clone().unwrap_or_default();
                let solved = course.entries().filter(|entry| profile.records.best(&entry.level).is_some()).count();
                commands.write_message(hand_in_dialog(&room.pupil, solved, course.entries().count()));
            }
            ClassroomAction::NamePupil(name) => room.pupil.clone_from(name),
            ClassroomAction::HandIn { .. } if room.pupil.trim().is_empty() => {
                commands.write_message(Toast::warning(
                    "Type your name first, so that your teacher knows whose work it is.",
                ));
                commands.ask(ClassroomAction::ShowHandIn);
            }
            &ClassroomAction::HandIn { to_clipboard } => {
                let pupil = room.pupil.trim();
                profile.note(|player| player.pupil = Some(pupil.into()));
                let best = |level| profile.records.best(level).map(|best| &best.orders[..]);
                let text = hand_in(pupil, course.entries().map(|entry| (&*entry.level, best(&entry.level))), voice);
                if to_clipboard {
                    commands.ask(CopyText { text, what: "your answers" });
                } else {
                    let name = hand_in_name(pupil, &course.title);
                    let saved = files::export(&exports, name.trim_end_matches(".txt"), "txt", text.as_bytes());
                    commands.write_message(Toast::of(saved));
                }
            }
            ClassroomAction::ShowMarking => _ = commands.write_message(marking_dialog()),
            ClassroomAction::ShowPupils
            | ClassroomAction::PlayAs(_)
            | ClassroomAction::PlayIn(_)
            | ClassroomAction::ShowMaker => {}
            ClassroomAction::ChooseClass => {
                tasks.choose(Choice::Folder, |folder| ask(ClassroomAction::Mark(folder.to_string_lossy().into())))
            }
            ClassroomAction::Mark(typed) => {
                let (lesson, typed) = (lesson(), typed.clone());
                tasks.cancellable("Marking…", move |cancel| {
                    if typed.trim().contains('\n') {
                        return show_marks(grade_files(&lesson, [("Pasted text".into(), typed.into_bytes())], voice));
                    }
                    let go_on = |_, _| {
                        if cancel.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                    };
                    let marked = grade_folder(&lesson, &files::typed_path(&typed), voice, go_on);
                    marked.map_or_else(|error| deliver(Dialog::fault(WILL_NOT_OPEN, error)), show_marks)
                });
            }
            ClassroomAction::SaveMarks => {
                let save = |marks: &Arc<Gradebook>| {
                    files::export(&exports, &format!("{} marks", course.title), "csv", marks.csv_file().as_ref())
                };
                room.marks.iter().for_each(|marks| _ = commands.write_message(Toast::of(save(marks))));
            }
            ClassroomAction::CopyCode => match lesson_code(&lesson()) {
                Ok(code) => {
                    let what = code_or_link(
                        "the lesson's code, which holds no solutions",
                        "the lesson's link, which holds no solutions",
                    );
                    commands.ask(CopyText { text: shareable(code), what });
                }
                Err(error) => _ = commands.write_message(Toast::warning(error.summary())),
            },
        }
    }
}

fn hand_in_dialog(pupil: &str, solved: usize, levels: usize) -> Dialog {
    let items = [
        Item::field("Your name", pupil, |name| ClassroomAction::NamePupil(name).into()),
        Item::action(ClassroomAction::HandIn { to_clipboard: false }).labelled("Save as a file"),
        Item::action(ClassroomAction::HandIn { to_clipboard: true }).labelled("Copy to the clipboard"),
    ];
    let text = format!("You have solved {solved} of {}. Your best answers go into one text.", count(levels, "level"));
    Dialog::new("Hand in", items).saying(text)
}

fn marking_dialog() -> Dialog {
    let items = [
        Item::prompt(if SYSTEM.has_paths { "Path of the folder" } else { "Paste here" }, |typed| {
            ClassroomAction::Mark(typed).into()
        }),
        Item::action(ClassroomAction::ChooseClass).labelled("Choose the folder…"),
    ];
    let text = "Put what the pupils handed in into one folder, with a file or a folder for each pupil. You can also paste \
                their texts here.";
    Dialog::new("Mark a class", items).saying(text).wide()
}

fn show_marks(marks: Gradebook) -> Delivery {
    let dialog = marks_dialog(&marks);
    let marks = Arc::new(marks);
    Box::new(move |world| {
        world.query::<&mut Classroom>().iter_mut(world).for_each(|mut room| room.marks = Some(marks.clone()));
        world.write_message(dialog);
    })
}

fn marks_dialog(marks: &Gradebook) -> Dialog {
    let scores = |scores: &mut dyn Iterator<Item = Option<u32>>| {
        scores.map(|score| format!("{:>3}", score.map_or("–".into(), |score| score.to_string()))).collect::<String>()
    };
    let row = |pupil: &Pupil| {
        let solved = format!("{} of {}", pupil.solved(), marks.levels.len());
        let name = pupil.label().chars().take(32).collect::<String>();
        Item::back(name)
            .with_columns([solved, scores(&mut pupil.grades.iter().map(|it| it.score()))])
            .noting(marks.misses(pupil))
    };
    let save =
        Item::submenu(ClassroomAction::SaveMarks).labelled("Save as a spreadsheet").only_if(!marks.pupils.is_empty());
    let pars = Item::back("Par").with_columns([String::new(), scores(&mut marks.levels.iter().map(|level| level.par))]);
    let items = [save.noting("A CSV file, with the reason for every miss."), pars].into_iter();
    let mut text = format!("{}. Move to a pupil to see how near each miss came.", count(marks.pupils.len(), "pupil"));
    if marks.pupils.len() > MOST_PUPILS_SHOWN {
        text += &format!(" The first {MOST_PUPILS_SHOWN} are shown, and the spreadsheet has all.");
    }
    let text = marks.notes.iter().take(3).fold(text, |text, note| text + "\n" + note);
    Dialog::new("Marks", items.chain(marks.pupils.iter().take(MOST_PUPILS_SHOWN).map(row))).saying(text).wide()
}
