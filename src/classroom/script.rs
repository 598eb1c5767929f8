//! Cuts a text into the work of each pupil in it, and that into answers.

use super::hand_in::{HELPED, LESSON, PROFILE, PUPIL};
use super::headings::{Heading, Headings, Target, after_word, is_decoration};
use super::prose::is_meant_as_orders;
use super::words::{is_label, looks_like_a_name, looks_like_a_title, may_be_a_name, names_agree, tidy_name, words};
use crate::files::{holds_no_orders, is_blank, is_line_of_orders};
use crate::language::parse_line;

const NAME_LABELS: [&str; 8] =
    ["pupil name", "pupil", "student name", "student", "full name", "my name", "your name", "name"];
/// Each would otherwise teach a routine of its name.
const ANSWER_LABELS: [&str; 4] = ["answer", "solution", "orders", "program"];
/// A teaching is looked for among so many lines of an answer, which keeps the cost of a huge one in step with its length.
const TEACHING_LINES: usize = 40;
/// In characters.
const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1, in its file or cell.
    pub number: usize,
    pub text: String,
    /// How many blank lines come before it.
    pub gap: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub target: Target,
    /// Without blank lines and comments.
    pub lines: Vec<Line>,
    /// A hint gave an order away.
    pub helped: bool,
}

impl Answer {
    pub fn has_orders(&self) -> bool {
        self.lines.iter().any(|line| is_meant_as_orders(&line.text))
    }

    /// Whether the word names one of its routines, so that it is a call and no title.
    fn teaches(&self, word: &str) -> bool {
        let teaching = format!("{}:", word.to_lowercase());
        let mut lines = self.lines.iter().take(TEACHING_LINES);
        lines.any(|line| line.text.to_lowercase().contains(&teaching) && is_line_of_orders(&line.text))
    }
}

/// All that one file holds under one name. A teacher may gather the work of many in one file.
#[derive(Clone, Debug, Default)]
pub struct Work {
    /// The name that the pupil or the game wrote on it.
    pub signed: Option<String>,
    /// Its first line or its sender, if that may be a name. It counts only in a text of several pupils.
    pub opens_with: Option<String>,
    /// The name in a table's column.
    pub listed: Option<String>,
    /// What tells two pupils of one name apart: the mark of the profile, or an address in a form.
    pub mark: Option<String>,
    pub lesson: Option<String>,
    pub answers: Vec<Answer>,
    /// Why nobody can be credited with it.
    pub doubt: Option<String>,
}

impl Work {
    pub fn has_orders(&self) -> bool {
        self.answers.iter().any(Answer::has_orders)
    }

    fn has_heading_for(&self, target: &Target) -> bool {
        self.answers.iter().any(|answer| answer.target.places().iter().any(|place| target.places().contains(place)))
    }
}

/// It is never empty.
pub fn cut(text: &str, headings: &Headings) -> Vec<Work> {
    let mut cutter = Cutter { headings, works: Vec::new(), work: Work::default(), gap: 0, has_orders: false };
    for (number, line) in (1..).zip(text.lines()) {
        for piece in pieces(line) {
            cutter.read(number, piece);
        }
    }
    cutter.finish()
}

/// A line, cut where its breaks have been lost: by joining files that end without one, or in a form's short field.
fn pieces(line: &str) -> Vec<&str> {
    let Some(start) = line.find(&format!("# {PUPIL}:")) else { return vec![line] };
    let comments = line.match_indices(" # ").map(|(at, _)| at + 1).filter(|&at| at > start);
    let ends: Vec<usize> = [start].into_iter().chain(comments).chain([line.len()]).collect();
    let before = Some(&line[..start]).filter(|before| !before.chars().all(is_decoration));
    before.into_iter().chain(ends.windows(2).map(|pair| &line[pair[0]..pair[1]])).collect()
}

struct Cutter<'a> {
    headings: &'a Headings,
    works: Vec<Work>,
    work: Work,
    /// Blank lines since the last line that was kept.
    gap: usize,
    /// Whether `work` has any yet.
    has_orders: bool,
}

impl Cutter<'_> {
    fn read(&mut self, number: usize, line: &str) {
        if line.chars().all(is_blank) {
            self.gap += 1;
        } else if let Some(name) = name_in(line) {
            self.sign(name);
        } else if let Some(sender) = value_of(line, "from").filter(|sender| sender.contains('@')) {
            if self.has_orders {
                self.start_work();
            }
            self.work.opens_with = Some(tidy_name(sender));
        } else if let Some(mark) = value_of(line, PROFILE).filter(|_| holds_no_orders(line)) {
            self.work.mark = Some(mark.to_lowercase()).filter(|mark| !mark.is_empty());
        } else if let Some(title) = value_of(line, LESSON).filter(|_| holds_no_orders(line)) {
            self.work.lesson = Some(title.to_owned());
        } else if after_word(line, HELPED).is_some() {
            self.answer().helped = true;
        } else if let Some(heading) = self.heading_in(line) {
            self.look_for_a_bare_name(&heading.target);
            self.work.answers.push(Answer { target: heading.target, ..Answer::default() });
            self.keep(number, &heading.rest);
        } else if self.has_orders && line.starts_with("##") && looks_like_a_title(&undecorated(line)) {
            self.work.answers.push(Answer { target: Target::Foreign(undecorated(line)), ..Answer::default() });
        } else {
            self.keep(number, line);
        }
    }

    fn answer(&mut self) -> &mut Answer {
        if self.work.answers.is_empty() {
            self.work.answers.push(Answer::default());
        }
        let last = self.work.answers.len() - 1;
        &mut self.work.answers[last]
    }

    /// A title such as `About face` is also an order, and is one in the middle of an answer.
    fn heading_in(&self, line: &str) -> Option<Heading> {
        let heading = self.headings.read(line)?;
        let (places, answer) = (heading.target.places(), self.work.answers.last());
        let may_start_answer =
            !places.is_empty() && answer.is_none_or(|it| self.gap > 0 && it.target.places() != places);
        let is_order = is_line_of_orders(line) || answer.is_some_and(|answer| answer.teaches(line.trim()));
        (may_start_answer || !heading.rest.is_empty() || !is_order).then_some(heading)
    }

    fn keep(&mut self, number: usize, line: &str) {
        let (starts_try, text) = without_label(line);
        self.gap += usize::from(starts_try);
        if holds_no_orders(line) || holds_no_orders(text) {
            return;
        }
        if is_meant_as_orders(text) {
            self.look_for_a_bare_title();
            self.has_orders = true;
        } else if self.work.answers.is_empty() && self.work.opens_with.is_none() {
            self.work.opens_with = Some(undecorated(text)).filter(|words| may_be_a_name(words));
        }
        let gap = std::mem::take(&mut self.gap);
        self.answer().lines.push(Line { number, text: text.to_owned(), gap });
    }

    fn sign(&mut self, name: String) {
        // `Name: Ann Lee` straight under `# Pupil: Ann` is still Ann.
        let is_same = self.work.answers.is_empty()
            && self.work.signed.as_ref().is_some_and(|first| *first != name && names_agree(first, &name));
        if is_same {
            return;
        } else if self.work.signed.is_some() || self.has_orders {
            self.start_work();
        }
        self.work.signed = Some(name).filter(|name| !name.is_empty());
    }

    fn start_work(&mut self) {
        self.works.push(std::mem::take(&mut self.work));
        self.has_orders = false;
    }

    /// The line before this one, if it stands after orders and is none.
    fn bare_words(&self) -> Option<(&Line, String)> {
        let answer = self.work.answers.last().filter(|_| self.has_orders)?;
        let last = answer.lines.last()?;
        let text = undecorated(&last.text);
        let is_order = is_meant_as_orders(&last.text) || text.split(' ').any(|word| answer.teaches(word));
        (!is_order).then_some((last, text))
    }

    /// A text of several pupils may have only their names between them. If one is taken for a remark, the first pupil
    /// gets the marks of all.
    fn look_for_a_bare_name(&mut self, next: &Target) -> bool {
        let Some((_, name)) = self.bare_words().filter(|(_, words)| may_be_a_name(words)) else { return false };
        let is_own = self.work.signed.iter().chain(&self.work.opens_with).any(|own| names_agree(own, &name));
        let is_like_the_first =
            looks_like_a_name(&name) && self.work.opens_with.as_deref().is_some_and(looks_like_a_name);
        if is_own || !is_like_the_first && !self.work.has_heading_for(next) {
            return false;
        }
        self.answer().lines.pop();
        self.start_work();
        self.work.opens_with = Some(name);
        true
    }

    /// Orders under a title that the lesson lacks must not count as another try at the level before.
    fn look_for_a_bare_title(&mut self) {
        let bare = self.bare_words().filter(|(line, words)| line.gap > 0 && looks_like_a_title(words));
        let Some((_, title)) = bare else { return };
        if !self.look_for_a_bare_name(&Target::Unheaded) {
            self.answer().lines.pop();
            self.work.answers.push(Answer { target: Target::Foreign(title), ..Answer::default() });
        }
    }

    fn finish(mut self) -> Vec<Work> {
        let ends_with_a_name = !self.has_orders && self.work.answers.iter().all(|it| it.target == Target::Unheaded);
        self.start_work();
        let mut works = self.works;
        let is_signature = works.len() == 2 && ends_with_a_name;
        if works.len() > 1 && !is_signature {
            for work in &mut works {
                work.signed = work.signed.take().or(work.opens_with.take());
            }
        }
        let are_signed_below = works.len() > 1 && works[0].signed.is_none() && ends_with_a_name;
        if are_signed_below && works.len() == 2 {
            works[0].signed = works.remove(1).signed;
        } else if works.len() > 1 {
            for work in &mut works {
                if are_signed_below {
                    work.doubt = Some("it cannot be told whether the names stand above the answers or below".into());
                } else if work.signed.is_none() {
                    work.doubt = Some("some of its answers have no name over them".into());
                }
            }
        }
        works
    }
}

fn undecorated(line: &str) -> String {
    tidy_name(line.trim_matches(|mark| is_decoration(mark) || mark == ':'))
}

/// What follows `label:`.
fn value_of<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let rest = after_word(line, label)?.trim_start_matches([' ', '\u{a0}', '*', '_']);
    Some(rest.strip_prefix([':', '：', '\t'])?.trim_matches(is_blank))
}

/// The name in a line such as `# Pupil: Ada` or `Name: Ada`. It is empty if the pupil left it out.
pub fn name_in(line: &str) -> Option<String> {
    let name = NAME_LABELS.iter().find_map(|label| value_of(line, label))?;
    // `name: f; e` teaches a routine, but `Name: West` is a name.
    if !holds_no_orders(line) && parse_line(name).is_ok_and(|orders| orders.len() > 1) {
        return None;
    }
    let is_the_games = line.trim_start().starts_with(&format!("# {PUPIL}:"));
    let name = if is_the_games { name } else { before_next_blank(name) };
    Some(tidy_name(name).chars().take(LONGEST_NAME).collect())
}

/// A worksheet may have `Class:` or `Date:` on the line of the name.
fn before_next_blank(name: &str) -> &str {
    let next = name.split_once(':').and_then(|(before, _)| before.rsplit_once(is_blank));
    let name = next.filter(|(_, label)| is_label(label)).map_or(name, |(name, _)| name);
    name.trim_matches(|mark| is_blank(mark) || "*_\",".contains(mark))
}

/// The line without `Answer:`, `Second try:` or `Step 2.` at its start, and whether that starts another try.
fn without_label(line: &str) -> (bool, &str) {
    let (label, rest) = line.split_once(':').unwrap_or((line, ""));
    let label_words = words(label);
    let is_try = label_words.iter().any(|word| matches!(word.as_str(), "try" | "attempt" | "version"));
    let is_known = label_words.iter().any(|word| ANSWER_LABELS.contains(&word.as_str()));
    if is_label(label) && (is_known || is_try && label_words.len() > 1) {
        return (true, rest);
    }
    let step = || {
        let number = after_word(line, "step")?.trim_start().strip_prefix(char::is_numeric)?;
        let rest = number.trim_start_matches(char::is_numeric).strip_prefix([':', '.'])?;
        rest.contains(char::is_alphabetic).then_some(rest)
    };
    (false, step().unwrap_or(line))
}
