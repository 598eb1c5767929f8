//! Gives every key, in order, to exactly one thing: the text box, or the action that the table names.
//!
//! A frame takes a run of typing or one other key. The keys after that wait until it has had its whole effect, so that
//! none is lost, and none reaches a screen that it was not meant for.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{Event, Key};

use super::table::{action_for, binding};
use super::{
    Ask, CancelTask, DialogAction, Focus, GoAction, LineAction, MarksAction, MoveCursor, OpenAction, PlayerAction,
    ViewAction, Wait,
};
use crate::game::flow::{Phase, Screen};
use crate::game::platform::keyboard::{Press, Typed};
use crate::game::platform::{Awake, Clipboard};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeyQueue>();
    app.add_systems(Update, (queue_keys, hand_out_keys).chain().in_set(Phase::Input));
    app.add_systems(Last, (|mut awake: ResMut<Awake>| awake.stay()).run_if(on_message::<PlayerAction>));
}

/// Sends events to whichever text box has the focus when egui next draws.
#[derive(SystemParam)]
pub struct TextInput<'w, 's>(Query<'w, 's, &'static mut EguiInput>);

impl TextInput<'_, '_> {
    fn send(&mut self, event: Event) {
        self.0.iter_mut().for_each(|mut input| input.events.push(event.clone()));
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(one_line(text)));
    }
}

/// Text for a box of one line: line breaks and other control characters become spaces.
pub fn one_line(text: &str) -> String {
    text.trim_end_matches(['\r', '\n']).replace(char::is_control, " ")
}

/// The screen and the dialog that keys go to.
type Target = (Screen, Option<Entity>);

/// Keys that have not been handed out yet.
#[derive(Resource, Default)]
pub struct KeyQueue {
    waiting: VecDeque<Typed>,
    /// Where the last fresh press went. Its repeats go there or nowhere.
    pressed_on: Option<Target>,
    /// Where keys would have gone in the last frame.
    last_target: Option<Target>,
    /// How many actions the last frame's keys gave. Any more than that came from elsewhere, and must be seen through.
    given: usize,
    /// The goal is on show until a key comes up.
    holds_goal: bool,
}

impl KeyQueue {
    pub fn has_fresh_key(&self) -> bool {
        self.waiting.iter().any(|typed| matches!(typed, Typed::Press(press) if !press.repeat))
    }

    /// Whether a key waits, for something that any key ends. Enter, Esc and Space are spent on that. Any other key
    /// stays, to do its own work too.
    pub fn take_as_any_key(&mut self) -> bool {
        let is_fresh = |typed: &Typed| matches!(typed, Typed::Press(press) if !press.repeat);
        let Some(place) = self.waiting.iter().position(is_fresh) else { return false };
        if matches!(self.waiting[place], Typed::Press(Press { key: Some(Key::Enter | Key::Escape | Key::Space), .. })) {
            self.waiting.remove(place);
        }
        true
    }
}

fn queue_keys(mut typed: MessageReader<Typed>, mut queue: ResMut<KeyQueue>) {
    for typed in typed.read() {
        // A repeat never waits behind other keys, or a slow frame would keep a released key going.
        let piles_up = matches!(typed, Typed::Press(press) if press.repeat && press.text.is_empty());
        if !piles_up || queue.waiting.len() <= 2 {
            queue.waiting.push_back(typed.clone());
        }
    }
}

/// What the text box should get for a key, if the key is one for editing text.
fn editing_event(press: &Press, focus: &Focus) -> Option<Event> {
    let Press { key, modifiers, repeat, .. } = *press;
    if !press.text.is_empty() {
        return Some(Event::Text(press.text.clone()));
    }
    let edits = match key? {
        Key::C if modifiers.command && !modifiers.shift && focus.text_is_selected => return Some(Event::Copy),
        Key::X if modifiers.command => return Some(Event::Cut),
        Key::Backspace | Key::Delete | Key::Home | Key::End => true,
        Key::ArrowLeft | Key::ArrowRight if focus.holds(super::Place::Timeline) => false,
        Key::ArrowLeft | Key::ArrowRight => !modifiers.alt || focus.dialog.is_some(),
        Key::A | Key::W => modifiers.command,
        Key::U => modifiers.command && focus.dialog.is_some(),
        _ => false,
    };
    edits.then_some(Event::Key { key: key?, physical_key: None, pressed: true, repeat, modifiers })
}

fn hand_out_keys(
    mut queue: ResMut<KeyQueue>,
    mut actions: MessageReader<PlayerAction>,
    focus: Res<Focus>,
    screen: Res<State<Screen>>,
    next_screen: Res<NextState<Screen>>,
    mut text_box: TextInput,
    mut clipboard: ResMut<Clipboard>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let target = (**screen, focus.dialog);
    let is_unfinished = actions.read().count() > std::mem::take(&mut queue.given);
    // egui spends a new dialog's first frame on measuring it.
    let is_new = queue.last_target.replace(target) != Some(target) || !matches!(*next_screen, NextState::Unchanged);
    if focus.wait != Wait::No {
        let is_escape = |typed: &Typed| matches!(typed, Typed::Press(press) if press.key == Some(Key::Escape));
        if focus.wait == Wait::Cancellable && queue.waiting.iter().any(is_escape) {
            queue.waiting.clear();
            commands.ask(CancelTask);
        }
        return;
    }
    if is_unfinished || is_new {
        return awake.stay();
    }

    // After typing, an action waits for egui to draw the text. A selection is known only after that, too.
    let (mut has_typed, mut has_moved) = (false, false);
    while let Some(typed) = queue.waiting.pop_front() {
        awake.stay();
        let press = match typed {
            Typed::Press(press) if press.repeat && queue.pressed_on != Some(target) => continue,
            Typed::Press(press) => press,
            Typed::Release => {
                if std::mem::take(&mut queue.holds_goal) {
                    commands.ask(ViewAction::ShowGoal(false));
                }
                continue;
            }
            Typed::Ime(composed) => {
                has_typed |= focus.takes_text();
                text_box.send(Event::Ime(composed));
                continue;
            }
        };
        queue.pressed_on = Some(target);
        let editing = editing_event(&press, &focus).filter(|_| focus.takes_text());
        if let Some(event) = editing.filter(|event| !has_typed || *event != Event::Copy) {
            has_typed = true;
            text_box.send(event);
            continue;
        }
        let given = actions_for(&press, &focus);
        let is_move = matches!(given[..], [PlayerAction::Cursor(MoveCursor::Step(_))]);
        if has_typed || has_moved && !is_move {
            return queue.waiting.push_front(Typed::Press(press));
        }
        queue.given += given.len();
        queue.holds_goal |= given == [ViewAction::ShowGoal(true).into()];
        let is_last = !given.is_empty() && !is_move;
        given.into_iter().for_each(|action| commands.ask(with_clipboard(action, &mut clipboard)));
        has_moved |= is_move;
        if is_last {
            return;
        }
    }
}

/// The table's action for a key, or else what works the dialog's item that has this key.
fn actions_for(press: &Press, focus: &Focus) -> Vec<PlayerAction> {
    let has_key = |item: &Option<PlayerAction>| item.as_ref().and_then(binding).is_some_and(|row| row.has_key(press));
    match (action_for(press, focus), focus.dialog_items.iter().position(has_key)) {
        (Some(action), _) => vec![action],
        (None, Some(item)) if !press.repeat => vec![DialogAction::Point(item).into(), DialogAction::Confirm.into()],
        (None, _) => Vec::new(),
    }
}

/// The table's rows for pasting hold no text.
fn with_clipboard(mut action: PlayerAction, clipboard: &mut Clipboard) -> PlayerAction {
    if let PlayerAction::Dialog(DialogAction::Paste(text))
    | PlayerAction::Go(GoAction::Paste(text))
    | PlayerAction::Line(LineAction::Paste(text))
    | PlayerAction::Marks(MarksAction::Paste(text))
    | PlayerAction::Open(OpenAction::Text(text)) = &mut action
    {
        *text = clipboard.read();
    }
    action
}
