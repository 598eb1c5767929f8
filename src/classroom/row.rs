//! Marks all the work of one pupil, and keeps the best at each level.

use std::cmp::Reverse;
use std::sync::Arc;

use super::attempt::{Attempt, attempt};
use super::gradebook::{Grade, Miss, Outcome, Pupil};
use super::headings::Target;
use super::prose::is_meant_as_orders;
use super::script::{Answer, Line, Work};
use super::words::is_label;
use crate::drill::Instruction;
use crate::files::quoted;
use crate::language::{Voice, count, parse_line, plain, polite};
use crate::puzzle::Level;

/// A row has no more remarks than this, and a count of the rest.
const MOST_REMARKS: usize = 12;

/// The work of one pupil in one file.
pub struct Piece {
    /// Its path within the class.
    pub file: String,
    /// The levels that the file is named for, if any.
    pub levels: Vec<usize>,
    /// Says which code page was guessed.
    pub guess: Option<String>,
    pub work: Work,
}

/// What a pupil has to show for a level, from the least to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Nothing,
    /// Something was handed in, but no answer to this lesson.
    NoAnswer,
    /// A miss that may have been meant for any level, with the marks that it met.
    Unheaded(usize),
    /// Work that could not be marked. It may hold the answer, so the teacher should hear of it.
    Unmarked,
    Missed(usize),
    /// At an equal score, the answer without help is the better.
    Solved(Reverse<(u32, bool)>),
}

pub struct Marker<'a> {
    levels: &'a [Arc<Level>],
    pupil: &'a str,
    voice: Voice,
    best: Vec<(Merit, Grade)>,
    remarks: Vec<String>,
    notes: &'a mut Vec<String>,
    /// The answers with no heading that have counted, each with its file.
    placed: Vec<(String, Vec<Instruction>)>,
}

impl<'a> Marker<'a> {
    pub fn new(levels: &'a [Arc<Level>], pupil: &'a str, voice: Voice, notes: &'a mut Vec<String>) -> Self {
        let best = vec![(Merit::Nothing, Grade::default()); levels.len()];
        Self { levels, pupil, voice, best, remarks: Vec::new(), notes, placed: Vec::new() }
    }

    pub fn mark(mut self, pieces: &[Piece]) -> Pupil {
        for piece in pieces {
            self.mark_headed(piece);
        }
        // These go last, since they count only for levels that have no other answer.
        for piece in pieces.iter().filter(|piece| piece.work.doubt.is_none()) {
            for answer in piece.work.answers.iter().filter(|answer| answer.target == Target::Unheaded) {
                self.mark_unheaded(answer, piece);
            }
        }
        self.remarks.dedup();
        if self.remarks.len() > MOST_REMARKS {
            let rest = self.remarks.split_off(MOST_REMARKS).len();
            self.remarks.push(format!("and {rest} more"));
        }
        let mut files: Vec<String> = pieces.iter().map(|piece| piece.file.clone()).collect();
        files.dedup();
        let grades = self.best.into_iter().map(|(_, grade)| grade).collect();
        Pupil { name: self.pupil.to_owned(), files, distinction: None, grades, remarks: self.remarks }
    }

    fn mark_headed(&mut self, piece: &Piece) {
        let file = &piece.file;
        if let Some(guess) = &piece.guess {
            let guess = guess.split_once(": ").map_or(guess.as_str(), |(_, sentence)| sentence);
            self.notes.push(self.shown(&format!("{file}: {guess}")));
            self.remark(&format!("{file}: {guess}"));
        }
        if let Some(doubt) = &piece.work.doubt {
            return self.report(piece, Merit::Unmarked, &format!("{file}: {doubt}"));
        }
        for answer in &piece.work.answers {
            match &answer.target {
                Target::Unheaded => {}
                Target::Foreign(title) if answer.has_orders() => {
                    let why = format!("{file}: {} is not in this lesson", quoted(title));
                    let has_others = piece.work.answers.iter().any(|other| !other.target.places().is_empty());
                    if has_others { self.remark(&why) } else { self.report(piece, Merit::NoAnswer, &why) }
                }
                Target::Foreign(_) => {}
                target => {
                    // Levels that share a title take their answers in turn.
                    let mut places = target.places().iter().copied();
                    let place = places.find(|&place| self.is_free(place)).unwrap_or(target.places()[0]);
                    self.mark_answer(answer, place, file);
                }
            }
        }
    }

    fn mark_answer(&mut self, answer: &Answer, place: usize, file: &str) {
        if answer.lines.is_empty() {
            let (merit, grade) = &mut self.best[place];
            grade.helped |= answer.helped && !matches!(merit, Merit::Solved(_));
            return;
        }
        let mut best = self.play(&answer.lines, place);
        // A mistyped order is the thing to report, unless a try without it wins.
        let has_bad_line = matches!(&best.outcome, Outcome::Missed(miss) if miss.why.starts_with("line "));
        for lines in tries(&answer.lines) {
            let other = self.play(lines, place);
            let is_better = match (other.score(), best.score()) {
                (Some(other), best) => best.is_none_or(|best| other < best),
                (None, best_score) => {
                    best_score.is_none() && !has_bad_line && other.orders.len() > 1 && other.marks > best.marks
                }
            };
            if is_better {
                best = other;
            }
        }
        self.note_passed_over(file, &best.passed_over);
        let merit = match best.score() {
            Some(score) => Merit::Solved(Reverse((score, answer.helped))),
            None if answer.has_orders() => Merit::Missed(best.marks),
            None => Merit::NoAnswer,
        };
        self.offer(place, merit, Grade { outcome: best.outcome, helped: answer.helped, orders: best.orders });
    }

    fn mark_unheaded(&mut self, answer: &Answer, piece: &Piece) {
        let file = &piece.file;
        if !answer.has_orders() {
            let written: Vec<&Line> = answer.lines.iter().collect();
            if piece.work.answers.len() > 1 {
                self.note_passed_over(file, &written);
            } else if !written.is_empty() {
                self.report(piece, Merit::NoAnswer, &format!("{file}: there is no order in it"));
            }
            return;
        }
        // It may be one answer, or several with nothing but blank lines or line breaks between them.
        let whole = self.place(&[&answer.lines], file);
        let parts = separate_answers(&answer.lines);
        let in_parts = self.place(&parts, file);
        let is_in_parts = in_parts.len() > whole.len() || in_parts.len() == parts.len() && parts.len() > 1;
        let has_misses = if is_in_parts { in_parts.len() < parts.len() } else { whole.is_empty() };
        let wins = if is_in_parts { in_parts } else { whole };
        if has_misses && (!wins.is_empty() || !self.offer_as_a_miss(answer, file)) {
            let number = answer.lines.iter().find(|line| is_meant_as_orders(&line.text)).map_or(1, |line| line.number);
            self.remark(&format!(
                "{file}:{number}: some orders have no heading, and solve no level that lacks an answer"
            ));
        }
        for (place, win) in wins {
            let Some((place, score)) = place.zip(win.score()) else { continue };
            self.note_passed_over(file, &win.passed_over);
            self.placed.push((file.clone(), win.orders.clone()));
            let grade = Grade { outcome: win.outcome, helped: answer.helped, orders: win.orders };
            self.offer(place, Merit::Solved(Reverse((score, answer.helped))), grade);
        }
    }

    /// Each answer that solves a level with no other answer, and the first such level. One that has counted already, in
    /// another copy of the file, has no level.
    fn place<'l>(&self, answers: &[&'l [Line]], file: &str) -> Vec<(Option<usize>, Attempt<'l>)> {
        let mut free: Vec<usize> = (0..self.levels.len()).filter(|&place| self.is_free(place)).collect();
        let mut wins = Vec::new();
        for lines in answers {
            let mut attempts = free.iter().map(|&place| (place, self.play(lines, place)));
            if let Some((place, win)) = attempts.find(|(_, attempt)| attempt.score().is_some()) {
                let is_copy = self.placed.iter().any(|(other, orders)| other != file && *orders == win.orders);
                free.retain(|&other| is_copy || other != place);
                wins.push(((!is_copy).then_some(place), win));
            }
        }
        wins
    }

    /// Shows it on every level that has no answer, and returns whether the pupil has no win that it may be a try at.
    fn offer_as_a_miss(&mut self, answer: &Answer, file: &str) -> bool {
        let free: Vec<usize> = (0..self.levels.len()).filter(|&place| self.is_free(place)).collect();
        if free.len() < self.levels.len() {
            return false;
        }
        for place in free {
            let Attempt { mut outcome, marks, orders, passed_over } = self.play(&answer.lines, place);
            if place == 0 {
                self.note_passed_over(file, &passed_over);
            }
            if let (Outcome::Missed(miss), true) = (&mut outcome, self.levels.len() > 1) {
                *miss = Miss { why: format!("{} ({file} has no heading)", miss.why), kind: None };
            }
            self.offer(place, Merit::Unheaded(marks), Grade { outcome, helped: answer.helped, orders });
        }
        true
    }

    fn play<'l>(&self, lines: &'l [Line], place: usize) -> Attempt<'l> {
        attempt(&self.levels[place], lines, self.pupil, self.voice)
    }

    fn is_free(&self, place: usize) -> bool {
        self.best[place].0 <= Merit::Unmarked
    }

    fn offer(&mut self, place: usize, merit: Merit, mut grade: Grade) {
        if merit <= self.best[place].0 {
            return;
        }
        if let Outcome::Missed(miss) = &mut grade.outcome {
            *miss = Miss { why: self.shown(&miss.why), kind: miss.kind.as_deref().map(|kind| self.shown(kind)) };
        }
        self.best[place] = (merit, grade);
    }

    /// Says it of the row, and in each cell that has nothing better to show.
    fn report(&mut self, piece: &Piece, merit: Merit, why: &str) {
        self.remark(why);
        for place in (0..self.levels.len()).filter(|place| piece.levels.is_empty() || piece.levels.contains(place)) {
            let outcome = Outcome::Missed(Miss { why: why.to_owned(), kind: None });
            self.offer(place, merit, Grade { outcome, ..Grade::default() });
        }
    }

    fn remark(&mut self, remark: &str) {
        self.remarks.push(self.shown(remark));
    }

    fn note_passed_over(&mut self, file: &str, lines: &[&Line]) {
        for run in lines.chunk_by(|one, next| one.number + 1 == next.number) {
            let more =
                if run.len() > 1 { format!(" and {}", count(run.len() - 1, "more line")) } else { String::new() };
            let note = format!("{file}:{}: passed over {}{more}", run[0].number, quoted(run[0].text.trim()));
            self.notes.push(self.shown(&note));
        }
    }

    fn shown(&self, text: &str) -> String {
        let text = plain(text);
        if self.voice.is_polite() { polite(&text).into_owned() } else { text.into_owned() }
    }
}

/// The parts between gaps of so many blank lines. A line such as `Second try` is a gap too.
fn split_at_gaps(lines: &[Line], least: usize) -> Vec<&[Line]> {
    let starts_try =
        |line: &Line| line.gap >= least || is_label(&line.text) && line.text.to_lowercase().contains("try");
    let mut parts: Vec<&[Line]> = lines.chunk_by(|_, next| !starts_try(next)).collect();
    parts.retain(|part| part.iter().any(|line| is_meant_as_orders(&line.text)));
    parts
}

/// The parts of an answer that may each be a try. In double-spaced text it takes two blank lines to part them.
fn tries(lines: &[Line]) -> impl Iterator<Item = &[Line]> {
    [1, 2].into_iter().map(|least| split_at_gaps(lines, least)).filter(|parts| parts.len() > 1).flatten()
}

/// The parts between blank lines, or the lines themselves where each holds several orders.
fn separate_answers(lines: &[Line]) -> Vec<&[Line]> {
    let has_several = |line: &Line| parse_line(&line.text).is_ok_and(|commands| commands.len() > 1);
    let mut answers = Vec::new();
    let is_double_spaced = lines.iter().skip(1).all(|line| line.gap > 0) && lines.iter().any(|line| line.gap > 1);
    for part in split_at_gaps(lines, if is_double_spaced { 2 } else { 1 }) {
        let orders = || part.chunks(1).filter(|line| is_meant_as_orders(&line[0].text));
        if orders().all(|line| has_several(&line[0])) { answers.extend(orders()) } else { answers.push(part) }
    }
    answers
}
