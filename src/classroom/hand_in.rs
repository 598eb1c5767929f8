//! The text that a pupil hands in. It is a plain script, and holds nothing that the pupil cannot read.

use crate::drill::Instruction;
use crate::files::file_stem;
use crate::language::{Voice, plain};
use crate::puzzle::Level;

pub(super) const PUPIL: &str = "Pupil";
pub(super) const LESSON: &str = "Lesson";
pub(super) const PROFILE: &str = "Profile";
pub(super) const HELPED: &str = "A hint gave an order away";

pub struct HandIn<'a> {
    pub pupil: &'a str,
    pub lesson: &'a str,
    /// From [`new_profile_mark`].
    pub profile_mark: &'a str,
    /// Every level of the lesson, in its order.
    pub levels: Vec<(&'a Level, Effort)>,
}

/// What a pupil has to show for one level.
#[derive(Clone, Debug, Default)]
pub struct Effort {
    /// The best answer, or else the last try.
    pub orders: Vec<Instruction>,
    pub is_solved: bool,
    pub helped: bool,
}

impl HandIn<'_> {
    pub fn text(&self, voice: Voice) -> String {
        let mut lines = Vec::new();
        for (label, value) in [(PUPIL, self.pupil), (LESSON, self.lesson), (PROFILE, self.profile_mark)] {
            lines.push(format!("# {label}: {}", plain(value).trim()));
        }
        for (number, (level, effort)) in (1..).zip(&self.levels) {
            let colon = if level.title.is_empty() { "" } else { ": " };
            lines.push(format!("\n# Level {number}{colon}{}", plain(&level.title)));
            if effort.orders.is_empty() {
                lines.push("# Not solved yet.".to_owned());
            } else if !effort.is_solved {
                lines.push("# Not solved yet. This is the last try.".to_owned());
            }
            if effort.helped {
                lines.push(format!("# {HELPED}."));
            }
            lines.extend(effort.orders.iter().map(|order| order.wording(voice)));
        }
        lines.join("\n") + "\n"
    }

    /// A name for the file without its ending, such as `ada-loops`.
    pub fn file_stem(&self) -> String {
        file_stem(&format!("{} {}", self.pupil, self.lesson))
    }
}

/// Tells two pupils of one name apart, and says nothing about either.
pub fn new_profile_mark() -> String {
    format!("{:012x}", rand::random::<u64>() >> 16)
}
