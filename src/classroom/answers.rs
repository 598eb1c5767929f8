//! Cuts a script into the work of each pupil in it, and that into answers.

use super::headings::{Heading, Headings, pupil_named, without_label};
use crate::files::{holds_no_orders, is_blank, is_line_of_orders, resembles_orders};
use crate::language::parse_line;

/// A line of a script, with its number from 1.
pub type Line<'a> = (usize, &'a str);

/// All that a script holds under one pupil's name. A teacher may paste the work of many into one file.
#[derive(Default)]
pub struct Work<'a> {
    pub pupil: Option<&'a str>,
    pub answers: Vec<Answer<'a>>,
}

#[derive(Default)]
pub struct Answer<'a> {
    /// The places in the lesson that its heading names. With none, it counts for whichever level it solves.
    pub levels: Vec<usize>,
    /// Without blank lines and comments; never empty.
    pub lines: Vec<Line<'a>>,
    /// The places in `lines` that have a blank line before them.
    breaks: Vec<usize>,
}

impl<'a> Answer<'a> {
    /// The parts that may each be an answer of their own: those between blank lines, those between lines of words, and
    /// the lines themselves where each holds several orders.
    pub fn parts(&self) -> impl Iterator<Item = &[Line<'a>]> {
        let between_words = self.lines.split(|(_, line)| !resembles_orders(line));
        let is_one_order = |(_, line): &Line| parse_line(line).is_ok_and(|commands| commands.len() == 1);
        let lines = (!self.lines.iter().any(is_one_order)).then(|| self.lines.chunks(1)).into_iter().flatten();
        let parts = self.paragraphs().chain(between_words).chain(lines).filter(|part| part.len() < self.lines.len());
        parts.filter(|part| part.iter().any(|(_, line)| is_line_of_orders(line)))
    }

    fn paragraphs(&self) -> impl Iterator<Item = &[Line<'a>]> {
        let starts = std::iter::once(0).chain(self.breaks.iter().copied());
        let ends = self.breaks.iter().copied().chain((!self.breaks.is_empty()).then_some(self.lines.len()));
        starts.zip(ends).map(|(start, end)| &self.lines[start..end])
    }
}

/// It is never empty.
pub fn cut<'a>(script: &'a str, headings: &Headings) -> Vec<Work<'a>> {
    let (mut all, mut work, mut answer) = (Vec::new(), Work::default(), Answer::default());
    let mut after_blank = true;
    for (number, line) in (1..).zip(script.lines()) {
        // A title such as `About face` is also an order, and is one in the middle of an answer.
        let is_order_here = |heading: &Heading| {
            (!after_blank || heading.levels == answer.levels) && heading.rest.is_empty() && is_line_of_orders(line)
        };
        if let Some(name) = pupil_named(line) {
            if work.pupil.is_some_and(|earlier| earlier != name) {
                work.add(std::mem::take(&mut answer));
                all.push(std::mem::take(&mut work));
            }
            work.pupil = Some(name);
        } else if let Some(heading) = headings.read(line).filter(|heading| !is_order_here(heading)) {
            let orders = (!holds_no_orders(line) && !holds_no_orders(heading.rest)).then_some((number, heading.rest));
            let next = Answer { levels: heading.levels, lines: orders.into_iter().collect(), breaks: Vec::new() };
            work.add(std::mem::replace(&mut answer, next));
        } else if !holds_no_orders(line) && !holds_no_orders(without_label(line)) {
            answer.breaks.extend((after_blank && !answer.lines.is_empty()).then_some(answer.lines.len()));
            answer.lines.push((number, without_label(line)));
        }
        after_blank = line.chars().all(is_blank) || after_blank && holds_no_orders(line);
    }
    work.add(answer);
    all.push(work);
    all
}

impl<'a> Work<'a> {
    fn add(&mut self, answer: Answer<'a>) {
        self.answers.extend((!answer.lines.is_empty()).then_some(answer));
    }
}
