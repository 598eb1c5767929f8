//! What each cell shows. The window, the film and the pictures of levels all draw the list that is made here.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Emote, Figure, Gate, Layer, Pose, Scenery, Sprite, Stamp, Stop};
use crate::drill::{
    Cell, Facing, Fault, Field, Forecast, Ground, Hindrance, Mishap, Rank, Scene, Soldier, StandingOrder, Terrain,
};
use crate::puzzle::{Goal, Mark};

/// The opacity of a man who is not there yet.
const GHOSTLY: f32 = 0.5;
/// Where only the end is shown: that of a man at his end, and where he stands now.
const ARRIVING: f32 = 0.92;
const LEAVING: f32 = 0.4;

/// Collects the stamps for a part of a field. Call one of the `lay` methods, and then add any signs.
pub struct Board<'a> {
    scenery: Scenery,
    ground: &'a Ground,
    /// Rows, then columns.
    view: [Range<u16>; 2],
    /// The rank and facing of each man who stands squarely on a cell in view.
    standers: FxHashMap<Cell, (Rank, Facing)>,
    stamps: Vec<Stamp>,
}

impl<'a> Board<'a> {
    pub fn new(scenery: Scenery, ground: &'a Ground, view: [Range<u16>; 2]) -> Self {
        let [rows, columns] = view;
        let size = ground.size();
        let view = [rows.start..rows.end.min(size.rows()), columns.start..columns.end.min(size.columns())];
        Self { scenery, ground, view, standers: FxHashMap::default(), stamps: Vec::new() }
    }

    /// With the whole field in view.
    pub fn whole(scenery: Scenery, ground: &'a Ground) -> Self {
        Self::new(scenery, ground, [0..u16::MAX, 0..u16::MAX])
    }

    /// From back to front. Of two bodies, the one lower down is nearer.
    pub fn stamps(mut self) -> Vec<Stamp> {
        let nearness = |stamp: &Stamp| if stamp.layer == Layer::Body { stamp.row } else { 0.0 };
        self.stamps.sort_by(|one, other| one.layer.cmp(&other.layer).then(nearness(one).total_cmp(&nearness(other))));
        self.stamps
    }

    /// The field at one moment.
    pub fn lay(&mut self, goal: Option<&Goal>, figures: impl IntoIterator<Item = Figure>, gate: Gate) {
        let mut pressed = Vec::new();
        for figure in figures {
            let Some(cell) = self.figure(figure) else { continue };
            pressed.extend((self.ground.terrain(cell) == Terrain::Plate).then_some(cell));
        }
        pressed.sort_unstable();
        for cell in self.cells() {
            self.terrain(cell, gate, pressed.binary_search(&cell).is_ok());
            if let Some(mark) = goal.and_then(|goal| goal.mark_at(cell)) {
                self.mark(mark);
            }
        }
    }

    /// The field at rest.
    pub fn lay_field(&mut self, field: &Field, goal: Option<&Goal>) {
        let figures = self.cells().filter_map(|cell| field.soldier_at(cell)).map(Figure::at_rest);
        self.lay(goal, figures, Gate::at_rest(field.gates_open()));
    }

    /// The goal alone: on each mark, a man of the rank and facing that it asks for.
    pub fn lay_goal(&mut self, field: &Field, goal: &Goal) {
        let open = self.ground.plates().iter().any(|&plate| goal.mark_at(plate).is_some());
        let only_rank = only_rank(field);
        for cell in self.cells() {
            self.terrain(cell, Gate::at_rest(open), goal.mark_at(cell).is_some());
            let Some(Mark { facing, rank, .. }) = goal.mark_at(cell) else { continue };
            // One who may face any way looks out of the picture, and has no pointer.
            let way = facing.unwrap_or(Facing::South);
            let man = rank.or(only_rank).map_or(Sprite::Anybody(way), |rank| Sprite::Soldier(rank, way, Pose::Stand));
            self.put(cell, Sprite::Mark { facing, rank, met: false }, Layer::Paint);
            self.put(cell, man, Layer::Body);
            self.stamps.extend(facing.map(|way| Stamp::on(cell, Sprite::Pointer(way), Layer::Sign)));
        }
    }

    /// Where the men will end, over a trace of where they are.
    pub fn lay_ending(&mut self, now: &Field, end: &Field, goal: Option<&Goal>) {
        let stays = |cell: Cell| end.soldier_at(cell).filter(|&man| now.soldier_at(cell) == Some(man));
        self.lay(goal, self.cells().filter_map(stays).map(Figure::at_rest), Gate::at_rest(end.gates_open()));
        for cell in self.cells().filter(|&cell| stays(cell).is_none()) {
            match (end.soldier_at(cell), now.soldier_at(cell)) {
                (Some(man), _) => {
                    self.faint(man, ARRIVING);
                    self.put(cell, Sprite::NextPointer(man.facing), Layer::Sign);
                }
                (None, Some(man)) => self.faint(man, LEAVING),
                (None, None) => {}
            }
        }
    }

    /// Signs where something will first go wrong, with a trace of each man unless another ends there.
    pub fn fault(&mut self, fault: &Fault, end: &Field) {
        for &(man, mishap) in &fault.men {
            if end.soldier_at(man.cell).is_none() {
                self.faint(man, LEAVING);
            }
            match mishap {
                Mishap::Stopped(cause) => self.hindrance(man.cell, man.facing, cause),
                Mishap::Deserts => self.put(man.cell, Sprite::Deserter, Layer::Warning),
                Mishap::DoesNotUnderstand => self.hint(man.cell, Emote::Question),
            }
        }
    }

    /// Frames each man who stands on no mark, or on one that asks for another.
    pub fn strays(&mut self, field: &Field, goal: &Goal) {
        for man in self.cells().filter_map(|cell| field.soldier_at(cell)) {
            if goal.mark_at(man.cell).is_none_or(|mark| !mark.is_met_by(man)) {
                self.put(man.cell, Sprite::Astray, Layer::Sign);
            }
        }
    }

    /// Has everybody face the player and salute. His marks stay lit.
    pub fn salute(&mut self) {
        self.stamps.retain(|stamp| stamp.layer != Layer::Sign);
        for stamp in &mut self.stamps {
            if let Sprite::Soldier(rank, ..) = stamp.sprite {
                stamp.sprite = Sprite::Saluting(rank);
            }
        }
    }

    /// Lays a mat under each man who stands, so that the figure of many small men reads from afar.
    pub fn mats(&mut self) {
        let mat = Sprite::Mark { facing: None, rank: None, met: false };
        self.stamps.extend(self.standers.keys().map(|&cell| Stamp::on(cell, mat, Layer::Paint)));
    }

    /// Lights up a man whom an order names.
    pub fn spotlight(&mut self, cell: Cell) {
        self.put(cell, Sprite::Spotlight, Layer::Light);
    }

    /// Tells why the marcher on `cell` stands. A cause lies between him and what stops him; a man who only queues behind
    /// it gets a quiet sign of his own.
    pub fn hindrance(&mut self, cell: Cell, facing: Facing, hindrance: Hindrance) {
        let mut sign = |stop, layer, ahead| self.add(Stamp::on(cell, Sprite::Stop(stop), layer).moved(facing, ahead));
        match hindrance {
            Hindrance::Sandbag | Hindrance::Edge | Hindrance::Gate => sign(Stop::Wall(facing), Layer::Warning, 0.5),
            Hindrance::Standing => sign(Stop::Man, Layer::Warning, 0.5),
            Hindrance::HeadOn => sign(Stop::HeadOn, Layer::Warning, 0.5),
            Hindrance::Contested => {
                sign(Stop::Contested, Layer::Sign, 1.0);
                sign(Stop::Contender(facing), Layer::Warning, 0.5);
            }
            Hindrance::Queue => sign(Stop::Queue, Layer::Sign, 0.0),
        }
    }

    /// Tells why each man stood who was stopped at the end of an order.
    pub fn hindrances(&mut self, scene: &Scene) {
        for (fate, hindrance) in scene.fates.iter().zip(scene.hindrances()) {
            hindrance.into_iter().for_each(|why| self.hindrance(fate.after.cell, fate.after.facing, why));
        }
    }

    /// Traces the steps between neighbouring cells.
    pub fn path(&mut self, cells: &[Cell]) {
        for (&from, &to) in cells.iter().zip(cells.iter().skip(1)) {
            if let Some(way) = Facing::ALL.into_iter().find(|&way| self.ground.size().ahead(from, way, 1) == Some(to)) {
                self.track(from, way);
            }
        }
    }

    /// What a line of orders would do to one man.
    pub fn forecast(&mut self, forecast: &Forecast) {
        let (now, then) = (forecast.now, forecast.then);
        // The sign of what stops a man is enough to show that he obeys.
        if forecast.obeys && !forecast.is_stuck() && !forecast.recruit {
            self.spotlight(now.cell);
        } else if forecast.ignores && !forecast.recruit {
            self.hint(now.cell, if now.frozen { Emote::Snowflake } else { Emote::Question });
        }
        self.path(&forecast.path);
        if forecast.deserts {
            forecast.path.last().into_iter().for_each(|&last| self.track(last, then.facing));
            return self.put(now.cell, Sprite::Deserter, Layer::Warning);
        }
        if (now.cell, now.facing) != (then.cell, then.facing) {
            // Where a man stands now, a ghost behind him would only blur him.
            if !self.standers.contains_key(&then.cell) {
                self.faint(then, GHOSTLY);
            }
            self.put(then.cell, Sprite::NextPointer(then.facing), Layer::Sign);
        }
        if now.standing != then.standing {
            self.put(then.cell, Sprite::Badge(then.standing), Layer::Warning);
        }
        if now.frozen != then.frozen {
            self.hint(then.cell, if then.frozen { Emote::Snowflake } else { Emote::Exclamation });
        }
        if let Some(hindrance) = forecast.hindrance {
            self.hindrance(then.cell, then.facing, hindrance);
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [rows, columns] = self.view.clone();
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
    }

    /// Keeps a stamp that is in view, or near enough to reach into it.
    fn add(&mut self, stamp: Stamp) {
        let near =
            |lines: &Range<u16>, at: f32| (f32::from(lines.start) - 2.0..f32::from(lines.end) + 1.0).contains(&at);
        if near(&self.view[0], stamp.row) && near(&self.view[1], stamp.column) {
            self.stamps.push(stamp);
        }
    }

    fn put(&mut self, cell: Cell, sprite: Sprite, layer: Layer) {
        self.add(Stamp::on(cell, sprite, layer));
    }

    fn faint(&mut self, man: Soldier, opacity: f32) {
        self.add(Stamp { opacity, ..Stamp::on(man.cell, Sprite::of(man), Layer::Ghost) });
    }

    fn track(&mut self, from: Cell, way: Facing) {
        self.add(Stamp::on(from, Sprite::Track(way), Layer::Ghost).moved(way, 0.5));
    }

    fn hint(&mut self, cell: Cell, emote: Emote) {
        self.add(
            Stamp { opacity: 0.8, ..Stamp::on(cell, Sprite::Emote(emote), Layer::Emote) }.moved(Facing::North, 0.25),
        );
    }

    fn terrain(&mut self, cell: Cell, gate: Gate, pressed: bool) {
        self.put(cell, Sprite::ground_at(self.scenery, cell), Layer::Ground);
        match self.ground.terrain(cell) {
            Terrain::Open => {}
            Terrain::Tent => self.put(cell, Sprite::Tent, Layer::Fixture),
            Terrain::Sandbag => self.put(cell, Sprite::Sandbag, Layer::Body),
            Terrain::Plate => self.put(cell, Sprite::Plate { pressed }, Layer::Fixture),
            Terrain::Gate => self.put(cell, Sprite::Gate(gate), Layer::Fixture),
        }
    }

    /// Returns the cell that he is nearest to, if he is on the field and in sight.
    fn figure(&mut self, figure: Figure) -> Option<Cell> {
        let Figure { row, column, sprite, standing, emote, opacity } = figure;
        let (body, before) = (Stamp { sprite, row, column, layer: Layer::Body, opacity }, self.stamps.len());
        self.add(body);
        let Sprite::Soldier(rank, facing, pose) = sprite else { return None };
        if self.stamps.len() == before {
            return None;
        }
        self.add(Stamp { sprite: Sprite::Pointer(facing), layer: Layer::Sign, ..body });
        if standing != StandingOrder::Halt {
            self.add(Stamp { sprite: Sprite::Badge(standing), layer: Layer::Sign, ..body });
        }
        if let Some(sprite) = emote {
            self.add(Stamp { sprite, layer: Layer::Emote, ..body }.moved(Facing::North, 0.375));
        }
        let line = |at: f32| u16::try_from(at.round() as i32).ok();
        let cell = Cell::new(line(row)?, line(column)?);
        // Those who pass over a mark do not light it.
        if matches!(pose, Pose::Stand | Pose::Frozen) && (row, column) == (cell.row.into(), cell.column.into()) {
            self.standers.insert(cell, (rank, facing));
        }
        self.ground.size().contains(cell).then_some(cell)
    }

    fn mark(&mut self, mark: Mark) {
        let Mark { cell, facing, rank } = mark;
        let holder = self.standers.get(&cell).map(|&(rank, facing)| Soldier::new(cell, facing, rank));
        let met = holder.is_some_and(|soldier| mark.is_met_by(soldier));
        self.put(cell, Sprite::Mark { facing, rank, met }, Layer::Paint);
        match (rank, holder) {
            _ if met => self.put(cell, Sprite::Met, Layer::Sign),
            (Some(rank), None) => self.put(cell, Sprite::Hat(rank), Layer::Fixture),
            (Some(rank), Some(holder)) if holder.rank != rank => self.put(cell, Sprite::HatCard(rank), Layer::Sign),
            _ => {}
        }
    }
}

/// The rank of all the field's soldiers, if they have the same.
fn only_rank(field: &Field) -> Option<Rank> {
    let first = field.soldiers().first()?.rank;
    field.soldiers().iter().all(|soldier| soldier.rank == first).then_some(first)
}
