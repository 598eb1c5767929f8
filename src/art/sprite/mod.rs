//! Everything that is drawn on the parade ground, and the small icons.

mod drawing;

use super::Scenery;
use crate::drill::{Cell, Facing, Rank, Soldier, StandingOrder};
pub(super) use drawing::{mark_inks, part, uniform};

/// The side of a cell, and of every sprite but the icons, in pixels.
pub const CELL: u32 = 32;

const FLAG_FRAMES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    Stand,
    LeftStep,
    RightStep,
    Frozen,
}

impl Pose {
    pub const ALL: [Self; 4] = [Self::Stand, Self::LeftStep, Self::RightStep, Self::Frozen];
}

/// A sign of feeling, drawn half a cell above the soldier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emote {
    /// The "?" on its way up.
    Doubt,
    Question,
    Exclamation,
    Sparkles,
    /// Takes turns with [`Emote::Sparkles`].
    Twinkles,
    /// After a bump.
    Stars,
    Dust,
    /// He is frozen, and so ignores the order.
    Snowflake,
}

impl Emote {
    pub const ALL: [Self; 8] = [
        Self::Doubt,
        Self::Question,
        Self::Exclamation,
        Self::Sparkles,
        Self::Twinkles,
        Self::Stars,
        Self::Dust,
        Self::Snowflake,
    ];
}

/// How the gates look. They all move together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gate {
    Shut,
    Ajar,
    Open,
}

impl Gate {
    pub fn at_rest(open: bool) -> Self {
        if open { Self::Open } else { Self::Shut }
    }
}

/// A sign that tells why a marcher stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    /// A barrier across his way.
    Wall(Facing),
    Man,
    HeadOn,
    /// An arrow from him into a cell that others want too.
    Contender(Facing),
    /// A frame round that cell.
    Contested,
    /// He only waits for the man ahead.
    Queue,
}

/// [`Board`](super::Board) decides which of these a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Soldier(Rank, Facing, Pose),
    /// He faces the player, at a win.
    Saluting(Rank),
    /// A man of no particular rank, in a picture of the goal.
    Anybody(Facing),
    /// The way that a soldier faces.
    Pointer(Facing),
    /// The way that he will face.
    NextPointer(Facing),
    /// One step that he will take.
    Track(Facing),
    /// His standing order.
    Badge(StandingOrder),
    /// See [`Sprite::ground_at`].
    Ground {
        scenery: Scenery,
        dark: bool,
        litter: u8,
    },
    /// See [`Sprite::verge_at`].
    Verge {
        scenery: Scenery,
        decor: u8,
    },
    /// A white square, to be tinted.
    Blank,
    Sandbag,
    /// Behind the man who stands in it.
    Tent,
    Plate {
        pressed: bool,
    },
    Gate(Gate),
    /// Its shape tells the facing, its rim the rank and its paint whether it is met. All three show round a soldier.
    Mark {
        facing: Option<Facing>,
        rank: Option<Rank>,
        met: bool,
    },
    /// Lies on a free mark that asks for this rank.
    Hat(Rank),
    /// The same hat on a card, over a man of another rank.
    HatCard(Rank),
    /// A tick on a mark that is met.
    Met,
    /// Lies under an addressed soldier, and lets a mark show through.
    Spotlight,
    Stop(Stop),
    /// Round a man who has ended on no mark of his.
    Astray,
    /// A white flag over a soldier who will desert.
    Deserter,
    Emote(Emote),
    /// The workshop's cursor.
    Brackets,
    Eraser,
    /// See [`Sprite::flag_at`].
    Flag(u8),
    /// For all medals.
    GrandBadge,
    /// An icon of 24 pixels.
    ChapterBadge {
        scenery: Scenery,
        won: bool,
    },
    /// This and the rest are icons of 16 pixels.
    Medal {
        won: bool,
    },
    Lock,
    Chevrons(Rank),
    Arrow(Facing),
    Tick,
}

impl Sprite {
    /// Every sprite, once.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::Blank, Self::Sandbag, Self::Met, Self::Spotlight, Self::Deserter, Self::Brackets];
        all.extend([Self::Eraser, Self::GrandBadge, Self::Lock, Self::Tick, Self::Tent, Self::Astray]);
        for way in Facing::ALL {
            all.extend(Rank::ALL.iter().flat_map(|&rank| Pose::ALL.map(|pose| Self::Soldier(rank, way, pose))));
            all.extend([Self::Anybody, Self::Pointer, Self::NextPointer, Self::Track, Self::Arrow].map(|of| of(way)));
            all.extend([Stop::Wall(way), Stop::Contender(way)].map(Self::Stop));
        }
        for rank in Rank::ALL {
            all.extend([Self::Hat(rank), Self::HatCard(rank), Self::Chevrons(rank), Self::Saluting(rank)]);
        }
        for yes in [false, true] {
            for facing in Facing::ALL.map(Some).into_iter().chain([None]) {
                let ranks = Rank::ALL.map(Some).into_iter().chain([None]);
                all.extend(ranks.map(|rank| Self::Mark { facing, rank, met: yes }));
            }
            all.extend([Self::Plate { pressed: yes }, Self::Medal { won: yes }]);
            all.extend(Scenery::ALL.map(|scenery| Self::ChapterBadge { scenery, won: yes }));
        }
        all.extend(Scenery::ALL.into_iter().flat_map(Scenery::sprites));
        all.extend([Stop::Man, Stop::HeadOn, Stop::Contested, Stop::Queue].map(Self::Stop));
        all.extend([Gate::Shut, Gate::Ajar, Gate::Open].map(Self::Gate));
        all.extend(StandingOrder::ALL.map(Self::Badge));
        all.extend((0..FLAG_FRAMES).map(Self::Flag));
        all.extend(Emote::ALL.map(Self::Emote));
        all
    }

    /// A soldier at rest.
    pub fn of(soldier: Soldier) -> Self {
        Self::Soldier(soldier.rank, soldier.facing, if soldier.frozen { Pose::Frozen } else { Pose::Stand })
    }

    /// The cell's square of the checker.
    pub fn ground_at(scenery: Scenery, cell: Cell) -> Self {
        let litter = scenery.litter(speckle(cell.row.into(), cell.column.into()));
        Self::Ground { scenery, dark: (cell.row ^ cell.column) & 1 == 1, litter }
    }

    /// What lies at a place outside the field.
    pub fn verge_at(scenery: Scenery, row: i32, column: i32) -> Self {
        Self::Verge { scenery, decor: scenery.decor(speckle(row, column)) }
    }

    /// The waving flag at a moment.
    pub fn flag_at(seconds: f32) -> Self {
        Self::Flag(((seconds * 6.0) as u32 % u32::from(FLAG_FRAMES)) as u8)
    }
}

/// A number that looks random from place to place.
pub(super) fn speckle(row: i32, column: i32) -> u8 {
    let mixed = (row as u32).wrapping_mul(0x9E37_79B1) ^ (column as u32).wrapping_mul(0x85EB_CA77);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 24) as u8
}
