//! A field in words, for a player who cannot see it.
//!
//! Cells are told by `x` and `y`, from 1 at the north-west corner. "Row" and "column" are kept for the lines that
//! orders address, and a name such as `C2` would sound like the shorthand for one.

use super::{count, grouped};
use crate::drill::{Axis, Cell, Facing, Field, Formation, Rank, StandingOrder};

/// Men, marks or ground of one kind that would take more spans than this, such as `3` or `5 to 7`, are summed up.
const MOST_SPANS: usize = 100;

/// One mark of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkToTell {
    pub cell: Cell,
    pub facing: Option<Facing>,
    pub rank: Option<Rank>,
    pub is_met: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// What an order can change: the men, whether the gates are open, and how many marks are met.
    Short,
    /// The size, the ground and the marks as well.
    Full,
}

/// Whole sentences on one line. The `goal` is in reading order.
pub fn field_in_words(field: &Field, goal: Option<&[MarkToTell]>, detail: Detail) -> String {
    let (ground, is_full) = (field.ground(), detail == Detail::Full);
    let mut sentences = Vec::new();
    if is_full {
        let (width, height) = (field.size().columns(), field.size().rows());
        sentences.push(format!("The field runs east from x 1 to {width}, and south from y 1 to {height}"));
    }
    sentences.extend(men(field, detail));
    if is_full {
        let kinds = [
            (ground.sandbags(), "sandbag"),
            (ground.plates(), "plate"),
            (ground.gates(), "gate"),
            (ground.tents(), "tent"),
        ];
        for (cells, noun) in kinds.into_iter().filter(|(cells, _)| !cells.is_empty()) {
            sentences.push(count(cells.len(), noun));
            sentences.extend(places(cells.iter().map(|&cell| (cell, Traits::default())), None));
        }
    }
    if !ground.gates().is_empty() {
        sentences.push(format!("Gates {}", if field.gates_open() { "open" } else { "shut" }));
    }
    if let Some(goal) = goal {
        sentences.extend(marks(goal, field.soldiers().len(), detail));
    }
    sentences.join(". ") + "."
}

fn men(field: &Field, detail: Detail) -> Vec<String> {
    let men = field.soldiers().iter().map(|soldier| {
        let (rank, facing) = (Some(soldier.rank), Some(soldier.facing));
        (soldier.cell, Traits { rank, facing, frozen: soldier.frozen, standing: soldier.standing, is_met: false })
    });
    let Some(shared) = men.clone().map(|(_, traits)| traits).reduce(Traits::shared_with) else {
        return vec!["Nobody is on the field".into()];
    };
    let who = count(field.soldiers().len(), shared.rank.map_or("soldier", Rank::name));
    let mut sentences = vec![who + &Traits { rank: None, ..shared }.words()];
    let formation = field.formation();
    sentences.extend(places(men.map(|(cell, traits)| (cell, traits.without(shared))), Some(&formation)));
    if detail == Detail::Full {
        let mut columns = Vec::new();
        for x in (0..field.size().columns()).filter(|&x| formation.number(Axis::Column, x).is_some()) {
            add_to_spans(&mut columns, x);
        }
        let at = if columns.len() > MOST_SPANS { String::new() } else { format!(", at x {}", listed(&columns)) };
        sentences.push(count(formation.count(Axis::Column).into(), "column") + &at);
    }
    sentences
}

fn marks(goal: &[MarkToTell], soldiers: usize, detail: Detail) -> Vec<String> {
    let met = goal.iter().filter(|mark| mark.is_met).count();
    let mut sentences = vec![format!("{} of {} met", grouped(met), count(goal.len(), "mark"))];
    if soldiers > goal.len() {
        sentences.push(format!("{} too many", count(soldiers - goal.len(), "soldier")));
    }
    if detail == Detail::Short {
        return sentences;
    }
    let marks = goal
        .iter()
        .map(|&MarkToTell { cell, facing, rank, is_met }| (cell, Traits { rank, facing, is_met, ..Traits::default() }));
    if let Some(shared) = marks.clone().map(|(_, traits)| traits).reduce(Traits::shared_with) {
        let who = shared.rank.map_or("soldier", Rank::name);
        sentences.push(format!("Each mark asks for a {who}{}", Traits { rank: None, is_met: false, ..shared }.words()));
        sentences.extend(places(marks.map(|(cell, traits)| (cell, traits.without(shared))), None));
    }
    sentences
}

/// What is worth saying of whatever is on a cell. The default says nothing.
#[derive(Clone, Copy, Default, PartialEq)]
struct Traits {
    rank: Option<Rank>,
    facing: Option<Facing>,
    frozen: bool,
    standing: StandingOrder,
    is_met: bool,
}

impl Traits {
    fn shared_with(self, other: Self) -> Self {
        self.keeping(other, true)
    }

    fn without(self, shared: Self) -> Self {
        self.keeping(shared, false)
    }

    /// Those traits that are the same as the other's, or else those that differ.
    fn keeping(self, other: Self, same: bool) -> Self {
        fn kept<T: PartialEq + Default>(mine: T, theirs: T, same: bool) -> T {
            if (mine == theirs) == same { mine } else { T::default() }
        }
        Self {
            rank: kept(self.rank, other.rank, same),
            facing: kept(self.facing, other.facing, same),
            frozen: kept(self.frozen, other.frozen, same),
            standing: kept(self.standing, other.standing, same),
            is_met: kept(self.is_met, other.is_met, same),
        }
    }

    /// Each trait follows a comma, so that the whole can follow a noun or a place.
    fn words(self) -> String {
        let words = [
            self.rank.map(|rank| rank.name().to_owned()),
            self.facing.map(|facing| format!("facing {}", facing.name())),
            self.frozen.then(|| "frozen".to_owned()),
            (self.standing != StandingOrder::Halt).then(|| format!("will {} at a wall", self.standing.deed())),
            self.is_met.then(|| "met".to_owned()),
        ];
        words.into_iter().flatten().map(|word| format!(", {word}")).collect()
    }
}

/// Neighbouring lines of the field, counted from 0, with both ends included.
#[derive(Clone, Copy, PartialEq)]
struct Span {
    first: u16,
    last: u16,
}

impl Span {
    fn words(self) -> String {
        let (first, last) = (self.first + 1, self.last + 1);
        if first == last { first.to_string() } else { format!("{first} to {last}") }
    }
}

/// `line` lies beyond all the spans.
fn add_to_spans(spans: &mut Vec<Span>, line: u16) {
    match spans.last_mut() {
        Some(span) if span.last + 1 == line => span.last = line,
        _ => spans.push(Span { first: line, last: line }),
    }
}

/// `1, 3 and 5 to 7`.
fn listed(spans: &[Span]) -> String {
    let words: Vec<String> = spans.iter().map(|span| span.words()).collect();
    match &words[..] {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => words.concat(),
    }
}

/// Neighbouring lines that hold the same things in the same places.
struct Band {
    y: Span,
    groups: Vec<(Traits, Vec<Span>)>,
}

/// `None` as soon as they come to more than [`MOST_SPANS`].
fn bands(things: impl Iterator<Item = (Cell, Traits)>) -> Option<Vec<Band>> {
    let (mut things, mut bands, mut spans) = (things.peekable(), Vec::<Band>::new(), 0);
    while let Some(&(Cell { row: y, .. }, _)) = things.peek() {
        let mut groups: Vec<(Traits, Vec<Span>)> = Vec::new();
        while let Some((cell, traits)) = things.next_if(|(cell, _)| cell.row == y) {
            match groups.iter_mut().find(|group| group.0 == traits) {
                Some((_, spans)) => add_to_spans(spans, cell.column),
                None => groups.push((traits, vec![Span { first: cell.column, last: cell.column }])),
            }
        }
        match bands.last_mut() {
            Some(band) if band.y.last + 1 == y && band.groups == groups => band.y.last = y,
            _ => {
                spans += groups.iter().map(|(_, spans)| spans.len()).sum::<usize>();
                bands.push(Band { y: Span { first: y, last: y }, groups });
            }
        }
        if spans > MOST_SPANS {
            return None;
        }
    }
    Some(bands)
}

/// A sentence for each band, which for men starts with its rows in the `formation`. Things come in reading order.
fn places(things: impl Iterator<Item = (Cell, Traits)> + Clone, formation: Option<&Formation>) -> Vec<String> {
    let Some(bands) = bands(things.clone()) else { return vec![extent(things.map(|(cell, _)| cell))] };
    let sentence = |band: &Band| {
        let row = |y| formation.and_then(|formation| formation.number(Axis::Row, y));
        let opening = match row(band.y.first).zip(row(band.y.last)) {
            Some((first, last)) if first == last => format!("Row {first} at"),
            Some((first, last)) => format!("Rows {first} to {last} at"),
            None => "At".to_owned(),
        };
        let groups: Vec<String> =
            band.groups.iter().map(|(traits, spans)| format!("x {}{}", listed(spans), traits.words())).collect();
        format!("{opening} y {}: {}", band.y.words(), groups.join("; "))
    };
    bands.iter().map(sentence).collect()
}

fn extent(cells: impl Iterator<Item = Cell>) -> String {
    let [mut x, mut y] = [Span { first: u16::MAX, last: 0 }; 2];
    for cell in cells {
        x = Span { first: x.first.min(cell.column), last: x.last.max(cell.column) };
        y = Span { first: y.first.min(cell.row), last: y.last.max(cell.row) };
    }
    format!("Too many to list, within x {} and y {}", x.words(), y.words())
}
