//! The parade ground: its cells, its size and what each cell is made of.

use super::Facing;

/// The most rows, and the most columns, that a field may have.
pub const MAX_SIDE: u16 = 2048;

/// A place on the field, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: u16,
    pub column: u16,
}

impl Cell {
    pub const fn new(row: u16, column: u16) -> Self {
        Self { row, column }
    }
}

/// The extent of a field: from 1 × 1 to [`MAX_SIDE`] each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u16,
    columns: u16,
}

impl Size {
    /// `None` if a side is 0 or over [`MAX_SIDE`].
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let side = |length: usize| u16::try_from(length).ok().filter(|length| (1..=MAX_SIDE).contains(length));
        Some(Self { rows: side(rows)?, columns: side(columns)? })
    }

    /// The allowed size nearest to the one asked for.
    pub fn clamped(rows: u16, columns: u16) -> Self {
        Self { rows: rows.clamp(1, MAX_SIDE), columns: columns.clamp(1, MAX_SIDE) }
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn columns(self) -> u16 {
        self.columns
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// The cell's place in reading order.
    #[inline]
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell { row, column }))
    }

    /// The cell that lies `steps` ahead, or `None` off the field.
    #[inline]
    pub fn ahead(self, cell: Cell, facing: Facing, steps: u16) -> Option<Cell> {
        let (down, right) = facing.offset();
        let moved = |from: u16, by: i32| u16::try_from(i32::from(from) + by * i32::from(steps)).ok();
        Some(Cell { row: moved(cell.row, down)?, column: moved(cell.column, right)? }).filter(|&to| self.contains(to))
    }
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Terrain {
    #[default]
    Open,
    Sandbag,
    /// Every gate is open while any soldier stands on any plate.
    Plate,
    Gate,
    /// When a man steps out of it, there is another just like him inside.
    Tent,
}

impl Terrain {
    pub const ALL: [Self; 5] = [Self::Open, Self::Sandbag, Self::Plate, Self::Gate, Self::Tent];

    /// Whether nobody can step onto it.
    #[inline]
    pub fn is_wall(self, gates_open: bool) -> bool {
        match self {
            Self::Open | Self::Plate | Self::Tent => false,
            Self::Sandbag => true,
            Self::Gate => !gates_open,
        }
    }

    /// The number that saves and share codes store. It never changes.
    pub fn code(self) -> u8 {
        match self {
            Self::Open => 0,
            Self::Sandbag => 1,
            Self::Plate => 2,
            Self::Gate => 3,
            Self::Tent => 4,
        }
    }

    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|terrain| terrain.code() == code)
    }
}

/// The part of a field that no order changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ground {
    size: Size,
    /// In reading order, as far as the last cell that is not open.
    terrain: Vec<Terrain>,
    /// The same again by kind, each in reading order, so that a wide field need not be searched for them.
    sandbags: Vec<Cell>,
    plates: Vec<Cell>,
    gates: Vec<Cell>,
    tents: Vec<Cell>,
}

impl Ground {
    /// Open ground with sandbags. Those outside `size` are left out.
    pub fn new(size: Size, sandbags: impl IntoIterator<Item = Cell>) -> Self {
        Self::with_terrain(size, sandbags.into_iter().map(|cell| (cell, Terrain::Sandbag)))
    }

    /// Cells that are not listed are open, and those outside `size` are left out. Of two for one cell, the later counts.
    pub fn with_terrain(size: Size, features: impl IntoIterator<Item = (Cell, Terrain)>) -> Self {
        let mut terrain = Vec::new();
        for (cell, kind) in features.into_iter().filter(|&(cell, _)| size.contains(cell)) {
            terrain.resize(terrain.len().max(size.index(cell) + 1), Terrain::Open);
            terrain[size.index(cell)] = kind;
        }
        while terrain.pop_if(|kind| *kind == Terrain::Open).is_some() {}
        let [mut sandbags, mut plates, mut gates, mut tents] = [const { Vec::new() }; 4];
        for (kind, cell) in terrain.iter().zip(size.cells()) {
            match kind {
                Terrain::Open => {}
                Terrain::Sandbag => sandbags.push(cell),
                Terrain::Plate => plates.push(cell),
                Terrain::Gate => gates.push(cell),
                Terrain::Tent => tents.push(cell),
            }
        }
        Self { size, terrain, sandbags, plates, gates, tents }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Open outside the field.
    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.terrain.get(self.size.index(cell)).copied().filter(|_| self.size.contains(cell)).unwrap_or_default()
    }

    /// Every cell that is not open: the sandbags, the plates, the gates and then the tents.
    pub fn features(&self) -> impl Iterator<Item = (Cell, Terrain)> + Clone {
        let kinds = [
            (&self.sandbags, Terrain::Sandbag),
            (&self.plates, Terrain::Plate),
            (&self.gates, Terrain::Gate),
            (&self.tents, Terrain::Tent),
        ];
        kinds.into_iter().flat_map(|(cells, kind)| cells.iter().map(move |&cell| (cell, kind)))
    }

    /// In reading order, like the plates, the gates and the tents.
    pub fn sandbags(&self) -> &[Cell] {
        &self.sandbags
    }

    pub fn plates(&self) -> &[Cell] {
        &self.plates
    }

    pub fn gates(&self) -> &[Cell] {
        &self.gates
    }

    pub fn tents(&self) -> &[Cell] {
        &self.tents
    }

    pub fn has_sandbag(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Sandbag
    }

    pub fn has_plates_or_gates(&self) -> bool {
        !self.plates.is_empty() || !self.gates.is_empty()
    }

    /// Whether soldiers on these cells hold the gates open.
    pub fn opens_gates(&self, cells: impl IntoIterator<Item = Cell>) -> bool {
        !self.plates.is_empty() && cells.into_iter().any(|cell| self.terrain(cell) == Terrain::Plate)
    }
}
