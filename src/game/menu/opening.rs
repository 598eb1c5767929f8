//! Opening what is dropped, pasted or named. Reading happens on another thread, and a fault leaves the game untouched.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use crate::drill::Rank;
use crate::files::{Document, FileError, Loaded, Source, looks_like_share_code};
use crate::game::campaign::ShowCourse;
use crate::game::dialog::{Dialog, Item};
use crate::game::errand::{Delivery, Errands, deliver, with_notices};
use crate::game::panel::RunScript;
use crate::game::select::AddRoster;
use crate::game::session::{Origin, StartGame};
use crate::game::workshop::Work;
use crate::game::{Launched, Phase, Screen};
use crate::launch::Opening;

pub const WILL_NOT_OPEN: &str = "It will not open";
const PASTED: &str = "Pasted text";

pub fn plugin(app: &mut App) {
    app.add_message::<OpenText>().add_message::<OpenTyped>().add_systems(Startup, open_what_was_launched);
    app.add_systems(Update, open_things.in_set(Phase::Decide));
}

/// A field, a level, a roster, a share code or a list of orders, as text.
#[derive(Message, Clone)]
pub struct OpenText(pub String);

/// A path, a share code, or a whole text that was pasted into the prompt.
#[derive(Message, Clone)]
struct OpenTyped(String);

pub fn dialog() -> Dialog {
    let prompt = Item::prompt("Path or share code", "", |typed| OpenTyped(typed).into());
    let text = "A field, a level, a roster, a list of orders or a folder of levels. You can also drop a file on the window, or paste its text here or on any screen.";
    Dialog::new("Open", [prompt]).saying(text).wide()
}

fn open_what_was_launched(launched: Res<Launched>, mut starts: MessageWriter<StartGame>) {
    starts.write_batch(match &launched.opening {
        Opening::Field(name, field) => Some(StartGame::field(name, field.clone())),
        Opening::Level(level) => Some(StartGame::level(level.clone(), Origin::Loose)),
        Opening::Selection | Opening::Lesson(..) => None,
    });
}

fn open_things(
    mut pasted: MessageReader<OpenText>,
    mut typed: MessageReader<OpenTyped>,
    mut dropped: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut errands: Errands,
) {
    let to_editor = **screen == Screen::Workshop;
    let open_text = |text: String| {
        let name = if looks_like_share_code(&text) { "share code" } else { PASTED };
        move |_| open_source(Source::from_text(name, &text), name.to_owned(), to_editor)
    };
    let typed = typed.read().last().map(|typed| typed.0.clone());
    let dropped = dropped.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let (pasted, dropped) = (pasted.read().last().map(|pasted| pasted.0.clone()), dropped.last());
    if let Some(text) =
        pasted.or_else(|| typed.clone().filter(|typed| typed.contains('\n') || looks_like_share_code(typed)))
    {
        errands.offer("Reading…", open_text(text));
    } else if let Some(path) = dropped.or_else(|| typed.as_deref().map(typed_path)) {
        errands.offer("Reading…", move |_| open_path(&path, to_editor));
    }
}

/// As people type and copy paths: perhaps in quotes, as a `file://` address, or starting with `~`.
fn typed_path(typed: &str) -> PathBuf {
    let bare = typed.trim().trim_matches(['"', '\'']);
    let bare = bare.strip_prefix("file://").unwrap_or(bare);
    match (Path::new(bare).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => bare.into(),
    }
}

fn open_path(path: &Path, to_editor: bool) -> Delivery {
    if path.is_dir() {
        return deliver(ShowCourse::Folder(path.into()));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    open_source(Source::from_path(path), name, to_editor)
}

fn open_source(source: Result<Source, FileError>, name: String, to_editor: bool) -> Delivery {
    if let Some(script) = source.as_ref().ok().and_then(RunScript::recognise) {
        return deliver(script);
    }
    let Loaded { value, notices } = match source.and_then(|source| source.document(Rank::Greenhorn)) {
        Ok(loaded) => loaded,
        Err(error) => return deliver(Dialog::fault(WILL_NOT_OPEN, error)),
    };
    let opened = match value {
        Document::Level(level) if to_editor => deliver(Work::Edit(Arc::new(level), None)),
        Document::Level(level) => deliver(StartGame::level(level, Origin::Loose)),
        Document::Field(field) => deliver(StartGame::field(name, field)),
        // Any prose can be read as one name to a line, and a stray paste should not leave the game for that.
        Document::Roster(roster) if roster.columns() == 1 && name == PASTED => deliver(Dialog::fault(
            WILL_NOT_OPEN,
            "The pasted text is not a field, a level, a roster, a share code or a list of orders.",
        )),
        Document::Roster(roster) => deliver(AddRoster(name, roster)),
    };
    with_notices(opened, notices)
}
