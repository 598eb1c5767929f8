//! The file readers: no panic, no terminal escape in an error, and a field or level that loads is written and read back unchanged.
#![no_main]

use fall_in::internal::drill::Rank;
use fall_in::internal::files::{Document, FileError, Source, script_lines, write_brackets, write_grid, write_level};

fn show(error: FileError) {
    assert!(!error.to_string().contains(|character: char| character.is_control() && character != '\n'));
}

fn check(source: &Source) -> Result<(), FileError> {
    let again = |text: String| Source::from_text("again", &text).expect("what is written is text");
    source.roster().err().into_iter().for_each(show);
    let document = source.document(Rank::Sergeant)?.value;
    let written = match &document {
        Document::Field(field) => vec![write_grid(field), write_brackets(field, Rank::Sergeant)],
        Document::Level(level) => vec![write_level(level)],
        Document::Lesson(_) | Document::Roster(_) | Document::Script(_) => vec![],
    };
    for text in written {
        assert_eq!(again(text).document(Rank::Sergeant).map(|read| read.value).as_ref(), Ok(&document));
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    script_lines(bytes).filter_map(Result::err).for_each(show);
    Source::from_bytes("input", bytes).and_then(|source| check(&source)).unwrap_or_else(show);
});
