//! Keystrokes, each with the modifiers that were down at its own moment.

use bevy::input::keyboard::{Key as LogicalKey, KeyCode, KeyboardInput};
use bevy::window::WindowEvent;

use crate::roster::Move;

/// The name of the key that shortcuts are held with.
pub const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A lower-case character with Ctrl (Cmd on a Mac).
    Chord(char),
    Paste(String),
    Arrow(Move),
    Function(u8),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    /// Where the key lies, whatever is printed on it.
    pub code: KeyCode,
    pub shift: bool,
    pub command: bool,
    pub alt: bool,
    /// It comes from holding the key.
    pub repeat: bool,
}

impl Keystroke {
    /// The move of an arrow key or of WASD, which go by place (ZQSD on a French keyboard) and by letter.
    pub fn movement(&self) -> Option<Move> {
        const WASD: [(KeyCode, char, Move); 4] = [
            (KeyCode::KeyW, 'w', Move::Up),
            (KeyCode::KeyA, 'a', Move::Left),
            (KeyCode::KeyS, 's', Move::Down),
            (KeyCode::KeyD, 'd', Move::Right),
        ];
        match self.key {
            Key::Arrow(way) => Some(way),
            Key::Char(letter) => {
                let by_place = WASD.iter().find(|key| key.0 == self.code);
                by_place.or_else(|| WASD.iter().find(|key| key.1.eq_ignore_ascii_case(&letter))).map(|key| key.2)
            }
            _ => None,
        }
    }

    /// How a menu writes it, if it is a function key or a chord.
    pub fn shortcut(&self) -> Option<String> {
        match self.key {
            Key::Function(number) => Some(format!("F{number}")),
            Key::Chord(letter) => {
                Some(format!("{COMMAND}+{}{}", if self.shift { "Shift+" } else { "" }, letter.to_ascii_uppercase()))
            }
            _ => None,
        }
    }

    /// Whether holding the key should do its work again. Keys that confirm, leave or toggle act once.
    pub fn may_repeat(&self) -> bool {
        match self.key {
            Key::Chord(letter) => matches!(letter, 'z' | 'y' | 'w'),
            Key::Enter | Key::Escape | Key::Tab | Key::Function(_) | Key::Paste(_) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Modifier {
    Shift,
    Control,
    Alt,
    Super,
}

/// Follows the window's events in order. Bevy's and egui's own key state is that of the frame's end, which is wrong for
/// all but the last key of a fast typist.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<(KeyCode, Modifier)>,
}

impl Keyboard {
    pub fn follow(&mut self, event: &WindowEvent) -> Vec<Keystroke> {
        match event {
            // A modifier that is let go in another window sends no release here.
            WindowEvent::WindowFocused(_) | WindowEvent::KeyboardFocusLost(_) => self.held.clear(),
            WindowEvent::KeyboardInput(input) => {
                self.held.retain(|&(code, _)| code != input.key_code);
                if input.state.is_pressed() {
                    return self.press(input);
                }
            }
            _ => {}
        }
        Vec::new()
    }

    fn is_held(&self, modifier: Modifier) -> bool {
        self.held.iter().any(|&(_, held)| held == modifier)
    }

    fn press(&mut self, input: &KeyboardInput) -> Vec<Keystroke> {
        let modifier = match input.logical_key {
            LogicalKey::Shift => Some(Modifier::Shift),
            LogicalKey::Control => Some(Modifier::Control),
            LogicalKey::Alt | LogicalKey::Meta => Some(Modifier::Alt),
            LogicalKey::Super => Some(Modifier::Super),
            _ => None,
        };
        self.held.extend(modifier.map(|modifier| (input.key_code, modifier)));

        let mac = cfg!(target_os = "macos");
        let [shift, control, alt, logo] =
            [Modifier::Shift, Modifier::Control, Modifier::Alt, Modifier::Super].map(|modifier| self.is_held(modifier));
        // Windows reports AltGr as Ctrl and Alt, and it types; so does Option on a Mac.
        let command = if mac { logo } else { control && !alt };
        let types = !logo && if mac { !control } else { control == alt };
        let keys = match (named_key(&input.logical_key), &input.logical_key) {
            (Some(key), _) => vec![key],
            (_, LogicalKey::Insert) if shift => vec![Key::Chord('v')],
            (_, LogicalKey::Character(printed)) if command => chord(printed, input.key_code).into_iter().collect(),
            _ if types => {
                input.text.iter().flat_map(|text| text.chars()).filter(|c| !c.is_control()).map(Key::Char).collect()
            }
            _ => Vec::new(),
        };
        keys.into_iter()
            .map(|key| Keystroke { key, code: input.key_code, shift, command, alt, repeat: input.repeat })
            .collect()
    }
}

/// Shortcuts go by the letter on the key. A layout with no Latin letters goes by the key's place on a US keyboard.
fn chord(printed: &str, code: KeyCode) -> Option<Key> {
    let by_place = || format!("{code:?}").strip_prefix("Key").and_then(|letter| letter.chars().next());
    printed
        .chars()
        .next()
        .filter(char::is_ascii)
        .or_else(by_place)
        .map(|letter| Key::Chord(letter.to_ascii_lowercase()))
}

fn named_key(key: &LogicalKey) -> Option<Key> {
    Some(match key {
        LogicalKey::ArrowUp => Key::Arrow(Move::Up),
        LogicalKey::ArrowDown => Key::Arrow(Move::Down),
        LogicalKey::ArrowLeft => Key::Arrow(Move::Left),
        LogicalKey::ArrowRight => Key::Arrow(Move::Right),
        LogicalKey::Enter => Key::Enter,
        LogicalKey::Escape => Key::Escape,
        LogicalKey::Tab => Key::Tab,
        LogicalKey::Backspace => Key::Backspace,
        LogicalKey::Delete => Key::Delete,
        LogicalKey::Home => Key::Home,
        LogicalKey::End => Key::End,
        LogicalKey::PageUp => Key::PageUp,
        LogicalKey::PageDown => Key::PageDown,
        LogicalKey::F1 => Key::Function(1),
        LogicalKey::F2 => Key::Function(2),
        LogicalKey::F3 => Key::Function(3),
        LogicalKey::F4 => Key::Function(4),
        LogicalKey::F5 => Key::Function(5),
        LogicalKey::F6 => Key::Function(6),
        LogicalKey::F11 => Key::Function(11),
        _ => return None,
    })
}
