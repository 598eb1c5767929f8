//! Reads a table, such as the answers to a form, as the work of the pupils in its rows.

use std::collections::BTreeMap;

use super::formats::{Content, Table, separated};
use super::headings::{Headings, Target};
use super::script::{Work, cut, name_in};
use super::words::{is_answer_word, looks_like_a_name, tidy_name, words};
use crate::files::{is_line_of_orders, resembles_orders};

/// The row of headings is looked for among so many, since a title may stand above it.
const TOP_ROWS: usize = 8;
const SEPARATORS: [u8; 3] = [b'\t', b',', b';'];
/// Enough of a text to tell whether it is a table.
const SAMPLE_BYTES: usize = 1 << 18;

type Cells = BTreeMap<usize, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Column {
    /// A whole name, or a part of one.
    Name,
    /// An e-mail address or a login.
    Account,
    /// Each cell says which level its row answers.
    WhichLevel,
    Answers(Target),
}

/// All the work in a file. It is never empty.
pub fn works_in(content: &Content, headings: &Headings) -> Vec<Work> {
    let works = match content {
        Content::Text { text, .. } => match table_in(text, headings) {
            Some(table) => read_table(&table, headings),
            None => cut(text, headings),
        },
        Content::Tables(sheets) => {
            let mut works: Vec<Work> = sheets.iter().flat_map(|table| read_table(table, headings)).collect();
            works.retain(|work| work.signed.is_some() || work.listed.is_some() || work.has_orders());
            doubt_the_nameless(&mut works, "a sheet has answers and no name");
            works
        }
        Content::EmptyFolder => Vec::new(),
    };
    if works.is_empty() { vec![Work::default()] } else { works }
}

/// Whether it is an earlier result of marking, in any of its formats, perhaps saved again by a spreadsheet.
pub fn holds_marks(content: &Content) -> bool {
    let has_no_orders = |table: &Table| {
        let Some(((_, top), rows)) = table.split_first() else { return false };
        let mut marks = rows.iter().flat_map(|(_, cells)| cells.values().skip(1));
        top.len() > 1 && top.get(&0).is_some_and(|first| first == "pupil") && !marks.any(|it| holds_orders(it))
    };
    match content {
        Content::Text { text, .. } => {
            text.starts_with("[{\"pupil\":")
                || text.starts_with("pupil  ") && text.contains("\n(par)  ")
                || text.starts_with("pupil") && SEPARATORS.iter().any(|&it| has_no_orders(&separated(text, it)))
        }
        Content::Tables(sheets) => sheets.first().is_some_and(has_no_orders),
        Content::EmptyFolder => false,
    }
}

fn holds_orders(cell: &str) -> bool {
    cell.lines().any(is_line_of_orders)
}

/// A text is a table if it has a row of headings, or a quoted cell of several lines.
fn table_in(text: &str, headings: &Headings) -> Option<Table> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let samples = SEPARATORS.map(|separator| (separator, separated(sample, separator)));
    let with_headings = samples.iter().find(|(_, table)| find_columns(table, headings).is_some());
    // One stray quote would make a single cell of all that follows it.
    let has_long_cell = |(_, table): &&(u8, Table)| {
        let mut cells = table.iter().flat_map(|(_, cells)| cells.values());
        cells.any(|cell| cell.trim().contains('\n') && sample.contains(&format!("\"{}\"", cell.replace('"', "\"\""))))
    };
    let (separator, _) = with_headings.or_else(|| samples.iter().find(has_long_cell))?;
    Some(separated(text, *separator))
}

fn column_of(heading: &str, headings: &Headings) -> Column {
    const NOT_THE_PUPILS: [&str; 8] = ["file", "teacher", "class", "school", "routine", "level", "lesson", "group"];
    let words = words(heading);
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
    let is_only = |wanted: &[&str]| words.len() == 1 && has(wanted);
    if let Some(target) = headings.mentioned_in(heading) {
        Column::Answers(target)
    } else if has(&["email", "mail", "username", "user", "login"]) {
        Column::Account
    } else if has(&["name", "surname", "forename", "firstname", "lastname"]) && !has(&NOT_THE_PUPILS)
        || is_only(&["pupil", "student", "learner", "who"])
    {
        Column::Name
    } else if is_only(&["level", "question", "title", "task"]) {
        Column::WhichLevel
    } else if words.iter().any(|word| is_answer_word(word)) {
        Column::Answers(Target::Unheaded)
    } else {
        Column::Answers(Target::Foreign(heading.trim().to_owned()))
    }
}

/// The place of the row of headings, and what each column holds.
fn find_columns(table: &Table, headings: &Headings) -> Option<(usize, BTreeMap<usize, Column>)> {
    for (place, (_, cells)) in table.iter().enumerate().take(TOP_ROWS) {
        let is_work = |cell: &String| name_in(cell).is_some() || holds_orders(cell) && headings.read(cell).is_none();
        if cells.values().any(is_work) {
            return None;
        }
        let columns: BTreeMap<usize, Column> = cells.iter().map(|(&at, it)| (at, column_of(it, headings))).collect();
        let count = |wanted: fn(&Column) -> bool| columns.values().filter(|column| wanted(column)).count();
        let keys = count(|column| !matches!(column, Column::Answers(_)));
        let levels = count(|column| matches!(column, Column::Answers(target) if !target.places().is_empty()));
        // `Name<tab>Ann` and `Level 1, my best` are no headings, since no orders stand under their second cells.
        let has_orders_under = |&at: &usize| {
            let mut under = table[place + 1..].iter().filter_map(|(_, cells)| cells.get(&at));
            under.any(|cell| holds_orders(cell) || cell.lines().any(|line| name_in(line).is_some()))
        };
        let first = columns.keys().next()?;
        let is_first_a_key = !matches!(columns[first], Column::Answers(_));
        let has_answers = columns.keys().skip(1).any(has_orders_under) && !(is_first_a_key && has_orders_under(first));
        let starts_with_level = matches!(&columns[first], Column::Answers(target) if !target.places().is_empty());
        let is_worksheet = table[place + 1..].iter().any(|(_, cells)| {
            is_first_a_key
                && columns[first] != Column::WhichLevel
                && cells.get(first).is_some_and(|it| headings.read(it).is_some())
        });
        let is_sure = keys > 0 && levels > 0 || levels > 1 && !has_orders_in_headings(cells, headings);
        if columns.len() > 1 && (is_sure || has_answers && keys + levels > 0 && !starts_with_level && !is_worksheet) {
            return Some((place, columns));
        }
    }
    None
}

fn has_orders_in_headings(cells: &Cells, headings: &Headings) -> bool {
    cells.values().filter_map(|cell| headings.read(cell)).any(|heading| resembles_orders(&heading.rest))
}

fn read_table(table: &Table, headings: &Headings) -> Vec<Work> {
    let Some((top, columns)) = find_columns(table, headings) else { return read_bare_table(table, headings) };
    let mut works = Vec::new();
    for (_, cells) in &table[top + 1..] {
        works.extend(read_row(cells, &columns, headings));
    }
    let has = |wanted: Column| columns.values().any(|column| *column == wanted);
    let is_nameless = |work: &Work| work.signed.is_none() && work.listed.is_none();
    if has(Column::WhichLevel) && !has(Column::Name) && works.iter().all(is_nameless) {
        // One pupil's own table, with a row for each level.
        return vec![Work { answers: works.into_iter().flat_map(|work| work.answers).collect(), ..Work::default() }];
    }
    works.retain(|work| !is_nameless(work) || work.has_orders());
    doubt_the_nameless(&mut works, "a row has answers and no name");
    works
}

fn doubt_the_nameless(works: &mut [Work], doubt: &str) {
    if works.len() > 1 {
        for work in works.iter_mut().filter(|work| work.signed.is_none() && work.listed.is_none()) {
            work.doubt.get_or_insert_with(|| doubt.to_owned());
        }
    }
}

fn read_row(cells: &Cells, columns: &BTreeMap<usize, Column>, headings: &Headings) -> Vec<Work> {
    let of_kind = |wanted: Column| cells.iter().filter(move |(at, _)| columns.get(at) == Some(&wanted)).map(|it| it.1);
    let mut names: Vec<String> = of_kind(Column::Name).map(|name| tidy_name(name)).collect();
    names.dedup();
    let account = of_kind(Column::Account).map(|it| tidy_name(it)).find(|it| it != "anonymous");
    let which = of_kind(Column::WhichLevel).next().map(|level| {
        let heading = headings.read(level).or_else(|| headings.read(&format!("Level {level}")));
        heading.map_or_else(|| Target::Foreign(level.trim().to_owned()), |heading| heading.target)
    });

    let (mut own, mut signed, mut others) = (Work::default(), Vec::<Work>::new(), Vec::new());
    for (at, cell) in cells {
        let target = match columns.get(at) {
            Some(Column::Answers(target)) if target.places().is_empty() => which.as_ref().unwrap_or(target),
            Some(Column::Answers(target)) => target,
            Some(_) => continue,
            None => &Target::Unheaded,
        };
        let is_aside = matches!(columns.get(at), Some(Column::Answers(Target::Foreign(_))) | None);
        for mut work in cut(cell, headings) {
            if is_aside && work.signed.is_none() && !holds_orders(cell) && !work.answers.iter().any(is_headed) {
                others.push(cell.trim());
                continue;
            }
            for answer in work.answers.iter_mut().filter(|answer| answer.target == Target::Unheaded) {
                answer.target = target.clone();
            }
            if work.signed.is_some() || work.doubt.is_some() {
                signed.push(work)
            } else {
                own.answers.extend(work.answers)
            }
        }
    }
    // A form in another language has no heading that is known to mean a name.
    others.retain(|cell| looks_like_a_name(cell));
    if let ([only], false) = (&others[..], columns.values().any(|column| *column == Column::Name)) {
        names.push(tidy_name(only));
    }
    if signed.is_empty() || own.has_orders() {
        signed.push(own);
    }
    let listed = Some(names.join(" ")).filter(|name| !name.is_empty()).or_else(|| account.clone());
    for work in &mut signed {
        work.listed.clone_from(&listed);
        work.mark = work.mark.take().or_else(|| account.as_ref().map(|it| it.to_lowercase()));
    }
    signed
}

fn is_headed(answer: &super::script::Answer) -> bool {
    answer.target != Target::Unheaded
}

/// With no headings, it is cells that were copied from a form's answers, or else one pupil's lines.
fn read_bare_table(table: &Table, headings: &Headings) -> Vec<Work> {
    let is_whole_answer = |cell: &String| cell.trim().contains('\n');
    let is_level =
        |cells: &Cells| cells.len() > 1 && cells.values().next().is_some_and(|it| headings.read(it).is_some());
    let has_long_cells = table.iter().any(|(_, cells)| cells.values().any(is_whole_answer));
    if !has_long_cells || table.iter().any(|(_, cells)| is_level(cells)) {
        let (mut text, mut lines) = (String::new(), 0);
        for (number, cells) in table {
            let row: Vec<&str> = cells.values().map(String::as_str).collect();
            text += if *number > lines + 1 { "\n" } else { "" };
            text += &(row.join("\t") + "\n");
            lines = *number;
        }
        return cut(&text, headings);
    }
    let mut works = Vec::new();
    for (_, cells) in table {
        works.extend(read_row(cells, &BTreeMap::new(), headings));
    }
    works.retain(|work| work.signed.is_some() || work.has_orders());
    doubt_the_nameless(&mut works, "a cell has answers and no name");
    works
}
