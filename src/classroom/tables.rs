//! A gradebook as text, JSON and CSV.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Grade, Gradebook, Pupil};
use crate::language::plain;

const FIRST_HEADING: &str = "pupil";

#[derive(Serialize)]
struct PupilJson<'a> {
    pupil: &'a str,
    levels: Vec<GradeJson<'a>>,
}

#[derive(Serialize)]
struct GradeJson<'a> {
    level: &'a str,
    solved: bool,
    score: Option<u32>,
    par: Option<u32>,
    why: Option<&'a str>,
}

impl Gradebook {
    /// A table for people. Each row ends with the reasons for its misses.
    pub fn text(&self) -> String {
        let row = |first: &str, cells: Vec<String>| [vec![first.to_owned()], cells].concat();
        let cell = |grade: &Grade| match grade {
            Grade::Solved(score) => score.to_string(),
            Grade::Missed(_) => "no".to_owned(),
            Grade::NothingHandedIn => "-".to_owned(),
        };
        let titles = self.levels.iter().map(|level| plain(&level.title).into_owned()).collect();
        let pars = self.levels.iter().map(|level| level.par.map_or("-".to_owned(), |par| par.to_string())).collect();
        let mut rows = vec![(row(FIRST_HEADING, titles), String::new()), (row("(par)", pars), String::new())];
        for pupil in &self.pupils {
            rows.push((row(&pupil.label(), pupil.grades.iter().map(cell).collect()), self.misses(pupil)));
        }
        let widest = |column: usize| rows.iter().map(|(cells, _)| cells[column].width()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..=self.levels.len()).map(widest).collect();
        let mut text = String::new();
        for (cells, misses) in &rows {
            for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
                let padding = " ".repeat(width - cell.width());
                text.extend(if column == 0 { [cell, padding.as_str(), ""] } else { ["  ", &padding, cell] });
            }
            text.extend([if misses.is_empty() { "" } else { "  " }, misses, "\n"]);
        }
        text
    }

    /// The reasons for a pupil's misses, on one line. Neighbouring levels that have the same reason share it.
    pub fn misses(&self, pupil: &Pupil) -> String {
        let grades = self.levels.iter().zip(&pupil.grades);
        let missed: Vec<_> = grades.filter(|(_, grade)| matches!(grade, Grade::Missed(_))).collect();
        let reasons = missed.chunk_by(|(_, one), (_, next)| one == next).map(|run| {
            let titles: Vec<_> = run.iter().map(|(level, _)| plain(&level.title)).collect();
            let why = run[0].1.cell();
            if run.len() == self.levels.len() { why } else { format!("{}: {why}", titles.join(", ")) }
        });
        reasons.collect::<Vec<_>>().join(" | ")
    }

    /// What is written as JSON.
    pub fn json(&self) -> impl Serialize {
        let mut rows = Vec::new();
        for pupil in &self.pupils {
            let levels = self.levels.iter().zip(&pupil.grades).map(|(level, grade)| {
                let score = grade.score();
                GradeJson { level: &level.title, solved: score.is_some(), score, par: level.par, why: grade.why() }
            });
            rows.push(PupilJson { pupil: &pupil.name, levels: levels.collect() });
        }
        rows
    }

    /// A row for each pupil and a column for each level, which holds the score or else the reason.
    pub fn csv(&self) -> String {
        let mut table = csv::Writer::from_writer(Vec::new());
        let titles = self.levels.iter().map(|level| level.title.clone()).collect();
        let rows = self.pupils.iter().map(|pupil| (pupil.label(), pupil.grades.iter().map(Grade::cell).collect()));
        for (first, cells) in std::iter::once((FIRST_HEADING.to_owned(), titles)).chain(rows) {
            // Memory takes all that is written, and the rows are of one length.
            let _ = table.write_record([vec![first], cells].concat().iter().map(|cell| spreadsheet_text(cell)));
        }
        String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into_owned()
    }

    /// [`Gradebook::csv`] with the BOM without which Excel garbles accents.
    pub fn csv_file(&self) -> String {
        format!("\u{FEFF}{}", self.csv())
    }
}

/// Whether a file in the class's folder is an earlier [`Gradebook::csv`], perhaps saved again by a spreadsheet.
pub fn is_gradebook(text: &str) -> bool {
    text.strip_prefix(FIRST_HEADING).is_some_and(|rest| rest.starts_with([',', ';']))
}

/// Text that no spreadsheet takes for a formula: an apostrophe goes before a sign that starts a cell. A cell may also
/// start after a separator within the text, since a spreadsheet set up for semicolons splits the row differently.
pub fn spreadsheet_text(text: &str) -> String {
    let starts_formula = |part: &str| {
        let opening = part.trim_start_matches(|character: char| character.is_whitespace() || character == '"');
        opening.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let text = plain(text);
    text.split_inclusive([';', ',']).flat_map(|part| [if starts_formula(part) { "'" } else { "" }, part]).collect()
}
