//! The display face.

use std::collections::HashSet;

use fall_in::internal::art::{Ink, display_font, display_font_has, lettering, missing_letters};

fn promised() -> impl Iterator<Item = char> {
    (' '..='~').chain("↑→↓←×·…–‘’“”◀▶▲▼✓".chars())
}

#[test]
fn every_promised_character_has_a_glyph_of_its_own() {
    let mut seen = HashSet::new();
    for letter in promised() {
        assert!(display_font_has(letter), "{letter}");
        assert!(seen.insert(lettering(&letter.to_string(), Ink::TEXT)), "{letter} looks like another");
    }
}

#[test]
fn lettering_makes_do_without_a_glyph() {
    let line = |text| lettering(text, Ink::TEXT);
    assert_eq!(line("Àÿ Émile\tŁódź ĿŀŠſ"), line("Ay Emile Lodz LlSs"));
    assert_eq!(line("и\u{306}ἄ"), line("йα"));
    assert_eq!(line("To 春麗, \u{1b}!"), line("To …, …!"));
    assert_eq!(line("").width(), 0);
}

#[test]
fn every_greek_and_cyrillic_letter_is_drawn_and_differs_from_the_rest_of_its_alphabet() {
    let greek = "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ";
    let cyrillic = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѓѕќ";
    for alphabet in [greek.to_owned(), cyrillic.to_owned() + &cyrillic.to_uppercase()] {
        let mut seen = HashSet::new();
        for letter in alphabet.chars() {
            assert!(display_font_has(letter), "{letter}");
            assert!(seen.insert(lettering(&letter.to_string(), Ink::TEXT)), "{letter} looks like another");
        }
    }
    assert_eq!(missing_letters("Ёж 春 é"), "春");
}

#[test]
fn the_font_file_has_the_checksum_that_the_format_demands() {
    let sum = display_font().as_chunks().0.iter().fold(0_u32, |sum, &long| sum.wrapping_add(u32::from_be_bytes(long)));
    assert_eq!(sum, 0xB1B0_AFBA);
}

#[cfg(feature = "window")]
#[test]
fn a_font_reader_finds_the_same_glyphs_on_whole_pixels() {
    let file = display_font();
    let face = ttf_parser::Face::parse(&file, 0).unwrap();
    let pixel = face.units_per_em() / fall_in::internal::art::FONT_GRID as u16;
    assert_eq!((face.ascender() % pixel as i16, face.descender() % pixel as i16), (0, 0));
    for letter in promised() {
        let glyph = face.glyph_index(letter).unwrap();
        let width = lettering(&letter.to_string(), Ink::TEXT).width() as u16;
        assert_eq!(face.glyph_hor_advance(glyph), Some((width + 1) * pixel), "{letter}");
        assert_eq!(face.glyph_bounding_box(glyph).is_some(), letter != ' ', "{letter}");
    }
}
