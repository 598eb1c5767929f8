//! The lines of a script that say whose it is and which level comes next.

use std::collections::HashMap;

use crate::files::{Lesson, is_blank, is_line_of_orders};
use crate::language::{plain, routine_name};
use crate::puzzle::Level;

/// No title is compared with a line longer than this, in bytes.
const LONGEST: usize = 2000;

pub fn pupil_line(name: &str) -> String {
    format!("# Pupil: {}", plain(name).trim())
}

/// The name in a line such as `# Pupil: Ada`.
pub fn pupil_named(line: &str) -> Option<&str> {
    let name = after_word(line, "pupil")?.trim_start_matches(is_blank).strip_prefix(':')?.trim_matches(is_blank);
    (!name.is_empty()).then_some(name)
}

/// The line without an `Answer:` at its start, which would teach a routine of that name, or a `Step 2.`, which would
/// be a march.
pub fn without_label(line: &str) -> &str {
    let after = |label| after_word(line, label)?.strip_prefix(':');
    let step = || {
        let number = after_word(line, "step")?.trim_start().strip_prefix(char::is_numeric)?;
        number
            .trim_start_matches(char::is_numeric)
            .strip_prefix([':', '.'])
            .filter(|rest| rest.contains(char::is_alphabetic))
    };
    let labels = ["answer", "my answer", "solution", "my solution", "orders", "my orders", "program"];
    labels.into_iter().find_map(after).or_else(step).unwrap_or(line)
}

/// Whether it is a line such as `Name: West`, which only by chance reads as a teaching.
pub fn is_signature(line: &str) -> bool {
    after_word(line, "name").is_some_and(|rest| rest.starts_with(':'))
}

/// `place` counts from 0.
pub fn level_line(place: usize, level: &Level) -> String {
    let colon = if level.title.is_empty() { "" } else { ": " };
    format!("# Level {}{colon}{}", place + 1, plain(&level.title))
}

/// A line that starts an answer.
pub struct Heading<'a> {
    /// The places in the lesson that it may mean: several if levels share a title, and none for a number too high.
    pub levels: Vec<usize>,
    /// What follows the number and the title.
    pub rest: &'a str,
}

pub struct Headings {
    /// For each level, whether it allows routines.
    has_routines: Vec<bool>,
    by_title: HashMap<String, Vec<usize>>,
}

impl Headings {
    pub fn new(lesson: &Lesson) -> Self {
        let mut by_title = HashMap::<_, Vec<_>>::new();
        for (place, level) in lesson.levels.iter().enumerate() {
            by_title.entry(letters(&level.title)).or_default().push(place);
        }
        by_title.remove("");
        Self { has_routines: lesson.levels.iter().map(|level| level.allowed.routines > 0).collect(), by_title }
    }

    /// A title, `Level 3`, `Level 3: Title` or `3. Title`. Where number and title disagree the title counts, since the
    /// lesson may have been put in another order.
    pub fn read<'a>(&self, line: &'a str) -> Option<Heading<'a>> {
        if line.len() > LONGEST {
            return None;
        } else if let Some(heading) = self.titled(line) {
            return Some(heading);
        }
        let after_level = after_word(line, "level");
        let numbered = after_level.unwrap_or(line).trim_start_matches(is_decoration);
        let rest = numbered.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let place = numbered[..numbered.len() - rest.len()].parse::<usize>().ok()?.checked_sub(1)?;
        let is_number_in_campaign = rest.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_numeric));
        let rest = if is_number_in_campaign { rest[1..].trim_start_matches(char::is_numeric) } else { rest };
        let rest = rest.trim_start_matches(|mark| is_decoration(mark) || ":.)–—".contains(mark));
        match self.titled(rest) {
            Some(heading) if !heading.levels.contains(&place) => Some(heading),
            Some(heading) => Some(Heading { levels: vec![place], ..heading }),
            None => after_level.map(|_| {
                let levels =
                    (place < self.has_routines.len() && !is_number_in_campaign).then_some(place).into_iter().collect();
                Heading { levels, rest }
            }),
        }
    }

    /// A title alone, or before a colon, a dash or a remark in brackets.
    fn titled<'a>(&self, text: &'a str) -> Option<Heading<'a>> {
        let heading = |title, rest| Some(Heading { levels: self.by_title.get(&letters(title))?.clone(), rest });
        let with_rest = || {
            let dashed = || [" - ", " – ", " — "].into_iter().find_map(|dash| text.split_once(dash));
            let (title, rest) = text.find([':', '(']).map(|at| text.split_at(at)).or_else(dashed)?;
            let heading = heading(title, rest.strip_prefix(':').unwrap_or(rest))?;
            // The title may also be an address, or the name of a routine where one can be taught.
            let has_routines = heading.levels.iter().any(|&place| self.has_routines[place]);
            let is_orders = is_line_of_orders(text) && (has_routines || routine_name(title.trim()).is_none());
            (!is_orders).then_some(heading)
        };
        heading(text, "").or_else(with_rest)
    }
}

/// What people and Markdown put round a heading.
fn is_decoration(mark: char) -> bool {
    is_blank(mark) || "#*_=-".contains(mark)
}

/// The rest of a line that starts with `word`, in any case.
fn after_word<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = line.trim_start_matches(is_decoration).split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// A title as it is compared: without case, spaces and punctuation.
fn letters(text: &str) -> String {
    text.chars().filter(|mark| mark.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
