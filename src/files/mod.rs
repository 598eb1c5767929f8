//! Fields, levels, rosters, order scripts and share codes, as people save and paste them.
//!
//! Bytes become text in one place, `decode`. A [`Source`] tells the notation from that text and hands it to a reader.
//! Readers borrow from the text and report a `Fault` by its byte range, which the source turns into a [`FileError`].

mod built_in;
mod decode;
mod disk;
mod document;
mod error;
mod field;
mod folder;
mod lesson;
mod level;
mod moves;
mod order_line;
mod paste;
mod quoting;
mod roster;
mod script;
mod separated;
mod share;
mod source;
mod text;
pub mod volume;

pub use built_in::{BUILT_IN_FILES, built_in_levels, built_in_original, read_built_in};
pub use disk::{MAX_FILE_BYTES, file_stem, read_file};
pub use document::{Document, FieldOrLevel, Loaded, Playable};
pub use error::{FileError, quoted};
pub use field::{write_brackets, write_goal, write_grid};
pub use folder::{folder_entries, is_clutter, natural_key, read_folder};
pub use lesson::{Lesson, LessonSettings, write_handout};
pub use level::write_level;
pub use order_line::OrderLine;
pub use paste::{is_line_of_orders, read_script, resembles_orders};
pub use script::{ScriptLines, holds_no_orders, script_lines};
pub use share::{
    is_versus_code, lesson_code, looks_like_share_code, read_lesson_code, read_share_code, read_versus_code,
    share_code, versus_code,
};
pub use source::Source;
pub use text::is_blank;
pub use volume::write_atomically;
