//! What pupils hand in, and the marking of a whole class. The console and the window both call it.
//!
//! A pupil's script is cut into answers at its headings (`answers`, `headings`), each answer is played on its level
//! (`attempt`), and the best attempt at each level goes into the pupil's row (`grader`). `class` finds the pupils among
//! files, and `tables` writes the rows out.

mod answers;
mod attempt;
mod class;
mod gradebook;
mod grader;
mod hand_in;
mod headings;
mod tables;

pub use attempt::play_script;
pub use class::{grade_files, grade_folder};
pub use gradebook::{Column, Grade, Gradebook, Pupil};
pub use hand_in::{hand_in, hand_in_name};
pub use tables::spreadsheet_text;
