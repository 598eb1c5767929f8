//! Opening what is dropped, pasted or named. Reading happens in the background, and a fault leaves the game untouched.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use crate::drill::Rank;
use crate::files::{Document, FileError, Loaded, Source, is_versus_code, looks_like_share_code, volume};
use crate::game::actions::{
    Ask, Asked, ChangeSetting, Focus, GoAction, LineAction, MarksAction, OpenAction, Place, SelectAction, ShowCourse,
    TransferAction, VersusAction, WorkshopAction,
};
use crate::game::flow::{Phase, Screen};
use crate::game::modes::loose;
use crate::game::platform::files::{self, Choice};
use crate::game::platform::{Arrival, PasteWanted, SYSTEM, code_or_link};
use crate::game::session::WILL_NOT_OPEN;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Delivery, Tasks, Toast, ask, deliver, with_notices};
use crate::saves::resembles_export;

const PASTED: &str = "Pasted text";
const DAMAGED_LINK: &str = "This link is damaged: what follows its # is not a share code. Copy the whole link again.";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_the_page.in_set(Phase::Input), open_things.in_set(Phase::Decide)));
}

pub fn dialog() -> Dialog {
    let items = [
        Item::prompt(code_or_link("Path or share code", "Link or share code"), |typed| OpenAction::Typed(typed).into()),
        Item::action(OpenAction::Paste).labelled("Paste"),
        Item::action(OpenAction::ChooseFile).labelled("Choose a file…"),
        Item::action(OpenAction::ChooseFolder).labelled("Choose a folder of levels…"),
    ];
    let other_ways = if files::takes_drops() {
        "You can also drop a file on the window, or paste its text here or on any screen."
    } else {
        "You can also paste its text, here or on any screen. Under Wayland, dropping a file on the window does nothing."
    };
    let text = format!("A field, a level, a lesson, a roster or a list of orders. {other_ways}");
    Dialog::new("Open", items).saying(text).wide()
}

fn open_things(
    mut wishes: Asked<OpenAction>,
    mut dropped: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut pastes: MessageWriter<PasteWanted>,
    mut tasks: Tasks,
) {
    let to_workshop = **screen == Screen::Workshop;
    let open_chosen = move |path: PathBuf| open_path(&path, to_workshop);
    // What is dropped on the table of marks is a pupil's work.
    for drop in dropped.read().filter(|_| **screen != Screen::Marks) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            tasks.cancellable("Reading…", move |_| open_chosen(path));
        }
    }
    for wish in wishes.read().cloned() {
        match wish {
            OpenAction::Paste => _ = pastes.write(PasteWanted),
            OpenAction::ChooseFile => tasks.choose(Choice::File, open_chosen),
            OpenAction::ChooseFolder => tasks.choose(Choice::Folder, open_chosen),
            OpenAction::Typed(typed) if is_path(&typed) => {
                tasks.cancellable("Reading…", move |_| open_path(&files::typed_path(&typed), to_workshop));
            }
            OpenAction::Typed(text) | OpenAction::Text(text) => tasks.cancellable("Reading…", move |_| {
                let name = if looks_like_share_code(&text) { "share code" } else { PASTED };
                open_source(Source::from_text(name, &text), name.to_owned(), to_workshop)
            }),
        }
    }
}

fn is_path(typed: &str) -> bool {
    SYSTEM.has_paths && !typed.trim().contains('\n') && !looks_like_share_code(typed)
}

fn follow_the_page(mut arrivals: MessageReader<Arrival>, focus: Res<Focus>, mut commands: Commands) {
    for arrival in arrivals.read().cloned() {
        match arrival {
            Arrival::Link(code) if looks_like_share_code(&code) => commands.ask(OpenAction::Text(code)),
            Arrival::Link(_) => _ = commands.write_message(Dialog::fault(WILL_NOT_OPEN, DAMAGED_LINK)),
            Arrival::Warning(text) => _ = commands.write_message(Toast::warning(text)),
            Arrival::Pasted(text) if text.trim().is_empty() => {
                commands.write_message(Toast::warning("There is no text on the clipboard."));
            }
            Arrival::Pasted(text) if focus.holds(Place::Marks) => commands.ask(MarksAction::Paste(text)),
            Arrival::Pasted(text) if focus.holds(Place::VersusLine) => commands.ask(GoAction::Paste(text)),
            Arrival::Pasted(text) => commands.ask(OpenAction::Typed(text)),
            Arrival::Windowed => commands.ask(ChangeSetting::FullScreen(false)),
            Arrival::ExportWanted => commands.ask(TransferAction::Export),
        }
    }
}

fn open_path(path: &Path, to_workshop: bool) -> Delivery {
    if volume::is_folder(path) {
        return ask(ShowCourse::Folder(path.into()));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    open_source(Source::from_path(path), name, to_workshop)
}

fn open_source(source: Result<Source, FileError>, name: String, to_workshop: bool) -> Delivery {
    if let Some(export) = source.as_ref().ok().map(Source::text).filter(|text| resembles_export(text)) {
        return ask(TransferAction::Offer(export.into()));
    }
    let code = source.as_ref().ok().map(Source::text).filter(|text| looks_like_share_code(text)).map(str::to_owned);
    if let Some(code) = code.as_ref().filter(|code| is_versus_code(code)) {
        return ask(VersusAction::Open(code.clone()));
    }
    let Loaded { value, notices } = match source.and_then(|source| source.document(Rank::Greenhorn)) {
        Ok(loaded) => loaded,
        Err(error) => return deliver(Dialog::fault(WILL_NOT_OPEN, error)),
    };
    let opened = match value {
        Document::Script(script) => ask(LineAction::RunScript { name, text: script.text().into() }),
        Document::Level(level) if to_workshop => ask(WorkshopAction::Edit(Arc::new(level), None)),
        Document::Level(level) => deliver(loose::level(level)),
        Document::Lesson(_) => ask(ShowCourse::Code(code.unwrap_or_default())),
        Document::Field(field) => deliver(loose::field(&name, field)),
        // Any prose can be read as one name to a line, and a stray paste should not leave the game for that.
        Document::Roster(roster) if roster.columns() == 1 && name == PASTED => deliver(Dialog::fault(
            WILL_NOT_OPEN,
            "The pasted text is not a field, a level, a roster, a share code or a list of orders.",
        )),
        Document::Roster(roster) => ask(SelectAction::AddRoster(name, Arc::new(roster))),
    };
    with_notices(opened, notices)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::actions::PlayerAction;

    #[test]
    fn a_dropped_file_is_opened_as_what_it_holds() {
        let folder = tempfile::tempdir().unwrap();
        let (path_buf, text) = (folder.path().join("drill.txt"), "1.\tTurn East!\n2.\tGo forward 2 steps!\n");
        std::fs::write(&path_buf, text).unwrap();
        let mut app = App::new();
        app.add_plugins((crate::game::rules_plugin, crate::game::ui::task_plugin, plugin));
        app.add_message::<PlayerAction>().add_message::<FileDragAndDrop>().add_message::<crate::game::ui::Toast>();
        app.init_resource::<crate::game::actions::Focus>().insert_resource(State::new(Screen::Drill));
        app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        let asked = std::iter::repeat_with(|| {
            app.update();
            app.world_mut().resource_mut::<Messages<PlayerAction>>().drain().next()
        });
        let script = LineAction::RunScript { name: "drill.txt".into(), text: text.into() };
        assert_eq!(asked.flatten().next(), Some(script.into()));
    }
}
