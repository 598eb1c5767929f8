//! Puts a class's work into rows, one for each pupil.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::class::{Class, Paper};
use super::formats::Content;
use super::forms::{holds_marks, works_in};
use super::headings::{Headings, Target};
use super::owners::{Key, owners, stem};
use super::row::{Marker, Piece};
use super::script::Work;
use super::words::{letters, name_key};
use super::{Column, Gradebook, Pupil};
use crate::files::{Lesson, natural_key};
use crate::language::{Voice, plain};
use crate::puzzle::Level;

struct Row {
    name: String,
    /// Of the profile or the account that the work came from.
    mark: Option<String>,
    pieces: Vec<Piece>,
}

impl Class {
    /// `progress` is told how many pupils of how many have been marked. If it breaks, the rest are left out.
    pub fn mark(
        &self,
        lesson: &Lesson,
        voice: Voice,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Gradebook {
        let levels: Vec<Arc<Level>> = lesson.levels.iter().cloned().map(Arc::new).collect();
        let mut book = Gradebook { levels: (1..).zip(&lesson.levels).map(column).collect(), ..Gradebook::default() };
        let rows = self.rows(lesson, &mut book.notes);
        let mut by_mark = HashMap::<&str, Vec<&str>>::new();
        for row in &rows {
            if let Some(mark) = &row.mark {
                by_mark.entry(mark).or_default().push(&row.name);
            }
        }
        for (done, row) in rows.iter().enumerate() {
            if progress(done, rows.len()).is_break() {
                break;
            }
            let mut pupil = Marker::new(&levels, &row.name, voice, &mut book.notes).mark(&row.pieces);
            let sharers = row.mark.as_deref().and_then(|mark| by_mark.get(mark));
            if let Some(other) = sharers.and_then(|names| names.iter().find(|name| **name != row.name)) {
                pupil.remarks.push(format!("it comes from the same profile as the work of {}", plain(other)));
            }
            book.pupils.push(pupil);
        }
        book.pupils.sort_by_cached_key(|pupil| natural_key(&pupil.name));
        tell_namesakes_apart(&mut book.pupils);
        book
    }

    fn rows(&self, lesson: &Lesson, notes: &mut Vec<String>) -> Vec<Row> {
        let headings = Headings::new(lesson);
        let (mut rows, mut places) = (Vec::new(), HashMap::<Key, usize>::new());
        for (delivery, papers) in self.deliveries.iter().enumerate() {
            let mut read = Vec::new();
            for paper in papers.iter() {
                match &paper.content {
                    Ok(content) if holds_marks(content) => {
                        notes.push(format!("{}: passed over, since it is a table of marks", plain(&paper.name())));
                    }
                    Ok(content) => read.push((paper, works_in(content, &headings))),
                    Err(cause) => read.push((paper, vec![Work { doubt: Some(cause.clone()), ..Work::default() }])),
                }
            }
            let owners = owners(delivery, &read, &lesson.title, &headings);
            for ((paper, works), owners) in read.into_iter().zip(owners) {
                let mut guess = match &paper.content {
                    Ok(Content::Text { guess, .. }) => guess.clone(),
                    _ => None,
                };
                let named = level_named_by(paper, &headings);
                for (mut work, owner) in works.into_iter().zip(owners) {
                    settle_targets(&mut work, named.as_ref(), lesson);
                    let place = *places.entry(owner.key).or_insert(rows.len());
                    if place == rows.len() {
                        rows.push(Row { name: owner.name, mark: work.mark.clone(), pieces: Vec::new() });
                    }
                    let levels = named.as_ref().map(|target| target.places().to_vec()).unwrap_or_default();
                    rows[place].pieces.push(Piece { file: paper.name(), levels, guess: guess.take(), work });
                }
            }
        }
        rows
    }
}

fn column((number, level): (usize, &Level)) -> Column {
    let title = if level.title.is_empty() { format!("Level {number}") } else { level.title.clone() };
    Column { title, par: level.par, target: level.target, limit: level.limit }
}

/// A file or folder called `level 2` heads what is in it. A lesson of one level may bear that level's title.
fn level_named_by(paper: &Paper, headings: &Headings) -> Option<Target> {
    let mut names = paper.path.iter().rev().map(|part| part.rsplit("_assignsubmission_file_").next().unwrap_or(part));
    names.find_map(|name| headings.mentioned_in(stem(name)).filter(|target| !target.places().is_empty()))
}

fn settle_targets(work: &mut Work, named_by_file: Option<&Target>, lesson: &Lesson) {
    let other_lesson = work.lesson.as_ref().filter(|title| letters(title) != letters(&lesson.title));
    for answer in &mut work.answers {
        match (&answer.target, named_by_file, other_lesson) {
            (Target::Unheaded, Some(named), _) => answer.target = named.clone(),
            (Target::Numbered(place), _, Some(title)) => {
                answer.target = Target::Foreign(format!("Level {} of {title}", place + 1));
            }
            _ => {}
        }
    }
}

/// By their files, or else by a count.
fn tell_namesakes_apart(pupils: &mut [Pupil]) {
    for namesakes in pupils.chunk_by_mut(|one, next| name_key(&one.name) == name_key(&next.name)) {
        if namesakes.len() == 1 {
            continue;
        }
        let mut files: Vec<&String> = namesakes.iter().map(|pupil| &pupil.files[0]).collect();
        files.sort();
        files.dedup();
        let files_differ = files.len() == namesakes.len();
        for (number, pupil) in (1..).zip(namesakes) {
            let file = &pupil.files[0];
            pupil.distinction = Some(if files_differ { file.clone() } else { format!("{file}, {number}") });
        }
    }
}
