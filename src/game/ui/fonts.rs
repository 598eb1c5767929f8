//! The two faces, and system fonts for the scripts that they lack. No character is ever drawn as a box.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontTweak};

use super::Egui;
use super::theme::Look;
use crate::art;
use crate::game::platform::{Awake, Job, Workers, visit_system_fonts};

/// Stands for a character that no font on this computer has.
const STAND_IN: char = '?';

pub fn display_family() -> FontFamily {
    FontFamily::Name("display".into())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Glyph {
    InDisplayFace,
    InOtherFont,
    Wanted,
    /// It has been looked for.
    Missing,
}

/// Which characters can be drawn.
pub struct Glyphs(Mutex<Coverage>);

struct Coverage {
    /// The display face first.
    fonts: Vec<Arc<FontData>>,
    known: HashMap<char, Glyph>,
}

fn covers(font: &[u8], index: u32, character: char) -> bool {
    // Colour emoji fonts list characters for which they have no outline.
    ttf_parser::Face::parse(font, index).is_ok_and(|face| {
        face.glyph_index(character)
            .is_some_and(|glyph| character.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
    })
}

impl Coverage {
    fn glyph(&mut self, character: char) -> Glyph {
        *self.known.entry(character).or_insert_with(|| {
            match self.fonts.iter().position(|font| covers(&font.font, font.index, character)) {
                Some(0) => Glyph::InDisplayFace,
                Some(_) => Glyph::InOtherFont,
                None => Glyph::Wanted,
            }
        })
    }
}

impl Glyphs {
    /// The text with a stand-in for each character that cannot be drawn yet, and whether the display face has them all.
    pub fn drawable<'a>(&self, text: Cow<'a, str>) -> (Cow<'a, str>, bool) {
        let Some(mut coverage) = (!text.is_ascii()).then(|| self.0.lock().ok()).flatten() else { return (text, true) };
        let mut all_display = true;
        let shown = text.chars().map(|character| match coverage.glyph(character) {
            _ if character.is_ascii() => character,
            Glyph::InDisplayFace => character,
            Glyph::InOtherFont => {
                all_display = false;
                character
            }
            Glyph::Wanted | Glyph::Missing => STAND_IN,
        });
        (Cow::Owned(shown.collect()), all_display)
    }
}

pub fn install(context: &egui::Context) -> Glyphs {
    let mut definitions = FontDefinitions::default();
    let tweak = FontTweak { hinting: Some(false), subpixel_binning: Some(false), ..default() };
    let display = Arc::new(FontData::from_owned(art::display_font()).tweak(tweak));
    let fonts = [display.clone()].into_iter().chain(definitions.font_data.values().cloned()).collect();
    definitions.font_data.insert("display".into(), display);
    let body = definitions.families.entry(FontFamily::Monospace).or_default();
    body.push("display".into());
    let headings = body.iter().rev().take(1).chain(&body[..body.len() - 1]).cloned().collect();
    definitions.families.insert(display_family(), headings);
    context.set_fonts(definitions);
    Glyphs(Mutex::new(Coverage { fonts, known: HashMap::new() }))
}

/// Looks through the system's fonts, off the main thread, for the characters that drawing has asked for.
pub fn fetch_missing_glyphs(
    mut search: Local<Option<Job<Vec<FontData>>>>,
    egui: Res<Egui>,
    workers: Res<Workers>,
    mut awake: ResMut<Awake>,
) {
    let look = Look::of(&egui);
    let Ok(mut coverage) = look.glyphs.0.lock() else { return };
    if let Some(found) = search.as_ref().and_then(Job::take) {
        for font in found.unwrap_or_default() {
            let families = [FontFamily::Monospace, display_family()]
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            egui.add_font(FontInsert::new(&format!("system {}", coverage.fonts.len()), font.clone(), families.into()));
            coverage.known.retain(|&character, _| !covers(&font.font, font.index, character));
            coverage.fonts.push(Arc::new(font));
        }
        *search = None;
        awake.stay();
    }
    if search.is_none() {
        let mut wanted = Vec::new();
        for (&character, glyph) in coverage.known.iter_mut().filter(|(_, glyph)| **glyph == Glyph::Wanted) {
            *glyph = Glyph::Missing;
            wanted.push(character);
        }
        *search = (!wanted.is_empty()).then(|| workers.start(|_| system_fonts_for(wanted)));
    }
}

fn system_fonts_for(mut wanted: Vec<char>) -> Vec<FontData> {
    let mut found = Vec::new();
    visit_system_fonts(|bytes, index| {
        let before = wanted.len();
        wanted.retain(|&character| !covers(bytes, index, character));
        if wanted.len() < before {
            found.push(FontData { index, ..FontData::from_owned(bytes.to_vec()) });
        }
        if wanted.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    found
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn characters_under(folder: &Path, found: &mut String) {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                characters_under(&path, found);
            } else {
                let source = std::fs::read_to_string(path).unwrap();
                found.extend(source.split("#[cfg(test)]").next().unwrap().chars().filter(|c| !c.is_ascii()));
            }
        }
    }

    #[test]
    fn the_built_in_fonts_have_every_character_that_the_window_or_a_level_uses() {
        let mut used = String::new();
        for folder in ["src/game", "assets/levels"] {
            characters_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut used);
        }
        assert!(used.contains('↑'));
        assert_eq!(install(&egui::Context::default()).drawable(used.as_str().into()).0, used);
    }

    #[test]
    fn a_character_that_no_font_has_is_not_a_box() {
        let glyphs = install(&egui::Context::default());
        assert_eq!(glyphs.drawable("a\u{10fffd}".into()), ("a?".into(), true));
        assert_eq!(glyphs.drawable("Zoë".into()), ("Zoë".into(), false));
    }
}
