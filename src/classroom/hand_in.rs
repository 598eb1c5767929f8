//! The script that a pupil hands in.

use super::headings::{level_line, pupil_line};
use crate::drill::Instruction;
use crate::files::file_stem;
use crate::language::Voice;
use crate::puzzle::Level;

/// The pupil's name, then a heading for every level of the lesson with the best answer under it, if there is one.
pub fn hand_in<'a>(
    pupil: &str,
    answers: impl IntoIterator<Item = (&'a Level, Option<&'a [Instruction]>)>,
    voice: Voice,
) -> String {
    let mut script = pupil_line(pupil) + "\n";
    for (place, (level, answer)) in answers.into_iter().enumerate() {
        script.extend(["\n", &level_line(place, level), "\n"]);
        match answer {
            Some(orders) => script.extend(orders.iter().map(|order| order.wording(voice) + "\n")),
            None => script.push_str("# Not solved yet.\n"),
        }
    }
    script
}

/// A name for the file, such as `ada-loops.txt`.
pub fn hand_in_name(pupil: &str, lesson_title: &str) -> String {
    file_stem(&format!("{pupil} {lesson_title}")) + ".txt"
}
