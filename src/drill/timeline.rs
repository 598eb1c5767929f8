//! Any moment of a drill: after a line, after an order within a call, or after a beat of a march.

use super::{Bookmark, Execution, Field, History, Instruction, Order, Position, Promotion, Replay, Sheet, Watch};

/// A moment, by its place on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    /// Counted from 0.
    pub line: usize,
    /// Which of the plain orders that the line comes to, counted from 0.
    pub order: u32,
    /// How many of its beats have been marched. With [`Point::WHOLE`] or any more than it has, the order has ended.
    pub beat: u32,
}

impl Point {
    pub const WHOLE: u32 = u32::MAX;
    /// Before the first line.
    pub const START: Self = Self { line: 0, order: 0, beat: 0 };

    pub fn after_order(line: usize, order: u32) -> Self {
        Self { line, order, beat: Self::WHOLE }
    }
}

/// How far one step along the timeline goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Line,
    /// A round of a call. Any other line is one round.
    Round,
    /// A beat of a march. Any other order is one beat.
    Beat,
}

/// A sheet's lines, measured in plain orders. Nothing has to be carried out to move along it.
#[derive(Clone, Debug)]
pub struct Timeline {
    sheet: Sheet,
    /// For each line: how many rounds it has, and how many plain orders there are to a round.
    lengths: Vec<(u32, u32)>,
}

impl Timeline {
    /// `None` for a sheet with no lines.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let length = |instruction: &Instruction| match *instruction {
            Instruction::Call(call) => (call.times, sheet.book().length(call.into()).map_or(1, |all| all / call.times)),
            Instruction::Order(_) | Instruction::Teach(_) => (1, 1),
        };
        let lengths = sheet.lines().iter().map(|line| length(&line.instruction)).collect();
        (!sheet.is_empty()).then(|| Self { sheet: sheet.clone(), lengths })
    }

    fn orders(&self, line: usize) -> u32 {
        let (rounds, orders) = self.lengths[line];
        rounds * orders
    }

    pub fn after_line(&self, line: usize) -> Point {
        let line = line.min(self.lengths.len() - 1);
        Point::after_order(line, self.orders(line) - 1)
    }

    /// After so many rounds of a line, from 1.
    pub fn after_rounds(&self, line: usize, rounds: u32) -> Point {
        Point::after_order(line, rounds * self.lengths[line].1 - 1)
    }

    pub fn end(&self) -> Point {
        self.after_line(usize::MAX)
    }

    /// One step on, or the same point at the end. `beats` is how many the point's order has.
    pub fn later(&self, point: Point, beats: u32, grain: Grain) -> Point {
        let Point { line, order, beat } = match point {
            _ if point.beat < beats.max(1) => point,
            _ if point.order + 1 < self.orders(point.line) => Point { order: point.order + 1, beat: 0, ..point },
            _ if point.line + 1 < self.lengths.len() => Point { line: point.line + 1, order: 0, beat: 0 },
            _ => return point,
        };
        match grain {
            Grain::Line => self.after_line(line),
            Grain::Round => self.after_rounds(line, order / self.lengths[line].1 + 1),
            Grain::Beat => Point { line, order, beat: beat + 1 },
        }
    }

    /// One step back, as far as [`Point::START`].
    pub fn earlier(&self, point: Point, beats: u32, grain: Grain) -> Point {
        let Point { line, order, .. } = point;
        let (beat, rounds_done) = (point.beat.min(beats), order / self.lengths[line].1);
        match grain {
            Grain::Beat if beat > 1 => Point { beat: beat - 1, ..point },
            Grain::Beat if order > 0 => Point::after_order(line, order - 1),
            Grain::Round if rounds_done > 0 => self.after_rounds(line, rounds_done),
            _ if line > 0 => self.after_line(line - 1),
            _ => Point::START,
        }
    }

    /// How far along a point lies, in lines, so that each has the same room on a slider.
    pub fn distance(&self, point: Point, beats: u32) -> f64 {
        let within_order = f64::from(point.beat.min(beats.max(1))) / f64::from(beats.max(1));
        point.line as f64 + (f64::from(point.order) + within_order) / f64::from(self.orders(point.line))
    }

    /// The order that is under way at a distance, and what share of it has been done.
    pub fn at_distance(&self, distance: f64) -> (Point, f64) {
        if distance <= 0.0 {
            return (Point::START, 0.0);
        }
        let line = (distance.ceil() as usize - 1).min(self.lengths.len() - 1);
        let orders = (distance - line as f64).min(1.0) * f64::from(self.orders(line));
        let order = (orders.ceil() as u32).max(1) - 1;
        (Point::after_order(line, order), orders - f64::from(order))
    }

    /// The work of finding the fields at a point. It borrows nothing, so any thread may run it.
    pub fn look(&self, history: &History, point: Point) -> Look {
        let through = self.sheet.beginning(point.line + 1);
        let line = through.backward().next().map(|line| line.instruction.clone());
        let replay = history.replay_of(&through.beginning(point.line));
        Look { replay, line, point, beat: None, promotion: history.promotion() }
    }
}

/// See [`Timeline::look`].
pub struct Look {
    replay: Replay,
    line: Option<Instruction>,
    point: Point,
    /// Chooses the beat, given how many the order has.
    beat: Option<Box<dyn FnOnce(u32) -> u32 + Send>>,
    promotion: Promotion,
}

/// What there is to see at a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    pub point: Point,
    /// How many beats the point's order has, on the field where it has most.
    pub beats: u32,
    /// The plain order, unless the line is a teaching.
    pub order: Option<Order>,
    /// Where that stands in the routines. It is empty outside a call.
    pub place: Vec<Bookmark>,
    /// One for each squad.
    pub fields: Vec<Field>,
}

impl Look {
    /// At the beat that ends this share of the point's order, since a slider cannot know how many there are.
    #[must_use]
    pub fn at_share(self, share: f64) -> Self {
        Self { beat: Some(Box::new(move |beats| (share * f64::from(beats)).ceil() as u32)), ..self }
    }

    /// One beat before the end of the point's order, if it has several.
    #[must_use]
    pub fn a_beat_earlier(self) -> Self {
        Self { beat: Some(Box::new(|beats| beats.max(2) - 1)), ..self }
    }

    /// `None` if `watch` breaks it off.
    pub fn run(self, watch: Watch) -> Option<Sight> {
        let Self { replay, line, mut point, beat, promotion } = self;
        let (before, line) = (replay.run_watched(watch)?.positions, line?);
        let mut run_until = |position: &Position, beats: u32| {
            let mut execution = Execution::new(&line, position, promotion).ok()?.stopping_at(point.order, beats);
            let mut field = position.field.clone();
            let flow = field.perform(&mut execution, &mut |_, execution, _| watch(execution.progress()));
            flow.is_continue().then_some((field, execution))
        };
        let (mut fields, mut beats, mut place, mut order) = (Vec::new(), 0, Vec::new(), None);
        for position in &before {
            let (field, execution) = run_until(position, Point::WHOLE)?;
            fields.push(field);
            beats = beats.max(execution.report().beats);
            place = execution.place();
            order = line.part().map(|_| execution.report().order);
        }
        let beat = beat.map_or(point.beat, |choose| choose(beats.max(1)));
        if beat == 0 {
            fields = before.iter().map(|position| position.field.clone()).collect();
        } else if beat < beats {
            fields = before.iter().map(|position| Some(run_until(position, beat)?.0)).collect::<Option<_>>()?;
        }
        point.beat = beat.min(beats.max(1));
        Some(Sight { point, beats, order, place, fields })
    }
}
