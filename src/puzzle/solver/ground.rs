//! The board as sets of posts, for all the men at once.

use super::bits::{Bits, Post, each_way, union};
use super::board::{Ahead, Board, Gates, Plot};
use super::troops::{RANKED, Troops};
use crate::drill::{Axis, Terrain};

/// One squad's field.
pub struct PackedField<const N: usize> {
    pub posts: Bits<N>,
    /// Its rows, and its columns.
    pub lines: [Vec<Bits<N>>; 2],
    pub marks: usize,
    pub has_tents: bool,
}

impl<const N: usize> PackedField<N> {
    fn new(plot: &Plot) -> Self {
        let size = plot.size();
        let mut lines = [size.rows(), size.columns()].map(|count| vec![Bits::NONE; count.into()]);
        for cell in size.cells() {
            let post = Bits::of([plot.post(cell)]);
            lines[Axis::Row as usize][usize::from(cell.row)] |= post;
            lines[Axis::Column as usize][usize::from(cell.column)] |= post;
        }
        Self { posts: Bits::of(plot.posts()), lines, marks: plot.marks(), has_tents: plot.has_tents }
    }
}

pub struct PackedGround<const N: usize> {
    pub fields: Vec<PackedField<N>>,
    /// By facing: the posts that have the edge ahead, those that have a sandbag, and those that have a gate.
    pub before_edge: [Bits<N>; 4],
    pub before_sandbag: [Bits<N>; 4],
    pub before_gate: [Bits<N>; 4],
    pub plates: Bits<N>,
    pub tents: Bits<N>,
    pub has_gates: bool,
    pub has_tents: bool,
    stride: u32,
}

impl<const N: usize> PackedGround<N> {
    pub fn new(board: &Board) -> Self {
        let all =
            |test: &dyn Fn(Post) -> bool| Bits::of(board.plots.iter().flat_map(Plot::posts).filter(|&at| test(at)));
        let before = |what, gates| each_way(|way| all(&|post| board.ahead(post, way, gates) == what));
        let (before_sandbag, before_wall) = (before(Ahead::Wall, Gates::Open), before(Ahead::Wall, Gates::Shut));
        Self {
            fields: board.plots.iter().map(PackedField::new).collect(),
            before_edge: before(Ahead::Outside, Gates::Shut),
            before_sandbag,
            before_gate: each_way(|way| before_wall[way] & !before_sandbag[way]),
            plates: all(&|post| board.terrain(post) == Terrain::Plate),
            tents: all(&|post| board.terrain(post) == Terrain::Tent),
            has_gates: board.has_gates,
            has_tents: board.has_tents,
            stride: board.stride as u32,
        }
    }

    /// The posts one step that way. None of `posts` may have the edge there.
    #[inline(always)]
    pub fn ahead(&self, posts: Bits<N>, way: usize) -> Bits<N> {
        match way {
            0 => posts.lowered(self.stride),
            1 => posts.raised(1),
            2 => posts.raised(self.stride),
            _ => posts.lowered(1),
        }
    }

    /// The whole of every field that has any of `posts`.
    #[inline]
    pub fn fields_with(&self, posts: Bits<N>) -> Bits<N> {
        let mut whole = Bits::NONE;
        for field in &self.fields {
            whole |= field.posts & Bits::all_if(posts.meets(field.posts));
        }
        whole
    }

    /// The posts from which a man who faces that way sees a wall that never opens, given who has rank.
    #[inline(always)]
    pub fn before_wall(&self, way: usize, ranked: Bits<N>) -> Bits<N> {
        self.before_sandbag[way] | self.before_edge[way] & ranked
    }

    /// Those of whom it makes no difference to anybody whether they are told to march.
    #[inline]
    pub fn stuck<const T: usize>(&self, troops: &Troops<N, T>) -> Bits<N> {
        let at_wall = each_way(|way| troops.facing[way] & self.before_wall(way, troops.with(RANKED)));
        union(&at_wall) & !troops.with_standing_orders()
    }
}
