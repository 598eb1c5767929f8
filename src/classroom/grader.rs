//! Fills each pupil's row with the best of the attempts at each level.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::answers::{Answer, Line, cut};
use super::attempt::{Attempt, attempt};
use super::headings::Headings;
use super::tables::is_gradebook;
use super::{Column, Grade, Gradebook, Pupil};
use crate::files::{FileError, Lesson, Source, natural_key, quoted, resembles_orders};
use crate::language::Voice;
use crate::language::{count, plain, polite};
use crate::puzzle::Level;

pub struct HandedIn {
    /// Its path inside the class.
    pub name: String,
    pub source: Result<Source, FileError>,
}

pub struct Grader {
    levels: Vec<Arc<Level>>,
    headings: Headings,
    voice: Voice,
    pupils: Vec<Pupil>,
    notes: Vec<String>,
}

/// What a pupil has to show for a level, from the least to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Nothing,
    /// A file with no order in it.
    NoOrders,
    /// A miss that may have been meant for any level, with the marks that it met.
    Unlabelled(usize),
    /// A file that could not be read. It may hold the answer, so the teacher should hear of it.
    Unreadable,
    Missed(usize),
    Solved(Reverse<u32>),
}

struct Row {
    name: Option<String>,
    best: Vec<(Merit, Grade)>,
}

impl Row {
    fn offer(&mut self, place: usize, merit: Merit, grade: Grade) {
        if merit > self.best[place].0 {
            self.best[place] = (merit, grade);
        }
    }
}

impl Grader {
    pub fn new(lesson: &Lesson, voice: Voice) -> Self {
        let levels = lesson.levels.iter().cloned().map(Arc::new).collect();
        Self { levels, headings: Headings::new(lesson), voice, pupils: Vec::new(), notes: Vec::new() }
    }

    /// Marks one file or folder of the class.
    pub fn add(&mut self, entry: &str, is_folder: bool, files: impl Iterator<Item = HandedIn>) {
        let best = vec![(Merit::Nothing, Grade::NothingHandedIn); self.levels.len()];
        let mut rows = vec![Row { name: None, best: best.clone() }];
        for HandedIn { name: file, source } in files {
            let source = match source {
                Ok(source) if is_gradebook(source.text()) && !is_folder => {
                    return self.notes.push(format!("{file}: passed over, since it is a table of marks"));
                }
                Ok(source) => source,
                Err(error) => {
                    let why = format!("{file}: {}", error.message());
                    self.miss_everywhere(&mut rows[0], &file, Merit::Unreadable, &why);
                    self.notes.push(why);
                    continue;
                }
            };
            for (place, work) in cut(source.text(), &self.headings).into_iter().enumerate() {
                // The first name in each file is that of the file's or the folder's owner.
                rows.extend((place > 0).then(|| Row { name: None, best: best.clone() }));
                let last = rows.len() - 1;
                let row = &mut rows[if place > 0 { last } else { 0 }];
                row.name = row.name.take().or(work.pupil.map(str::to_owned));
                for answer in &work.answers {
                    if !answer.levels.is_empty() || answer.lines.iter().any(|(_, line)| resembles_orders(line)) {
                        self.mark(answer, &file, row);
                    } else if work.answers.len() > 1 {
                        self.note(&file, &answer.lines);
                    } else {
                        self.miss_everywhere(row, &file, Merit::NoOrders, &format!("{file}: there is no order in it"));
                    }
                }
            }
        }
        self.pupils.extend(rows.into_iter().map(|Row { name, best }| Pupil {
            name: name.unwrap_or_else(|| if is_folder { entry.to_owned() } else { stem(entry) }),
            file: entry.to_owned(),
            has_namesake: false,
            grades: best.into_iter().map(|(_, grade)| grade).collect(),
        }));
    }

    fn mark(&mut self, answer: &Answer, file: &str, row: &mut Row) {
        let is_labelled = !answer.levels.is_empty();
        let all = Vec::from_iter(0..self.levels.len());
        let attempts = self.play(&answer.lines, if is_labelled { &answer.levels } else { &all });
        let mut credited = credit(&attempts, row);
        if !is_labelled {
            answer.parts().for_each(|lines| credited.extend(credit(&self.play(lines, &all), row)));
        }
        if !credited.is_empty() {
            return self.note_all_but(&credited, file, answer);
        }
        self.note_all_but(attempts.first().map(|(_, attempt)| attempt.heeded).as_slice(), file, answer);
        let named = self.levels_named_by(file);
        for (place, attempt) in attempts {
            let grade = self.missed(&attempt.why);
            if is_labelled || named.contains(&place) {
                row.offer(place, Merit::Missed(attempt.marks), grade);
            } else if named.is_empty() {
                row.offer(place, Merit::Unlabelled(attempt.marks), grade);
            }
        }
    }

    fn play<'b>(&self, lines: &'b [Line<'b>], places: &[usize]) -> Vec<(usize, Attempt<'b>)> {
        places.iter().map(|&place| (place, attempt(&self.levels[place], lines))).collect()
    }

    fn miss_everywhere(&self, row: &mut Row, file: &str, merit: Merit, why: &str) {
        let named = self.levels_named_by(file);
        for place in (0..row.best.len()).filter(|place| named.is_empty() || named.contains(place)) {
            row.offer(place, merit, self.missed(why));
        }
    }

    /// A file called `level 2.txt` was meant for that level, though it counts for whichever it solves.
    fn levels_named_by(&self, file: &str) -> Vec<usize> {
        self.headings.read(&stem(file)).map(|heading| heading.levels).unwrap_or_default()
    }

    fn note_all_but(&mut self, heeded: &[&[Line]], file: &str, answer: &Answer) {
        let numbers: HashSet<usize> = heeded.iter().copied().flatten().map(|&(number, _)| number).collect();
        answer.lines.split(|(number, _)| numbers.contains(number)).for_each(|lines| self.note(file, lines));
    }

    fn note(&mut self, file: &str, passed_over: &[Line]) {
        if let [(number, line), more @ ..] = passed_over {
            let more = if more.is_empty() { String::new() } else { format!(" and {}", count(more.len(), "more line")) };
            self.notes.push(format!("{file}:{number}: passed over {}{more}", quoted(line.trim())));
        }
    }

    fn missed(&self, why: &str) -> Grade {
        Grade::Missed(self.shown(why))
    }

    fn shown(&self, text: &str) -> String {
        if self.voice.is_polite() { polite(&plain(text)).into_owned() } else { plain(text).into_owned() }
    }

    pub fn finish(self) -> Gradebook {
        let column = |(number, level): (usize, &Arc<Level>)| Column {
            title: if level.title.is_empty() { format!("Level {number}") } else { level.title.clone() },
            par: level.par,
        };
        let levels = (1..).zip(&self.levels).map(column).collect();
        let notes = self.notes.iter().map(|note| self.shown(note)).collect();
        let mut pupils = self.pupils;
        pupils.sort_by_cached_key(|pupil| natural_key(&pupil.name));
        for namesakes in pupils.chunk_by_mut(|one, next| one.name.to_lowercase() == next.name.to_lowercase()) {
            let are_several = namesakes.len() > 1;
            namesakes.iter_mut().for_each(|pupil| pupil.has_namesake = are_several);
        }
        Gradebook { levels, pupils, notes }
    }
}

/// Enters the attempts that solve their level, and returns the lines that they played.
fn credit<'a>(attempts: &[(usize, Attempt<'a>)], row: &mut Row) -> Vec<&'a [Line<'a>]> {
    let enter = |(place, attempt): &(usize, Attempt<'a>)| {
        let score = attempt.score?;
        row.offer(*place, Merit::Solved(Reverse(score)), Grade::Solved(score));
        Some(attempt.heeded)
    };
    attempts.iter().filter_map(enter).collect()
}

fn stem(file: &str) -> String {
    Path::new(file).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
