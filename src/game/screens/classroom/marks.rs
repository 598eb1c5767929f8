//! The table of marks. Whatever is chosen, dropped or pasted adds to the class, which is then marked again.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::draft::Draft;
use super::playback::Playback;
use super::{ShownLesson, marks_panels};
use crate::art::Sound;
use crate::classroom::{Class, Grade, Gradebook, Pupil, Summary};
use crate::files::{Lesson, Source, looks_like_share_code, read_lesson_code, volume};
use crate::game::actions::{Asked, ClassroomAction, Focus, MarksAction, Place};
use crate::game::flow::{Layer, Phase, Screen};
use crate::game::modes::replay;
use crate::game::platform::files::{self, Choice};
use crate::game::platform::{Job, SYSTEM, Workers};
use crate::game::session::{ActiveProfile, ProfileChanged};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Announce, Egui, OpenTab, Play, Tasks, Toast, ask};
use crate::language::{Voice, count};
use crate::roster::Move;
use crate::saves::{LessonSource, ProfileData};

/// Pupils to a press of Page Down.
const PAGE: usize = 15;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(Marks::default());
    let claim_keys = |mut focus: ResMut<Focus>| focus.places.push(Place::Marks);
    app.add_systems(Update, (forget.run_if(on_message::<ProfileChanged>), enter).chain().in_set(Phase::Decide));
    app.add_systems(
        Update,
        (
            claim_keys.in_set(Phase::Gather),
            (move_cursor, take_in, use_marks).in_set(Phase::Decide),
            mark_arrivals.in_set(Phase::React),
        )
            .run_if(in_state(Screen::Marks)),
    );
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Screen).run_if(in_state(Screen::Marks)));
}

/// Something that the teacher has added.
enum Arrival {
    Path(PathBuf),
    Text(String),
}

/// A class and its marks. The work is done on a copy, off the main thread where there is another.
#[derive(Clone, Default)]
pub struct Marked {
    pub lesson: Option<Arc<Lesson>>,
    class: Class,
    pub book: Arc<Gradebook>,
    /// One for each level.
    pub summaries: Vec<Summary>,
}

#[derive(Component, Default)]
pub struct Marks {
    pub marked: Marked,
    /// The cursor's row and column.
    pub pupil: usize,
    pub level: usize,
    pub playback: Playback,
    /// Counts the playbacks, to tell their pictures apart.
    pub showing: usize,
    waiting: Vec<Arrival>,
    marking: Option<Job<(Marked, Vec<Toast>)>>,
}

impl Marks {
    pub fn is_busy(&self) -> bool {
        self.marking.is_some()
    }

    pub fn under_cursor(&self) -> Option<(&Pupil, &Grade)> {
        let pupil = self.marked.book.pupils.get(self.pupil)?;
        Some((pupil, pupil.grades.get(self.level)?))
    }

    /// The answer there starts to play.
    fn point(&mut self, pupil: usize, level: usize) {
        self.pupil = pupil.min(self.marked.book.pupils.len().saturating_sub(1));
        self.level = level.min(self.marked.book.levels.len().saturating_sub(1));
        let level = self.marked.lesson.as_ref().and_then(|lesson| lesson.levels.get(self.level));
        let answer = level.zip(self.under_cursor());
        self.playback = answer.map(|(level, (_, grade))| Playback::new(level, &grade.orders)).unwrap_or_default();
        self.showing += 1;
    }

    fn start_on(&mut self, lesson: Option<Arc<Lesson>>) {
        *self = Self { marked: Marked { lesson, ..Marked::default() }, showing: self.showing, ..Self::default() };
    }
}

fn draw(egui: Res<Egui>, marks: Single<&Marks>, tab: Single<&OpenTab>, focus: Res<Focus>) {
    marks_panels::show(&mut egui.screen("marks"), &marks, &tab, &focus.places);
}

/// A pupil who sits down next must not see the class's marks.
fn forget(mut marks: Single<&mut Marks>) {
    marks.start_on(None);
}

fn enter(
    mut wishes: Asked<ClassroomAction>,
    mut marks: Single<&mut Marks>,
    shown: ShownLesson,
    draft: Single<&Draft>,
    profile: Res<ActiveProfile>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for _ in wishes.read().filter(|wish| **wish == ClassroomAction::ShowMarking) {
        let in_view = match **shown.screen {
            Screen::LessonMaker => draft.lesson(),
            Screen::Map => shown.get(),
            _ => None,
        };
        let earlier = marks.marked.lesson.as_deref();
        let wanted = in_view.or_else(|| earlier.cloned()).or_else(|| remembered(&profile));
        if !wanted.as_ref().zip(earlier).is_some_and(|(wanted, earlier)| has_same_levels(wanted, earlier)) {
            marks.start_on(wanted.map(Arc::new));
        }
        screen.set(Screen::Marks);
    }
}

/// The maker's copy of a lesson has solutions, and a code's has none.
fn has_same_levels(one: &Lesson, other: &Lesson) -> bool {
    let mut pairs = one.levels.iter().zip(&other.levels);
    one.title == other.title
        && one.levels.len() == other.levels.len()
        && pairs.all(|(one, other)| one.title == other.title && one.squads == other.squads)
}

/// The lesson that was made last, or else the one that was opened last.
fn remembered(profile: &ProfileData) -> Option<Lesson> {
    match (&profile.player.lesson_draft, profile.player.lesson.as_ref().map(|lesson| &lesson.source)) {
        (Some(code), _) | (None, Some(LessonSource::Code(code))) => read_lesson_code(code).ok(),
        (None, Some(LessonSource::Folder(folder))) => Some(Lesson::from_folder(folder).ok()?.value),
        (None, None) => None,
    }
}

fn move_cursor(mut wishes: Asked<MarksAction>, mut marks: Single<&mut Marks>, mut commands: Commands) {
    for wish in wishes.read() {
        let (pupil, level) = (marks.pupil, marks.level);
        match *wish {
            MarksAction::Step(Move::Left) => marks.point(pupil, level.saturating_sub(1)),
            MarksAction::Step(Move::Right) => marks.point(pupil, level + 1),
            MarksAction::Step(Move::Up) => marks.point(pupil.saturating_sub(1), level),
            MarksAction::Step(Move::Down) => marks.point(pupil + 1, level),
            MarksAction::Page { down: false } => marks.point(pupil.saturating_sub(PAGE), level),
            MarksAction::Page { down: true } => marks.point(pupil + PAGE, level),
            MarksAction::Point { pupil, level } => marks.point(pupil, level),
            _ => continue,
        }
        if let Some((pupil, _)) = marks.under_cursor() {
            commands.write_message(Announce(marks_panels::label(&marks.marked.book, pupil, marks.level)));
            commands.write_message(Play(Sound::Cursor));
        }
    }
}

fn take_in(
    mut wishes: Asked<MarksAction>,
    mut dropped: MessageReader<FileDragAndDrop>,
    mut marks: Single<&mut Marks>,
    mut tasks: Tasks,
    mut dialogs: MessageWriter<Dialog>,
) {
    for drop in dropped.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            marks.waiting.push(Arrival::Path(path_buf.clone()));
        }
    }
    for wish in wishes.read() {
        match wish {
            MarksAction::ShowAdding => _ = dialogs.write(ways_to_add()),
            MarksAction::ChooseFile => tasks.choose(Choice::File, |path| ask(MarksAction::AddPath(path))),
            MarksAction::ChooseFolder => tasks.choose(Choice::Folder, |path| ask(MarksAction::AddPath(path))),
            MarksAction::AddPath(path) => marks.waiting.push(Arrival::Path(path.clone())),
            MarksAction::Paste(text) if is_path(text) => marks.waiting.push(Arrival::Path(files::typed_path(text))),
            MarksAction::Paste(text) => marks.waiting.push(Arrival::Text(text.clone())),
            _ => {}
        }
    }
}

/// One line that names a file, or was meant to. An order has no slash in it.
fn is_path(text: &str) -> bool {
    let is_one_line = SYSTEM.has_paths && !text.trim().is_empty() && !text.trim().contains('\n');
    is_one_line
        && !looks_like_share_code(text)
        && (text.contains(['/', '\\']) || volume::exists(&files::typed_path(text)))
}

fn ways_to_add() -> Dialog {
    let prompt = if SYSTEM.has_paths { "Type a path, or paste here" } else { "Paste here" };
    let items = [
        Item::prompt(prompt, |typed| MarksAction::Paste(typed).into()),
        Item::action(MarksAction::ChooseFile).labelled("Choose a file or a zip…"),
        Item::action(MarksAction::ChooseFolder).labelled("Choose a folder…"),
    ];
    let text = "A zip or a folder from your school's system, a form's answers as CSV or xlsx, or one pupil's text, Word \
                document or web page.";
    let dropping = if files::takes_drops() { " You can also drop them on the table." } else { "" };
    Dialog::new("Add hand-ins", items).saying(format!("{text}{dropping}")).wide()
}

/// One job at a time, so that none loses what another has added.
fn mark_arrivals(mut marks: Single<&mut Marks>, workers: Res<Workers>, mut toasts: MessageWriter<Toast>) {
    if let Some(ended) = marks.marking.as_ref().and_then(Job::take) {
        marks.marking = None;
        match ended {
            Ok((marked, news)) => {
                marks.marked = marked;
                let (pupil, level) = (marks.pupil, marks.level);
                marks.point(pupil, level);
                toasts.write_batch(news);
            }
            Err(crashed) => _ = toasts.write(Toast::warning(crashed)),
        }
    }
    if marks.marking.is_none() && !marks.waiting.is_empty() {
        let (marked, arrivals) = (marks.marked.clone(), std::mem::take(&mut marks.waiting));
        marks.marking = Some(workers.start(move |cancel| marked.with(arrivals, &cancel)));
    }
    marks.playback.advance(&workers);
}

impl Marked {
    fn with(mut self, arrivals: Vec<Arrival>, cancel: &AtomicBool) -> (Self, Vec<Toast>) {
        let go_on = || if cancel.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let (mut news, files_before, lesson_before) = (Vec::new(), self.class.file_count(), self.lesson.clone());
        for arrival in arrivals {
            match (lesson_in(&arrival), arrival) {
                (Some(Ok(lesson)), _) => self.lesson = Some(Arc::new(lesson)),
                (Some(Err(fault)), _) => news.push(Toast::warning(fault)),
                (None, Arrival::Text(text)) if text.trim().is_empty() => {
                    news.push(Toast::warning("The clipboard holds no text."))
                }
                (None, Arrival::Text(text)) => self.class.add_text(&text),
                (None, Arrival::Path(path)) => {
                    news.extend(self.class.add_path(&path, |_| go_on()).err().map(|it| Toast::warning(it.summary())))
                }
            }
        }
        if let Some(lesson) = &self.lesson {
            let book = self.class.mark(lesson, Voice::polite_if(lesson.settings.polite), |_, _| go_on());
            self.summaries = (0..book.levels.len()).map(|place| book.summary(place)).collect();
            self.book = Arc::new(book);
        }
        if news.is_empty() && self.lesson == lesson_before {
            news.push(match self.class.file_count().saturating_sub(files_before) {
                0 => Toast::news("There was nothing new in that."),
                _ if self.lesson.is_none() => {
                    Toast::warning("That is kept. Paste the lesson's link to have it marked.")
                }
                files => Toast::news(format!("Added {}.", count(files, "file"))),
            });
        }
        (self, news)
    }
}

/// The lesson, if that is what has arrived. A pupil may quote the link over an answer, so only a lone line counts.
fn lesson_in(arrival: &Arrival) -> Option<Result<Lesson, String>> {
    let text = match arrival {
        Arrival::Text(text) => text.clone(),
        Arrival::Path(path) => text_of_file(path)?,
    };
    let is_lone = text.lines().filter(|line| line.trim().contains(' ')).count() <= 1;
    (is_lone && looks_like_share_code(&text)).then(|| read_lesson_code(&text).map_err(|error| error.summary()))
}

fn text_of_file(path: &Path) -> Option<String> {
    volume::is_file(path).then(|| Source::from_path(path).ok()).flatten().map(|source| source.text().to_owned())
}

fn use_marks(
    mut wishes: Asked<MarksAction>,
    mut marks: Single<&mut Marks>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    for wish in wishes.read() {
        let Some(lesson) = marks.marked.lesson.clone() else { continue };
        match (wish, marks.under_cursor()) {
            (MarksAction::Watch, Some((pupil, grade))) if !grade.orders.is_empty() => {
                let (level, caption) =
                    (Arc::new(lesson.levels[marks.level].clone()), format!("The answer of {}", pupil.label()));
                commands.write_message(replay::watch(
                    level,
                    grade.orders.clone(),
                    caption,
                    ClassroomAction::ShowMarking,
                ));
            }
            (MarksAction::Watch, _) => _ = commands.write_message(Play(Sound::Error)),
            (&MarksAction::Save { as_workbook }, Some(_)) => {
                commands.write_message(Toast::of(save(&marks.marked.book, &lesson, as_workbook, &profile)));
            }
            (MarksAction::Clear { sure: false }, Some(_)) => {
                let items = [
                    Item::back("Keep it"),
                    Item::action(MarksAction::Clear { sure: true }).labelled("Empty the table"),
                ];
                commands
                    .write_message(Dialog::new("New class", items).saying("The pupils' own files stay as they are."));
            }
            (MarksAction::Clear { .. }, _) => marks.start_on(Some(lesson)),
            _ => {}
        }
    }
}

fn save(book: &Gradebook, lesson: &Lesson, as_workbook: bool, profile: &ProfileData) -> Result<String, String> {
    let (ending, bytes) = match as_workbook {
        true => ("xlsx", book.workbook().map_err(|error| error.to_string())?),
        false => ("csv", book.csv_file().into_bytes()),
    };
    files::export(&profile.store.exports(), &format!("{} marks", lesson.title), ending, &bytes)
}
