//! The keyboard. Every key goes, in order, to exactly one place: the top dialog, or else the screen.
//!
//! egui gets no keys at all, so no widget can take the focus, lose it, or share a key with the game.

mod keystroke;
mod text_line;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::EguiClipboard;
pub use keystroke::{COMMAND, Key, Keyboard, Keystroke};
pub use text_line::{Edit, TextLine};

use super::dialog::Dialog;
use super::errand::Errand;
use super::toast::Toast;
use super::wake::Awake;
use super::{Phase, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pressed>().add_message::<Copy>().init_resource::<KeyQueue>();
    app.add_systems(Update, (queue_keystrokes, hand_out_keystrokes).chain().in_set(Phase::Gather));
    app.add_systems(Update, copy_to_clipboard.in_set(Phase::React));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Screen(Screen),
    Dialog(Entity),
}

#[derive(Message)]
struct Pressed(Focus, Keystroke);

/// The keystrokes of this frame.
#[derive(SystemParam)]
pub(super) struct Keys<'w, 's> {
    pressed: MessageReader<'w, 's, Pressed>,
}

impl Keys<'_, '_> {
    pub fn on(&mut self, screen: Screen) -> impl Iterator<Item = &Keystroke> {
        self.pressed.read().filter(move |pressed| pressed.0 == Focus::Screen(screen)).map(|pressed| &pressed.1)
    }

    pub fn on_any_screen(&mut self) -> impl Iterator<Item = (Screen, &Keystroke)> {
        self.pressed.read().filter_map(|Pressed(focus, stroke)| match focus {
            Focus::Screen(screen) => Some((*screen, stroke)),
            Focus::Dialog(_) => None,
        })
    }

    pub fn on_dialog(&mut self, dialog: Entity) -> impl Iterator<Item = &Keystroke> {
        self.pressed.read().filter(move |pressed| pressed.0 == Focus::Dialog(dialog)).map(|pressed| &pressed.1)
    }
}

/// Keystrokes that have not been handed out yet.
#[derive(Resource, Default)]
pub(super) struct KeyQueue {
    waiting: VecDeque<Keystroke>,
    /// Where the last fresh press went. Its repeats go there or nowhere.
    last_focus: Option<Focus>,
}

impl KeyQueue {
    pub fn has_fresh_key(&self) -> bool {
        self.waiting.iter().any(|stroke| !stroke.repeat)
    }
}

/// While an entity has this, keystrokes wait for the screen that is about to open.
#[derive(Component, Default)]
pub(super) struct HoldsKeys;

/// Puts text on the clipboard; `what` names it in a notice.
#[derive(Message, Clone)]
pub(super) struct Copy {
    pub text: String,
    pub what: &'static str,
}

fn queue_keystrokes(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<Keyboard>,
    mut queue: ResMut<KeyQueue>,
) {
    for stroke in events.read().flat_map(|event| keyboard.follow(event)) {
        // A repeat never waits behind other keys, or a slow frame would keep a released key going.
        let piles_up = stroke.repeat && queue.waiting.len() > 2 && !matches!(stroke.key, Key::Char(_));
        if !stroke.repeat || (stroke.may_repeat() && !piles_up) {
            queue.waiting.push_back(stroke);
        }
    }
}

/// Hands out a run of plain typing, or one key that may change the focus. The keys after that one wait a frame.
fn hand_out_keystrokes(
    mut queue: ResMut<KeyQueue>,
    screen: Res<State<Screen>>,
    dialogs: Query<(Entity, &Dialog)>,
    errands: Query<(Entity, &Errand)>,
    holds: Query<(), With<HoldsKeys>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut pressed: MessageWriter<Pressed>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if !errands.is_empty() || !holds.is_empty() {
        if let Some((errand, _)) = errands.iter().find(|(_, errand)| errand.optional)
            && queue.waiting.iter().any(|stroke| stroke.key == Key::Escape)
        {
            commands.entity(errand).despawn();
            queue.waiting.clear();
        }
        return;
    }
    let focus = Dialog::top(&dialogs).map_or(Focus::Screen(**screen), Focus::Dialog);
    let takes_text = matches!(focus, Focus::Dialog(_) | Focus::Screen(Screen::Yard));
    let is_plain = |stroke: &Keystroke| match stroke.key {
        Key::Char(_) | Key::Backspace => takes_text,
        Key::Arrow(_) => true,
        _ => false,
    };
    let run = queue.waiting.iter().take_while(|stroke| is_plain(stroke)).count().max(1);
    for _ in 0..run {
        let Some(mut stroke) = queue.waiting.pop_front() else { return };
        awake.stay();
        if stroke.repeat && queue.last_focus != Some(focus) {
            continue;
        }
        queue.last_focus = Some(focus);
        if stroke.key == Key::Chord('v') {
            stroke.key = Key::Paste(clipboard.get_text().unwrap_or_default());
        }
        pressed.write(Pressed(focus, stroke));
    }
}

fn copy_to_clipboard(
    mut copies: MessageReader<Copy>,
    mut clipboard: ResMut<EguiClipboard>,
    mut toasts: MessageWriter<Toast>,
) {
    for copy in copies.read() {
        clipboard.set_text(&copy.text);
        toasts.write(Toast::news(format!("Copied {}.", copy.what)));
    }
}
