//! Lessons on paper, what pupils hand in, and the marking of a whole class. The console and the window both call it.
//!
//! Marking goes in steps. `class` gathers the files, and `formats` gets the text or the cells out of each. `script` and
//! `forms` cut those into each pupil's answers, and `owners` decides whose they are. `grader` makes the rows, `row` plays
//! each answer on its level (`attempt`) and keeps the best, and `tables` writes the result out.

mod attempt;
mod class;
mod formats;
mod forms;
mod gradebook;
mod grader;
mod hand_in;
mod headings;
mod owners;
mod print;
mod prose;
mod row;
mod script;
mod tables;
mod words;

pub use attempt::ScriptPlayer;
pub use class::{Class, ClassError, is_table_of_marks};
pub use gradebook::{Column, Grade, Gradebook, Miss, Outcome, Pupil, Summary};
pub use hand_in::{Effort, HandIn, new_profile_mark};
pub use print::{answer_key, is_printed_page, with_known_solutions, worksheet};
pub use tables::spreadsheet_text;
pub use words::{name_key, tidy_name};
