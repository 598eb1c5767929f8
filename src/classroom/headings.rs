//! The lines that say which level an answer is for.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::words::{is_label, is_stock, letters, words};
use crate::campaign::chapters;
use crate::files::{Lesson, is_blank, is_line_of_orders, resembles_orders};
use crate::language::routine_name;

/// No title is compared with a line longer than this, in bytes.
const LONGEST: usize = 5000;
/// The longer of two that start alike comes first.
const LEVEL_WORDS: [&str; 10] = ["level", "lvl", "lv", "question", "qn", "q", "task", "exercise", "puzzle", "problem"];
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen twenty";
/// How alike a mistyped title must be to that of the level whose number stands before it.
const LIKENESS: f64 = 0.8;

/// These are headings even where the lesson lacks them.
static CAMPAIGN_TITLES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    chapters().iter().flat_map(|chapter| &chapter.levels).map(|level| letters(&level.title)).collect()
});

/// The level that an answer is for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Target {
    #[default]
    Unheaded,
    /// Places in the lesson, from 0. There are several if levels share the title.
    Titled(Vec<usize>),
    /// Only its number was given, which means nothing in another lesson.
    Numbered(usize),
    /// A heading that is not in the lesson, as it was written.
    Foreign(String),
}

impl Target {
    pub fn places(&self) -> &[usize] {
        match self {
            Self::Titled(places) => places,
            Self::Numbered(place) => std::slice::from_ref(place),
            Self::Unheaded | Self::Foreign(_) => &[],
        }
    }
}

/// A line that starts an answer.
pub struct Heading {
    pub target: Target,
    /// The orders on the same line, if any.
    pub rest: String,
}

pub struct Headings {
    /// For each level, its title and whether it allows routines.
    levels: Vec<(String, bool)>,
    by_title: HashMap<String, Vec<usize>>,
}

impl Headings {
    pub fn new(lesson: &Lesson) -> Self {
        let mut by_title = HashMap::<_, Vec<_>>::new();
        for (place, level) in lesson.levels.iter().enumerate() {
            by_title.entry(letters(&level.title)).or_default().push(place);
        }
        by_title.remove("");
        Self {
            levels: lesson.levels.iter().map(|level| (level.title.clone(), level.allowed.routines > 0)).collect(),
            by_title,
        }
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// A title, `Level 3`, `Q3: Title` or `3. Title`. Where number and title disagree the title counts, since the lesson
    /// may have been put in another order.
    pub fn read(&self, line: &str) -> Option<Heading> {
        if line.len() > LONGEST {
            return None;
        }
        let line = line.trim_matches(is_blank);
        self.titled(line).or_else(|| self.numbered(line))
    }

    /// For a table's column or a file's name, where words such as `Your answer to` may come first.
    pub fn mentioned_in(&self, text: &str) -> Option<Target> {
        let text = text.replace('_', " ");
        let mut rest = text.trim_matches(is_blank);
        loop {
            if let Some(heading) = self.read(rest) {
                return Some(heading.target);
            }
            let (first, after) = rest.split_once(' ')?;
            if !words(first).iter().all(|word| is_stock(word)) {
                return None;
            }
            rest = after;
        }
    }

    fn target_of(&self, title: &str) -> Option<Target> {
        let key = letters(title);
        match self.by_title.get(&key) {
            Some(places) => Some(Target::Titled(places.clone())),
            None => CAMPAIGN_TITLES.contains(&key).then(|| foreign(title)),
        }
    }

    /// A title alone, or before a colon, a dash or a remark in brackets.
    fn titled(&self, text: &str) -> Option<Heading> {
        if let Some(target) = self.target_of(text) {
            return Some(Heading { target, rest: String::new() });
        }
        let dash = || [" - ", " – ", " — "].into_iter().find_map(|dash| text.find(dash));
        let (title, rest) = text.split_at(text.find([':', '(', '\t']).or_else(dash)?);
        let target = self.target_of(title)?;
        // The title may also be an address, or the name of a routine where one can be taught.
        let has_routines = target.places().is_empty() || target.places().iter().any(|&place| self.levels[place].1);
        let is_orders = is_line_of_orders(text) && (has_routines || routine_name(title.trim()).is_none());
        (!is_orders).then(|| Heading { target, rest: orders_in(rest).to_owned() })
    }

    fn numbered(&self, line: &str) -> Option<Heading> {
        let wide: String = line.nfkc().collect();
        // `l` alone is a turn, but it takes no count.
        let after_initial =
            || after_word(&wide, "l").filter(|_| wide.contains('L')).filter(|it| leading_digits(it).is_some());
        let after_level = LEVEL_WORDS.iter().find_map(|word| after_word(&wide, word)).or_else(after_initial);
        let (number, rest) = match after_level {
            Some(after) => leading_number(after.trim_start_matches(is_divider))?,
            None => leading_digits(wide.trim_start_matches(is_decoration))?,
        };
        if let Some((level, rest)) = rest.strip_prefix('-').and_then(leading_digits) {
            // The campaign's own numbers, such as `Level 6-1`.
            let listed = chapters().get(number.wrapping_sub(1)).and_then(|it| it.levels.get(level.wrapping_sub(1)));
            let target = listed.and_then(|level| self.target_of(&level.title)).unwrap_or_else(|| foreign(line));
            let titled = self.titled(rest.trim_start_matches(is_divider));
            return titled.or_else(|| after_level.map(|_| Heading { target, rest: orders_in(rest).to_owned() }));
        }
        let rest = rest.trim_start_matches(is_divider);
        let place = number.checked_sub(1).filter(|&place| place < self.levels.len());
        // In a list of orders, `2. About face` is an order even if a level has that title.
        let is_listed_order = after_level.is_none() && is_line_of_orders(line);
        if let Some(mut heading) = self.titled(rest).filter(|_| !is_listed_order) {
            if let Some(place) = place.filter(|place| heading.target.places().contains(place)) {
                heading.target = Target::Titled(vec![place]);
            }
            return Some(heading);
        }
        after_level?;
        let heading = place.and_then(|place| self.after_number(place, rest, line.starts_with('#')));
        Some(heading.unwrap_or_else(|| Heading { target: foreign(line), rest: orders_in(rest).to_owned() }))
    }

    /// `None` if what follows the number is the title of some other level.
    fn after_number(&self, place: usize, rest: &str, is_comment: bool) -> Option<Heading> {
        let title = &self.levels[place].0;
        let (target, orders) = match after_word(rest, title).filter(|orders| resembles_orders(orders)) {
            // A form's short field has run the lines together.
            Some(orders) if !title.is_empty() => (Target::Titled(vec![place]), orders),
            _ if letters(orders_in(rest)).is_empty() => (Target::Numbered(place), ""),
            _ if strsim::normalized_damerau_levenshtein(&letters(rest), &letters(title)) >= LIKENESS => {
                (Target::Titled(vec![place]), "")
            }
            _ if is_comment || rest.starts_with(char::is_uppercase) && !resembles_orders(rest) => return None,
            _ => (Target::Numbered(place), orders_in(rest)),
        };
        Some(Heading { target, rest: orders.to_owned() })
    }
}

fn foreign(heading: &str) -> Target {
    Target::Foreign(heading.trim_matches(is_decoration).to_owned())
}

/// What is left of a heading's line without its signs and any remark, such as `(par 3)` or `my answer`.
fn orders_in(rest: &str) -> &str {
    let rest = rest.trim_start_matches(is_divider);
    let rest = rest.strip_prefix('(').map_or(rest, |remark| remark.split_once(')').map_or("", |(_, after)| after));
    let rest = rest.trim_start_matches(is_divider).trim_end_matches(is_decoration);
    if is_label(rest) && !is_line_of_orders(rest) { "" } else { rest }
}

fn leading_digits(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    leading_digits(text).or_else(|| {
        let rest = text.trim_start_matches(char::is_alphabetic);
        let word = &text[..text.len() - rest.len()];
        Some((1 + NUMBER_WORDS.split_ascii_whitespace().position(|it| it.eq_ignore_ascii_case(word))?, rest))
    })
}

/// What people, mail programs and Markdown put round a heading.
pub fn is_decoration(mark: char) -> bool {
    is_blank(mark) || "#*_=->\\\"“”".contains(mark)
}

fn is_divider(mark: char) -> bool {
    is_decoration(mark) || ":.,;)–—".contains(mark)
}

/// The rest of a line that starts with `word`, in any case.
pub fn after_word<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = line.trim_start_matches(is_decoration).split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
