//! A gradebook as text, JSON, CSV and a workbook.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{Gradebook, Outcome, Pupil};
use crate::language::plain;

const FIRST_HEADING: &str = "pupil";
/// After the levels' columns, which programs find by their places.
const LAST_HEADINGS: [&str; 5] = ["solved", "at par", "total score", "helped on", "notes"];
/// Excel takes no more characters in a cell.
const LONGEST_CELL: usize = 32_000;

#[derive(Serialize)]
struct PupilJson<'a> {
    pupil: &'a str,
    levels: Vec<GradeJson<'a>>,
    solved: usize,
    at_par: usize,
    total_score: u32,
    files: &'a [String],
    notes: &'a [String],
}

#[derive(Serialize)]
struct GradeJson<'a> {
    level: &'a str,
    solved: bool,
    score: Option<u32>,
    par: Option<u32>,
    why: Option<&'a str>,
    target: Option<u32>,
    helped: bool,
}

/// A cell of a spreadsheet.
enum Cell {
    Number(u32),
    Text(String),
}

impl Cell {
    fn count(count: usize) -> Self {
        Self::Number(count.try_into().unwrap_or(u32::MAX))
    }

    fn optional(number: Option<u32>) -> Self {
        number.map_or(Self::Text(String::new()), Self::Number)
    }

    fn text(text: &str) -> Self {
        Self::Text(plain(text).into_owned())
    }
}

impl Gradebook {
    /// A table for people. Each row ends with the reasons for its misses, and the class's commonest misses follow.
    pub fn text(&self) -> String {
        let summaries: Vec<_> = (0..self.levels.len()).map(|place| self.summary(place)).collect();
        let row = |first: &str, cell: &dyn Fn(usize) -> String, last: String, aside: String| {
            let cells = (0..self.levels.len()).map(cell);
            ([first.to_owned()].into_iter().chain(cells).chain([last]).collect::<Vec<String>>(), aside)
        };
        let about_levels = |first: &str, cell: &dyn Fn(usize) -> String| row(first, cell, String::new(), String::new());
        let or_dash = |number: Option<u32>| number.map_or("-".to_owned(), |number| number.to_string());

        let title = |place: usize| plain(&self.levels[place].title).into_owned();
        let mut rows = vec![row(FIRST_HEADING, &title, "solved".to_owned(), String::new())];
        rows.push(about_levels("(par)", &|place| or_dash(self.levels[place].par)));
        if self.levels.iter().any(|level| level.target.is_some()) {
            rows.push(about_levels("(target)", &|place| or_dash(self.levels[place].target)));
        }
        for pupil in &self.pupils {
            let cell = |place: usize| pupil.grades[place].short();
            rows.push(row(&pupil.label(), &cell, pupil.solved().to_string(), self.misses(pupil)));
        }
        rows.push(about_levels("(solved)", &|place| summaries[place].solved.to_string()));

        let mut text = aligned(&rows);
        if summaries.iter().any(|summary| summary.helped > 0) {
            text += "\n* A hint gave an order away.\n";
        }
        let misses =
            summaries.iter().enumerate().filter_map(|(place, it)| Some((title(place), it.commonest_miss.as_ref()?)));
        let misses: String = misses.map(|(title, miss)| format!("  {title}: {miss}\n")).collect();
        if !misses.is_empty() {
            text += &format!("\nCommonest misses:\n{misses}");
        }
        text
    }

    /// The reasons for a pupil's misses and the remarks on the row, on one line. Neighbouring levels that have the same
    /// reason share it.
    fn misses(&self, pupil: &Pupil) -> String {
        let mut missed = Vec::new();
        for (level, grade) in self.levels.iter().zip(&pupil.grades) {
            if let Outcome::Missed(miss) = &grade.outcome
                && !pupil.remarks.contains(&miss.why)
            {
                missed.push((plain(&level.title), &miss.why));
            }
        }
        let mut reasons = Vec::new();
        for run in missed.chunk_by(|(_, one), (_, next)| one == next) {
            let titles: Vec<&str> = run.iter().map(|(title, _)| title.as_ref()).collect();
            let why = run[0].1;
            reasons.push(if run.len() == self.levels.len() {
                why.clone()
            } else {
                format!("{}: {why}", titles.join(", "))
            });
        }
        reasons.extend(pupil.remarks.iter().cloned());
        reasons.join(" | ")
    }

    /// What is written as JSON.
    pub fn json(&self) -> impl Serialize {
        let mut rows = Vec::new();
        for pupil in &self.pupils {
            let levels = self.levels.iter().zip(&pupil.grades).map(|(level, grade)| GradeJson {
                level: &level.title,
                solved: grade.score().is_some(),
                score: grade.score(),
                par: level.par,
                why: grade.why(),
                target: level.target,
                helped: grade.helped,
            });
            rows.push(PupilJson {
                pupil: &pupil.name,
                levels: levels.collect(),
                solved: pupil.solved(),
                at_par: self.at_par(pupil),
                total_score: pupil.total(),
                files: &pupil.files,
                notes: &pupil.remarks,
            });
        }
        rows
    }

    /// A row for each pupil and a column for each level, which holds the score or else the reason. Totals follow.
    pub fn csv(&self) -> String {
        let mut table = csv::Writer::from_writer(Vec::new());
        for row in self.pupil_rows() {
            let written = row.iter().map(|cell| match cell {
                Cell::Number(number) => number.to_string(),
                Cell::Text(text) => spreadsheet_text(text),
            });
            // Memory takes all that is written, and the rows are of one length.
            let _ = table.write_record(written);
        }
        String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into_owned()
    }

    /// [`Gradebook::csv`] with the BOM without which Excel garbles accents.
    pub fn csv_file(&self) -> String {
        format!("\u{FEFF}{}", self.csv())
    }

    /// An `.xlsx` file, with the columns of the CSV on one sheet and a row for each level on another.
    pub fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        fill(workbook.add_worksheet().set_name("Marks")?, &self.pupil_rows())?;
        fill(workbook.add_worksheet().set_name("Levels")?, &self.level_rows())?;
        workbook.save_to_buffer()
    }

    fn pupil_rows(&self) -> Vec<Vec<Cell>> {
        let titles = self.levels.iter().map(|level| level.title.as_str());
        let mut rows = vec![[FIRST_HEADING].into_iter().chain(titles).chain(LAST_HEADINGS).map(Cell::text).collect()];
        for pupil in &self.pupils {
            let mut row = vec![Cell::Text(pupil.label())];
            row.extend(pupil.grades.iter().map(|it| it.score().map_or_else(|| Cell::Text(it.cell()), Cell::Number)));
            row.extend([Cell::count(pupil.solved()), Cell::count(self.at_par(pupil)), Cell::Number(pupil.total())]);
            row.extend([Cell::Text(self.helped_on(pupil)), Cell::Text(pupil.remarks.join(" | "))]);
            rows.push(row);
        }
        rows
    }

    fn level_rows(&self) -> Vec<Vec<Cell>> {
        let headings = ["level", "par", "target", "limit", "solved", "at par", "helped", "commonest miss"];
        let mut rows = vec![Vec::from(headings.map(Cell::text))];
        for (place, level) in self.levels.iter().enumerate() {
            let summary = self.summary(place);
            let mut row = vec![Cell::text(&level.title)];
            row.extend([level.par, level.target, level.limit].map(Cell::optional));
            row.extend([summary.solved, summary.at_par, summary.helped].map(Cell::count));
            row.push(Cell::Text(summary.commonest_miss.unwrap_or_default()));
            rows.push(row);
        }
        rows
    }
}

/// The first column to the left and the others to the right, each row with its aside after it.
fn aligned(rows: &[(Vec<String>, String)]) -> String {
    let widest = |column: usize| rows.iter().map(|(cells, _)| cells[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].0.len()).map(widest).collect();
    let mut text = String::new();
    for (cells, aside) in rows {
        let mut line = String::new();
        for (column, (cell, width)) in cells.iter().zip(&widths).enumerate() {
            let padding = " ".repeat(width - cell.width());
            line.extend(if column == 0 { [cell, padding.as_str(), ""] } else { ["  ", &padding, cell] });
        }
        text += format!("{line}  {aside}").trim_end();
        text += "\n";
    }
    text
}

/// Text is written as text, so no cell of it can be a formula.
fn fill(sheet: &mut Worksheet, rows: &[Vec<Cell>]) -> Result<(), XlsxError> {
    let (text, heading) = (Format::new().set_num_format("@"), Format::new().set_num_format("@").set_bold());
    let mut widths = Vec::new();
    for (row, cells) in (0..).zip(rows) {
        widths.resize(cells.len(), 0);
        for ((column, cell), width) in (0..=u16::MAX).zip(cells).zip(&mut widths) {
            match cell {
                Cell::Number(number) => _ = sheet.write_number(row, column, *number)?,
                Cell::Text(words) => {
                    let words = &words[..words.floor_char_boundary(LONGEST_CELL)];
                    sheet.write_string_with_format(row, column, words, if row == 0 { &heading } else { &text })?;
                    *width = words.width().max(*width);
                }
            }
        }
    }
    for (column, width) in (0..=u16::MAX).zip(widths) {
        sheet.set_column_width(column, (width + 2).min(50) as f64)?;
    }
    sheet.set_freeze_panes(1, 1)?;
    Ok(())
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
