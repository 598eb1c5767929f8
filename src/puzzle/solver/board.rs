//! The fields of a level laid one below the other, as tables for one man at a time.

use super::bits::Post;
use super::man::Man;
use super::{Target, Task};
use crate::drill::{Cell, Facing, Field, Size, Terrain};

/// What lies before a soldier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ahead {
    Post(Post),
    /// A sandbag or a shut gate.
    Wall,
    Outside,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gates {
    Shut,
    Open,
}

/// One squad's part of the board.
pub struct Plot<'a> {
    /// Its place in the level.
    pub number: usize,
    /// As the search finds it.
    pub field: &'a Field,
    pub target: &'a Target,
    pub has_tents: bool,
    first: Post,
    stride: usize,
}

impl Plot<'_> {
    pub fn post(&self, cell: Cell) -> Post {
        self.first + usize::from(cell.row) * self.stride + usize::from(cell.column)
    }

    pub fn cell(&self, post: Post) -> Cell {
        Cell::new(((post - self.first) / self.stride) as u16, (post % self.stride) as u16)
    }

    pub fn size(&self) -> Size {
        self.field.size()
    }

    pub fn posts(&self) -> impl Iterator<Item = Post> {
        self.size().cells().map(|cell| self.post(cell))
    }

    pub fn marks(&self) -> usize {
        self.target.goal().marks().len()
    }
}

#[derive(Clone, Copy)]
struct Spot {
    plot: usize,
    terrain: Terrain,
    is_marked: bool,
    /// By facing, whatever the terrain there.
    neighbours: [Option<u16>; 4],
}

pub struct Board<'a> {
    pub plots: Vec<Plot<'a>>,
    /// By post.
    spots: Vec<Spot>,
    /// How far apart the posts of two rows are: the width of the widest field.
    pub stride: usize,
    /// Some field has gates, and a plate to open them.
    pub has_gates: bool,
    pub has_tents: bool,
    /// The most beats in which somebody steps, in a march that meets no gates, standing orders or tents.
    pub longest_march: u8,
}

impl<'a> Board<'a> {
    pub fn new(task: Task<'a>) -> Self {
        let stride = task.fields().map(|field| usize::from(field.size().columns())).max().unwrap_or(1);
        let (mut plots, mut spots) = (Vec::new(), Vec::new());
        for (field, target) in task.fields().zip(task.targets) {
            let (ground, size) = (field.ground(), field.size());
            let has_tents = !ground.tents().is_empty();
            let plot = Plot { number: plots.len(), field, target, has_tents, first: spots.len(), stride };
            let unused = Spot { plot: plots.len(), terrain: Terrain::Sandbag, is_marked: false, neighbours: [None; 4] };
            spots.resize(spots.len() + usize::from(size.rows()) * stride, unused);
            for cell in size.cells() {
                let terrain = match ground.terrain(cell) {
                    Terrain::Gate if ground.plates().is_empty() => Terrain::Sandbag,
                    terrain => terrain,
                };
                let neighbours = Facing::ALL.map(|way| size.ahead(cell, way, 1).map(|next| plot.post(next) as u16));
                let is_marked = target.goal().mark_at(cell).is_some();
                spots[plot.post(cell)] = Spot { terrain, is_marked, neighbours, ..unused };
            }
            plots.push(plot);
        }
        let sides = plots.iter().map(|plot| plot.size().rows().max(plot.size().columns()));
        Self {
            has_gates: spots.iter().any(|spot| spot.terrain == Terrain::Gate),
            has_tents: plots.iter().any(|plot| plot.has_tents),
            longest_march: sides.max().unwrap_or(1) as u8,
            plots,
            spots,
            stride,
        }
    }

    /// Every post is lower.
    pub fn len(&self) -> usize {
        self.spots.len()
    }

    /// Everybody, as the search finds him.
    pub fn men(&self) -> impl Iterator<Item = Man> {
        let plots = self.plots.iter();
        plots.flat_map(|plot| plot.field.soldiers().iter().map(|&soldier| Man::new(soldier, plot.post(soldier.cell))))
    }

    pub fn plot_at(&self, post: Post) -> &Plot<'a> {
        &self.plots[self.spots[post].plot]
    }

    /// A gate that no plate can open is a sandbag here.
    pub fn terrain(&self, post: Post) -> Terrain {
        self.spots[post].terrain
    }

    pub fn is_marked(&self, post: Post) -> bool {
        self.spots[post].is_marked
    }

    pub fn neighbour(&self, post: Post, way: usize) -> Option<Post> {
        self.spots[post].neighbours[way].map(Post::from)
    }

    /// The states that the gates can be in.
    pub fn gate_states(&self) -> &'static [Gates] {
        if self.has_gates { &[Gates::Shut, Gates::Open] } else { &[Gates::Shut] }
    }

    pub fn ahead(&self, post: Post, way: usize, gates: Gates) -> Ahead {
        match self.neighbour(post, way) {
            None => Ahead::Outside,
            Some(next) if self.terrain(next).is_wall(gates == Gates::Open) => Ahead::Wall,
            Some(next) => Ahead::Post(next),
        }
    }
}
