//! The table's rows. The key bar shows them in this order, as far as it has room.

use bevy_egui::egui::Key::{self, *};
use bevy_egui::egui::vec2;

use super::{Binding, Chord, sheet_rows};
use crate::drill::Rank;
use crate::game::actions::Place::*;
use crate::game::actions::*;
use crate::game::platform::{SYSTEM, code_or_link};
use crate::roster::Move;
use crate::workshop::Tool;

/// Points that the view moves for one press.
const PAN: f32 = 96.0;
const WAYS: [(Move, Key, Key); 4] =
    [(Move::Left, ArrowLeft, A), (Move::Up, ArrowUp, W), (Move::Down, ArrowDown, S), (Move::Right, ArrowRight, D)];

pub(super) const fn key(key: Key) -> Chord {
    Chord { key, command: false, shift: false, alt: false }
}

pub(super) const fn ctrl(letter: Key) -> Chord {
    Chord { command: true, ..key(letter) }
}

pub(super) const fn shift(chord: Chord) -> Chord {
    Chord { shift: true, ..chord }
}

pub(super) fn row(
    action: impl Into<PlayerAction>,
    places: &'static [Place],
    label: &'static str,
    keys: &[Chord],
) -> Binding {
    let keys = keys.iter().copied().filter_map(Chord::on_this_system).collect();
    Binding {
        action: action.into(),
        places,
        label,
        for_a_finger: Some(label),
        keys,
        note: "",
        bar: &[],
        repeats: false,
    }
}

/// An action that only menus and buttons give.
fn item(action: impl Into<PlayerAction>, label: &'static str, note: &'static str) -> Binding {
    row(action, &[], label, &[]).noting(note)
}

impl Binding {
    fn noting(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    fn for_a_finger(self, label: &'static str) -> Self {
        Self { for_a_finger: Some(label), ..self }
    }

    /// The narrow screen has another way to do it, such as a tap on the thing itself.
    pub(super) fn for_keys_only(self) -> Self {
        Self { for_a_finger: None, ..self }
    }

    pub(super) fn on_bar(self) -> Self {
        Self { bar: self.places, ..self }
    }

    pub(super) fn on_bar_in(self, bar: &'static [Place]) -> Self {
        Self { bar, ..self }
    }

    pub(super) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

pub fn all() -> Vec<Binding> {
    [
        sheet_rows::while_in_use(),
        first(),
        dialogs(),
        grids(),
        versus(),
        classroom(),
        trial(),
        drill(),
        field(),
        sheet_rows::ways_in(),
        workshop(),
        last(),
        menu_items(),
    ]
    .into_iter()
    .flatten()
    .filter(|row| SYSTEM.can_quit || row.action != ProfileAction::Quit.into())
    .collect()
}

const COPY_CODE: &str = code_or_link("Copy share code", "Copy link");
pub(super) const PASTE: &[Chord] = &[ctrl(V), shift(key(Insert))];
const WORKSHOP: &[Chord] = &[key(F4), ctrl(B)];
const LEVELS: &[Chord] = &[key(F3), ctrl(L)];
const HELP: &[Chord] = &[key(F1), ctrl(Slash)];
const REPLAY: &[Chord] = &[key(F6), ctrl(P)];

#[rustfmt::skip]
fn first() -> Vec<Binding> {
    vec![
        row(DrillAction::Cancel, &[Busy], "Stop", &[key(Escape)]).on_bar(),
        row(StopWatching, &[Watching], "Back", &[key(Escape), key(F3), ctrl(L)]).on_bar(),
        row(ShowPage::Menu, &[Screen], "Menu", &[key(Escape)]).on_bar(),
        row(VersusAction::ShowRules, &[Versus, Pairing], "Rules", HELP).on_bar(),
        row(ShowPage::Orders, &[Screen], "Help", HELP).on_bar().noting("Every order with an example, and all the keys."),
    ]
}

#[rustfmt::skip]
fn dialogs() -> Vec<Binding> {
    let step = |(way, arrow, letter)| {
        let tab = match way { Move::Down => Some(key(Tab)), Move::Up => Some(shift(key(Tab))), _ => None };
        let keys: Vec<Chord> = [key(arrow), key(letter)].into_iter().chain(tab).collect();
        row(DialogAction::Move(way), &[Dialog], "Move", &keys).repeating().on_bar()
    };
    let mut rows: Vec<Binding> = WAYS.map(step).into();
    rows.extend([
        row(DialogAction::Confirm, &[Dialog], "Choose", &[key(Enter), key(Space)]).on_bar(),
        row(DialogAction::Close, &[Dialog], "Back", &[key(Escape)]).on_bar(),
        row(DialogAction::First, &[Dialog], "First item", &[key(Home), key(PageUp)]),
        row(DialogAction::Last, &[Dialog], "Last item", &[key(End), key(PageDown)]),
        row(DialogAction::Paste(String::new()), &[Dialog], "Paste", PASTE),
    ]);
    rows
}

#[rustfmt::skip]
fn grids() -> Vec<Binding> {
    let step = |(way, arrow, letter)| {
        row(MoveCursor::Step(way), &[Select, Map], "Move", &[key(arrow), key(letter)]).repeating().on_bar()
    };
    let mut rows: Vec<Binding> = WAYS.map(step).into();
    rows.extend([
        row(SelectAction::Choose, &[Select], "Choose", &[key(Enter)]).on_bar(),
        row(VersusAction::ShowMenu, &[Select], "Versus", &[key(V)]).on_bar().noting("Two commanders on one field: you, and the computer or a friend."),
        row(SelectAction::NextRoster, &[Select, Pairing], "Other roster", &[key(Tab)]).on_bar().for_keys_only(),
        row(ArcadeAction::Fight, &[Bout], "Go on", &[key(Enter)]).on_bar(),
        row(MapAction::Play, &[Map], "Play", &[key(Enter)]).on_bar().for_keys_only(),
        row(MapAction::Chapter { later: false }, &[Map], "Chapter", &[key(PageUp), shift(key(Tab))]).on_bar(),
        row(MapAction::Chapter { later: true }, &[Map], "Chapter", &[key(PageDown), key(Tab)]).on_bar(),
        row(MapAction::WatchBest, &[Solved], "Watch my best", REPLAY),
        row(MapAction::CopyBest, &[Solved], "Copy my orders", &[ctrl(C)]),
        row(MapAction::Edit, &[Map], "Edit", WORKSHOP).on_bar(),
        row(MapAction::Delete, &[MyLevels], "Delete", &[key(Delete), key(Backspace)]),
        row(MapAction::CopyCode, &[Map], COPY_CODE, &[ctrl(K)]).on_bar(),
    ]);
    rows
}

#[rustfmt::skip]
fn classroom() -> Vec<Binding> {
    let in_maker = |(way, arrow, _)| row(MakerAction::Step(way), &[LessonMaker], "Move", &[key(arrow)]).repeating().on_bar();
    let in_marks = |(way, arrow, _)| row(MarksAction::Step(way), &[Marks], "Move", &[key(arrow)]).repeating().on_bar();
    let shifting = |later| MakerAction::Shift { place: None, later };
    let mut rows = vec![
        row(ClassroomAction::ShowHandIn, &[Lesson], "Hand in", &[key(H)]),
        row(ClassroomAction::ShowPupils, &[Lesson], "Change pupil", &[key(N)]),
        row(ClassroomAction::ShowMarking, &[Lesson, LessonMaker], "Mark a class", &[key(M)]).noting("What the pupils have handed in, as a table."),
        row(ClassroomAction::CopyCode, &[Lesson, LessonMaker], code_or_link("Copy lesson code", "Copy lesson link"), &[key(L)]),
        row(ClassroomAction::SaveCode, &[LessonMaker], "Save as a file", &[key(F), ctrl(S)]),
        item(ClassroomAction::ShowMaker, "Make a lesson", "Choose levels for a class, and hand them out or print them."),
    ];
    rows.extend(WAYS.map(in_maker));
    rows.extend([
        row(MakerAction::Toggle, &[LessonMaker], "Add or remove", &[key(Enter), key(Space)]).on_bar().for_keys_only(),
        row(MakerAction::Chapter { later: false }, &[LessonMaker], "Chapter", &[key(PageUp), shift(key(Tab))]).on_bar(),
        row(MakerAction::Chapter { later: true }, &[LessonMaker], "Chapter", &[key(PageDown), key(Tab)]).on_bar(),
        row(shifting(false), &[LessonMaker], "Reorder", &[shift(key(ArrowUp))]).repeating().on_bar(),
        row(shifting(true), &[LessonMaker], "Reorder", &[shift(key(ArrowDown))]).repeating().on_bar(),
        row(MakerAction::ShowSettings, &[LessonMaker], "Name and settings", &[key(T)]),
        row(MakerAction::Print { key: false }, &[LessonMaker], "Worksheet", &[key(P)]),
        row(MakerAction::Print { key: true }, &[LessonMaker], "Answer key", &[key(K)]),
        row(MakerAction::Try, &[LessonMaker], "Try it", &[key(O)]),
        row(MakerAction::New { sure: false }, &[LessonMaker], "New lesson", &[key(N)]),
    ]);
    rows.extend(WAYS.map(in_marks));
    rows.extend([
        row(MarksAction::Watch, &[Marks], "Watch", &[key(Enter)]).on_bar().for_keys_only(),
        row(MarksAction::Paste(String::new()), &[Marks], "Paste hand-ins", PASTE).on_bar(),
        row(MarksAction::Page { down: false }, &[Marks], "Page", &[key(PageUp)]).repeating().on_bar(),
        row(MarksAction::Page { down: true }, &[Marks], "Page", &[key(PageDown)]).repeating().on_bar(),
        row(MarksAction::ShowAdding, &[Marks], "Add hand-ins", &[key(A), ctrl(O)]),
        row(MarksAction::Save { as_workbook: true }, &[Marks], "Save for Excel", &[key(X), ctrl(S)]),
        row(MarksAction::Save { as_workbook: false }, &[Marks], "Save as CSV", &[key(C)]),
        row(MarksAction::Clear { sure: false }, &[Marks], "New class", &[key(N)]),
    ]);
    rows
}

#[rustfmt::skip]
fn versus() -> Vec<Binding> {
    let step = |seat, way, label, key| row(PairingAction::Step(seat, way), &[Pairing], label, &[key]).repeating();
    let mut rows: Vec<Binding> = WAYS.map(|(way, _, letter)| step(0, way, "Move the first player's cursor", key(letter))).into();
    rows.extend(WAYS.map(|(way, arrow, _)| step(1, way, "Move the second player's cursor", key(arrow))));
    rows.extend([
        row(PairingAction::Choose(0), &[Pairing], "Choose for the first player", &[key(Space)]),
        row(PairingAction::Choose(1), &[Pairing], "Choose for the second player", &[key(Enter)]),
        row(PairingAction::Back, &[Pairing], "Choose again", &[key(Backspace)]).on_bar(),
        row(MatchAction::StepStage { later: false }, &[Versus], "Other stage", &[key(ArrowLeft), key(A)]).repeating(),
        row(MatchAction::StepStage { later: true }, &[Versus], "Other stage", &[key(ArrowRight), key(D)]).repeating(),
        row(MatchAction::GoOn, &[Versus], "Give the order, run home or go on", &[key(Enter)]),
        row(GoAction::Clear, &[VersusLine], "Clear the line", &[ctrl(U)]),
        row(GoAction::Paste(String::new()), &[VersusLine], "Paste an order or a code", PASTE),
        row(MatchAction::Undo { is_agreed: false }, &[Versus], "Undo", &[ctrl(Z)]).on_bar_in(&[VersusUndo]),
        row(MatchAction::Resign { is_sure: false }, &[VersusMatch], "Resign", &[ctrl(G)]).on_bar(),
        row(MatchAction::Replay, &[VersusOver], "Replay", REPLAY).on_bar(),
        row(MatchAction::Gif, &[VersusOver], "Export a GIF", &[ctrl(E)]).on_bar(),
        row(MatchAction::CopyCode, &[Versus], code_or_link("Copy the match's code", "Copy the match's link"), &[ctrl(K)]),
    ]);
    rows
}

#[rustfmt::skip]
fn trial() -> Vec<Binding> {
    vec![
        row(WorkshopAction::MakeGoal { exact: false }, &[Trial], "Mark where they stand", &[ctrl(G)]),
        row(WorkshopAction::MakeGoal { exact: true }, &[Trial], "Mark facings too", &[shift(ctrl(G))]),
        row(ShowCourse::MyLevels, &[Workshop, Trial], "My levels", LEVELS).noting("What you have saved in the workshop."),
        row(WorkshopAction::Save(Saving::Ask), &[Workshop, Trial], "Save under My levels", &[ctrl(S)]),
    ]
}

#[rustfmt::skip]
fn drill() -> Vec<Binding> {
    vec![
        row(TrainingAction::ToPuzzles, &[Training], "To the puzzles", &[ctrl(N)]).on_bar().for_keys_only(),
        row(LineAction::Submit, &[Drill, Stage], "Give the order", &[key(Enter)]),
        row(LineAction::Complete { backward: false }, &[Drill], "Complete the order", &[key(Tab)]),
        row(LineAction::Complete { backward: true }, &[Drill], "Complete the order", &[shift(key(Tab))]),
        row(LineAction::Clear, &[Drill], "Clear the line", &[ctrl(U)]),
        row(LineAction::Paste(String::new()), &[Drill], "Paste orders", PASTE),
        row(LineAction::ToggleButtons, &[Drill], "Order buttons", &[ctrl(J)]),
        row(DrillAction::Undo, &[Drill], "Undo", &[ctrl(Z)]).repeating().on_bar(),
        row(DrillAction::Hint, &[Drill], "Hint", &[key(F2), ctrl(I)]).on_bar_in(&[Hints]),
        row(ViewAction::EnlargeNext, &[Squads], "Enlarge", &[key(F9), ctrl(Backslash)]).on_bar().noting("Each squad's field in turn, and then all again."),
        row(ViewAction::ShowGoal(true), &[Level], "Hold to see goal", &[key(F7), ctrl(G)]).on_bar().for_a_finger("Goal on or off"),
    ]
}

#[rustfmt::skip]
fn field() -> Vec<Binding> {
    let zoom = |closer| ViewAction::Zoom { closer, about: None };
    let pan = |((_, arrow, _), (x, y)): ((Move, Key, Key), (f32, f32))| {
        row(ViewAction::Pan(vec2(x, y) * PAN), &[Drill], "Pan", &[Chord { alt: true, ..key(arrow) }]).repeating()
    };
    let mut rows = vec![
        row(zoom(true), &[Drill], "Zoom in", &[key(PageUp), ctrl(Plus), ctrl(Equals)]).repeating().on_bar_in(&[Zoomed]),
        row(zoom(false), &[Drill], "Zoom out", &[key(PageDown), ctrl(Minus)]).repeating().on_bar_in(&[Zoomed]),
        row(ViewAction::Fit, &[Drill], "Fit", &[ctrl(Num0)]).on_bar_in(&[Zoomed]),
        row(DrillAction::Restart, &[Drill], "Restart", &[key(F5), ctrl(R)]).on_bar().noting("A restart can be undone."),
        row(ShowCourse::Current, &[Drill], "Levels", LEVELS).on_bar(),
        row(DrillAction::Redo, &[Drill], "Redo", &[ctrl(Y), shift(ctrl(Z))]).repeating().on_bar(),
        row(LineAction::Recall { older: true }, &[Drill], "Typed before", &[key(ArrowUp)]).repeating().on_bar(),
        row(LineAction::Recall { older: false }, &[Drill], "Typed before", &[key(ArrowDown)]).repeating().on_bar(),
        row(DrillAction::Replay, &[Drill], "Replay", REPLAY).noting("Watch the orders so far again."),
        row(DrillAction::Describe, &[Drill], "The field in words", &[ctrl(T)]).noting("Where everybody stands, for a screen reader."),
        row(ShareAction::Orders, &[Drill], "Copy the orders", &[ctrl(C)]).noting("One to a line. Paste them back to run them."),
        row(ShareAction::Field, &[Drill], "Copy the field", &[shift(ctrl(C))]).noting("As text, in grid notation."),
        row(ShareAction::Code, &[Drill], code_or_link("Copy the share code", "Copy a link"), &[ctrl(K)]).noting("The level as one line, without its solution."),
        row(ShareAction::Gif, &[Drill, Stage], "Export a GIF", &[ctrl(E)]).noting("The orders so far, as an animation."),
    ];
    rows.extend(WAYS.into_iter().zip([(-1.0, 0.0), (0.0, -1.0), (0.0, 1.0), (1.0, 0.0)]).map(pan));
    rows
}

#[rustfmt::skip]
fn workshop() -> Vec<Binding> {
    let tool = |tool, label, letter| row(EditDraft::PickAndUse(tool), &[Workshop], label, &[key(letter)]);
    let step = |(way, arrow, _)| row(EditDraft::Step(way), &[Workshop], "Move", &[key(arrow)]).repeating().on_bar();
    let resize = |(way, arrow, _)| row(EditDraft::Resize(way), &[Workshop], "Resize", &[shift(key(arrow))]).repeating();
    let mut rows: Vec<Binding> = WAYS.map(step).into_iter().chain(WAYS.map(resize)).collect();
    rows.extend([
        row(EditDraft::Use(None), &[Workshop], "Use the tool", &[key(Space), key(Enter)]).on_bar().for_keys_only(),
        row(EditDraft::Use(Some(Tool::Erase)), &[Workshop], "Empty the cell", &[key(Delete), key(Backspace)]),
        row(EditDraft::Undo, &[Workshop], "Undo", &[ctrl(Z)]).repeating().on_bar(),
        row(EditDraft::Redo, &[Workshop], "Redo", &[ctrl(Y), shift(ctrl(Z))]).repeating().on_bar(),
        tool(Tool::Soldier(Rank::Greenhorn), "Greenhorn", G),
        tool(Tool::Mark, "Goal mark", M),
        tool(Tool::Soldier(Rank::Corporal), "Corporal", C),
        tool(Tool::MarkFacing, "Goal facing", A),
        tool(Tool::Soldier(Rank::Sergeant), "Sergeant", S),
        tool(Tool::MarkRank, "Goal rank", K),
        tool(Tool::Turn, "Rotate", R),
        tool(Tool::Sandbag, "Sandbag", B),
        tool(Tool::Freeze, "Freeze", F),
        tool(Tool::Plate, "Plate", P),
        tool(Tool::Erase, "Erase", X),
        tool(Tool::Gate, "Gate", D),
        tool(Tool::Tent, "Tent", E),
        row(EditDraft::AddSquad, &[Workshop], "Add squad", &[key(N)]),
        row(EditDraft::CopySquad, &[Workshop], "Copy squad", &[key(V)]),
        row(EditDraft::RemoveSquad, &[Workshop], "Remove squad", &[key(Z)]),
        row(EditDraft::NextSquad { later: true }, &[Workshop], "Other squad", &[key(Tab)]),
        row(EditDraft::NextSquad { later: false }, &[Workshop], "Other squad", &[shift(key(Tab))]),
        row(WorkshopAction::ShowDrafts, &[Workshop], "Other drafts", &[key(L)]),
        row(WorkshopAction::ShowWords, &[Workshop], "Title, brief and hints", &[key(T)]),
        row(WorkshopAction::ShowRules, &[Workshop], "Rules, limit and copies", &[key(O)]),
        row(WorkshopAction::Try, &[Workshop], "Play it", WORKSHOP),
        row(WorkshopAction::CopyCode { anyway: false }, &[Workshop], COPY_CODE, &[ctrl(K)]),
        row(WorkshopAction::New, &[Workshop], "New level", &[ctrl(N)]).on_bar(),
    ]);
    rows
}

#[rustfmt::skip]
fn last() -> Vec<Binding> {
    vec![
        row(ShowCourse::Campaign, &[Screen], "Campaign", LEVELS).noting("The puzzles, from the first march to the officers' school."),
        row(WorkshopAction::Enter, &[Screen], "Workshop", WORKSHOP).noting("Make a level of your own. The solver finds its par."),
        row(ShowPage::Open, &[Screen], "Open", &[ctrl(O)]).noting("A level, a lesson, a field, a roster or a share code."),
        row(OpenAction::Text(String::new()), &[Screen], "Open what is on the clipboard", PASTE),
        row(ChangeSetting::ToggleFullScreen, &[Everywhere], "Full screen", &[key(F11), ctrl(F)]),
        row(ProfileAction::Quit, &[Everywhere], "Quit", &[ctrl(Q)]).noting("Your play is saved as you go."),
    ]
}

#[rustfmt::skip]
fn menu_items() -> Vec<Binding> {
    vec![
        item(PlayAction::Continue, "Continue", "Go back to the game that you were playing."),
        item(ShowPage::ThisDrill, "This drill", "Restart it, replay it, copy it or film it."),
        item(ShowPage::MoreGames, "More games", "Training, the Arcade, the Daily drill, armies, and what you left unfinished."),
        item(ShowPage::MakeAndTeach, "Make and teach", "The workshop, your own levels, files and lessons."),
        item(ShowPage::Options, "Options", "Settings, your commander and profiles."),
        item(ShowPage::Unfinished, "Unfinished", "Levels that you began and have not solved."),
        item(TrainingAction::Enter, "Training", "Learn every order, and raise greenhorns to sergeants."),
        item(ArcadeAction::ShowDialog, "Arcade", "A run against the other commanders, or one new level of your choice."),
        item(DailyAction::ShowCalendar, "Daily drill", "One level a day, the same for everybody."),
        item(ParadeAction::ShowDialog, "Grand parade", "Drill up to a million soldiers, or watch a showpiece."),
        item(ShowCourse::Lesson, "Lesson", "The folder of levels, or lesson code, that you opened last."),
        item(SelectAction::Enter, "Commander", "Choose another. It changes no rule of the drill."),
        item(ShowPage::Profiles, "Profile", "Separate saves on a shared computer."),
        item(ShowPage::Settings, "Settings", "Volume, music, animation, scale, full screen and polite wording."),
        item(ShowPage::Keys, "All the keys", ""),
    ]
}
