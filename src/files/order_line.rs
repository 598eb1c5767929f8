//! The line of JSON that reports an order, in `orders --format json` and in the window's trace.

use std::io::{self, BufWriter, Write};

use serde::{Serialize, Serializer};

use crate::drill::{Facing, Field, Rank, Soldier, StandingOrder};

#[derive(Clone, Copy, Debug)]
pub struct OrderLine<'a> {
    /// The canonical wording, or that of an edit, `undo`, `redo` or `restart`.
    pub order: Option<&'a str>,
    pub obeyed: usize,
    pub solved: bool,
    pub score: u32,
    /// One for each squad.
    pub fields: &'a [&'a Field],
    /// Above this many, `count` stands in for `soldiers`.
    pub most_soldiers: Option<usize>,
}

#[derive(Serialize)]
struct Line<'a> {
    order: Option<&'a str>,
    obeyed: usize,
    rows: u16,
    columns: u16,
    solved: bool,
    score: u32,
    #[serde(flatten)]
    first: Men<'a>,
    /// Only where there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    squads: Vec<Squad<'a>>,
}

#[derive(Serialize)]
struct Squad<'a> {
    rows: u16,
    columns: u16,
    #[serde(flatten)]
    men: Men<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Men<'a> {
    Soldiers(Soldiers<'a>),
    Count(usize),
}

/// Written a soldier at a time: a million of them are 70 MB of JSON.
struct Soldiers<'a>(&'a [Soldier]);

#[derive(Serialize)]
struct Member {
    row: u16,
    column: u16,
    facing: Facing,
    rank: Rank,
    frozen: bool,
    /// The canonical wording of his turn at a wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<String>,
}

impl Serialize for Soldiers<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&Soldier { cell, facing, rank, frozen, standing, .. }| Member {
            row: cell.row,
            column: cell.column,
            facing,
            rank,
            frozen,
            standing: (standing != StandingOrder::Halt).then(|| standing.to_string()),
        }))
    }
}

impl OrderLine<'_> {
    fn squad<'a>(&self, field: &'a Field) -> Squad<'a> {
        let soldiers = field.soldiers();
        let are_listed = self.most_soldiers.is_none_or(|most| soldiers.len() <= most);
        let men = if are_listed { Men::Soldiers(Soldiers(soldiers)) } else { Men::Count(soldiers.len()) };
        Squad { rows: field.size().rows(), columns: field.size().columns(), men }
    }

    /// Writes the line and its line break, in large pieces. It does not flush `out`.
    pub fn write(&self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        let first = self.squad(self.fields[0]);
        let several = if self.fields.len() > 1 { self.fields } else { &[] };
        let line = Line {
            order: self.order,
            obeyed: self.obeyed,
            rows: first.rows,
            columns: first.columns,
            solved: self.solved,
            score: self.score,
            first: first.men,
            squads: several.iter().map(|field| self.squad(field)).collect(),
        };
        let mut out = BufWriter::with_capacity(1 << 16, out);
        serde_json::to_writer(&mut out, &line)?;
        out.write_all(b"\n")?;
        out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
    }
}
