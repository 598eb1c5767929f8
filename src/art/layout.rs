//! Sets several fields side by side so that they are as large as the room allows. It knows no unit: the window gives
//! pixels, and the film cells.

use crate::drill::Size;

/// A short field's cells are doubled, trebled and so on for as long as the longest field stays this many times as long.
/// Otherwise all have cells of one size, so that their lengths can be compared.
const MOST_DWARFED: f32 = 4.0;

/// Where one field lies, from the top left corner of the whole layout and not counting its own margin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub left: f32,
    pub top: f32,
    /// The side of its cells.
    pub cell: f32,
}

#[derive(Clone, Copy, Debug)]
struct Shape {
    /// In the layout's cells.
    width: f32,
    height: f32,
    /// The layout's cells to one of its own.
    magnified: f32,
}

/// Fields in reading order, broken into rows.
#[derive(Clone, Debug)]
pub struct Layout {
    rows: Vec<Vec<Shape>>,
    cell: f32,
}

impl Layout {
    /// Tries every way to break the list into rows. Each field needs `margin` across and down besides its cells.
    pub fn best(sizes: &[Size], room: [f32; 2], margin: [f32; 2]) -> Self {
        let longest = |size: &Size| f32::from(size.rows().max(size.columns()));
        let longest_of_all = sizes.iter().map(longest).fold(1.0, f32::max);
        let shape = |size: &Size| {
            let magnified = (longest_of_all / MOST_DWARFED / longest(size)).floor().max(1.0);
            let [width, height] = [size.columns(), size.rows()].map(|lines| f32::from(lines) * magnified);
            Shape { width, height, magnified }
        };
        let shapes: Vec<Shape> = sizes.iter().map(shape).collect();

        let mut best = Self { rows: Vec::new(), cell: f32::MIN };
        for breaks in 0..1_u32 << shapes.len().saturating_sub(1) {
            let rows = broken(&shapes, breaks);
            let candidate = Self { cell: largest_cell(&rows, room, margin), rows };
            if candidate.cell > best.cell || candidate.cell == best.cell && candidate.untidiness() < best.untidiness() {
                best = candidate;
            }
        }
        best
    }

    /// The largest cell with which it fits.
    pub fn cell(&self) -> f32 {
        self.cell.max(0.0)
    }

    /// The most fields in a row, and the number of rows.
    pub fn counts(&self) -> [usize; 2] {
        [self.rows.iter().map(Vec::len).max().unwrap_or(0), self.rows.len()]
    }

    /// Each field's place with cells of this size, and `gap` between neighbours. Rows start at the same edge.
    pub fn plots(&self, cell: f32, gap: [f32; 2]) -> Vec<Plot> {
        let (mut plots, mut top) = (Vec::new(), 0.0);
        for row in &self.rows {
            let mut left = 0.0;
            for shape in row {
                plots.push(Plot { left, top, cell: cell * shape.magnified });
                left += shape.width * cell + gap[0];
            }
            top += height_of(row) * cell + gap[1];
        }
        plots
    }

    /// The width and height that those plots take.
    pub fn extent(&self, cell: f32, gap: [f32; 2]) -> [f32; 2] {
        let widths = self.rows.iter().map(|row| width_of(row) * cell + (row.len() - 1) as f32 * gap[0]);
        let height: f32 = self.rows.iter().map(|row| height_of(row) * cell + gap[1]).sum();
        [widths.fold(0.0, f32::max), height - gap[1]]
    }

    /// Between layouts of one size, the better is nearer to a full grid, has fewer rows, and has its short row last.
    fn untidiness(&self) -> (usize, usize, usize) {
        let [across, down] = self.counts();
        (across * down, down, self.rows.last().map_or(0, Vec::len))
    }
}

/// Each bit of `breaks` says whether a row ends after that field.
fn broken(shapes: &[Shape], breaks: u32) -> Vec<Vec<Shape>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    for (place, &shape) in shapes.iter().enumerate() {
        row.push(shape);
        if breaks >> place & 1 == 1 || place + 1 == shapes.len() {
            rows.push(std::mem::take(&mut row));
        }
    }
    rows
}

fn largest_cell(rows: &[Vec<Shape>], room: [f32; 2], margin: [f32; 2]) -> f32 {
    let down = (room[1] - rows.len() as f32 * margin[1]) / rows.iter().map(|row| height_of(row)).sum::<f32>();
    let across = rows.iter().map(|row| (room[0] - row.len() as f32 * margin[0]) / width_of(row));
    across.fold(down, f32::min)
}

fn width_of(row: &[Shape]) -> f32 {
    row.iter().map(|shape| shape.width).sum()
}

fn height_of(row: &[Shape]) -> f32 {
    row.iter().map(|shape| shape.height).fold(0.0, f32::max)
}
