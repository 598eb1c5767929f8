//! The marks of a class: a row for each pupil and a column for each level.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::drill::Instruction;
use crate::language::{count, plain};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gradebook {
    /// In the lesson's order.
    pub levels: Vec<Column>,
    /// By name.
    pub pupils: Vec<Pupil>,
    /// One line each, safe to show, about what was passed over and cannot have changed a mark.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// `Level 3` for a level that has no title.
    pub title: String,
    pub par: Option<u32>,
    pub target: Option<u32>,
    pub limit: Option<u32>,
}

impl Column {
    /// Par, or else the target.
    pub fn to_beat(&self) -> Option<u32> {
        self.par.or(self.target)
    }

    /// Whether the grade is a win at par or the target, or better.
    pub fn is_matched_by(&self, grade: &Grade) -> bool {
        grade.score().zip(self.to_beat()).is_some_and(|(score, to_beat)| score <= to_beat)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// Show [`Pupil::label`].
    pub name: String,
    /// Where the work came from, by paths within the class.
    pub files: Vec<String>,
    /// What tells this pupil from another of the same name, if there is one.
    pub distinction: Option<String>,
    /// One for each level.
    pub grades: Vec<Grade>,
    /// What the teacher must know about this row: work that could not be read, or that earned nothing. Safe to show.
    pub remarks: Vec<String>,
}

impl Pupil {
    /// The name, safe to show, and different from all others.
    pub fn label(&self) -> String {
        match &self.distinction {
            Some(distinction) => plain(&format!("{} ({distinction})", self.name)).into_owned(),
            None => plain(&self.name).into_owned(),
        }
    }

    pub fn solved(&self) -> usize {
        self.grades.iter().filter(|grade| grade.score().is_some()).count()
    }

    /// The sum of the scores of the solved levels.
    pub fn total(&self) -> u32 {
        self.grades.iter().filter_map(Grade::score).fold(0, u32::saturating_add)
    }
}

/// A pupil's best answer to one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    pub outcome: Outcome,
    /// A hint gave an order away.
    pub helped: bool,
    /// The answer as far as it could be carried out, for playing it again.
    pub orders: Vec<Instruction>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// With this score.
    Solved(u32),
    Missed(Miss),
    #[default]
    NothingHandedIn,
}

impl Outcome {
    pub fn score(&self) -> Option<u32> {
        if let Self::Solved(score) = self { Some(*score) } else { None }
    }
}

/// Both texts are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// How near it came, or why it could not be marked.
    pub why: String,
    /// The part of that which several pupils may share. It is `None` unless this was surely a try at the level.
    pub kind: Option<String>,
}

impl Grade {
    pub fn score(&self) -> Option<u32> {
        self.outcome.score()
    }

    pub fn why(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Solved(_) => None,
            Outcome::Missed(miss) => Some(&miss.why),
            Outcome::NothingHandedIn => Some("nothing handed in"),
        }
    }

    /// The score, or else the reason.
    pub fn cell(&self) -> String {
        self.score().map_or_else(|| self.why().unwrap_or_default().to_owned(), |score| score.to_string())
    }

    /// The score, `no` for a miss, `?` for what could not be marked, or `-`, with a star if a hint gave an order away.
    pub fn short(&self) -> String {
        let mark = match &self.outcome {
            Outcome::Solved(score) => score.to_string(),
            Outcome::Missed(Miss { kind: None, .. }) => "?".to_owned(),
            Outcome::Missed(_) => "no".to_owned(),
            Outcome::NothingHandedIn => "-".to_owned(),
        };
        if self.helped { mark + "*" } else { mark }
    }
}

/// How the class did on one level, in numbers of pupils.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub solved: usize,
    pub at_par: usize,
    pub helped: usize,
    /// Such as `2 of 3 marks (4 pupils)`.
    pub commonest_miss: Option<String>,
}

impl Gradebook {
    pub fn summary(&self, place: usize) -> Summary {
        let mut summary = Summary::default();
        let mut misses = BTreeMap::<&str, usize>::new();
        for grade in self.pupils.iter().map(|pupil| &pupil.grades[place]) {
            summary.solved += usize::from(grade.score().is_some());
            summary.at_par += usize::from(self.levels[place].is_matched_by(grade));
            summary.helped += usize::from(grade.helped);
            if let Outcome::Missed(Miss { kind: Some(kind), .. }) = &grade.outcome {
                *misses.entry(kind).or_default() += 1;
            }
        }
        let commonest = misses.into_iter().min_by_key(|&(_, pupils)| Reverse(pupils));
        summary.commonest_miss = commonest.map(|(kind, pupils)| format!("{kind} ({})", count(pupils, "pupil")));
        summary
    }

    /// How many levels the pupil won at par or the target.
    pub fn at_par(&self, pupil: &Pupil) -> usize {
        self.levels.iter().zip(&pupil.grades).filter(|(level, grade)| level.is_matched_by(grade)).count()
    }

    /// The titles of the levels on which a hint gave the pupil an order.
    pub fn helped_on(&self, pupil: &Pupil) -> String {
        let helped = self.levels.iter().zip(&pupil.grades).filter(|(_, grade)| grade.helped);
        helped.map(|(level, _)| plain(&level.title)).collect::<Vec<_>>().join(", ")
    }
}
