//! Everything that is drawn on the parade ground, and the small icons.

use std::sync::LazyLock;

use super::sheet::{Sheet, TINT};
use super::{Ink, Picture, facing_ink};
use crate::drill::{Cell, Facing, Rank, Soldier};

/// The side of a cell, and of every sprite but the icons, in pixels.
pub const CELL: u32 = 24;

/// The first half are light and the rest dark, to make a checker.
const GROUNDS: u8 = 8;
const GRASSES: u8 = 4;
const FLAG_FRAMES: u8 = 3;
/// From light to dark, by rank.
const UNIFORMS: [&[u8]; 3] = [b"mMnH", b"SBbQ", b"iRrq"];
/// The paint of a mark, from light to dark.
const UNMET: &[u8] = b"WDUQ";
const MET: &[u8] = b"WlgH";

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::read(&[
        include_str!("../../assets/sprites/soldiers.txt"),
        include_str!("../../assets/sprites/ground.txt"),
        include_str!("../../assets/sprites/signs.txt"),
    ])
});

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

    fn name(self) -> &'static str {
        ["doubt", "question", "exclamation", "sparkles", "twinkles", "stars", "dust", "snowflake"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Soldier(Rank, Facing, Pose),
    /// See [`Sprite::ground_at`].
    Ground(u8),
    /// See [`Sprite::grass_at`].
    Grass(u8),
    Sandbag,
    /// Lies on the ground. Its corners repeat what it asks for, and stay in view round a soldier.
    Mark {
        facing: Option<Facing>,
        rank: Option<Rank>,
        met: bool,
    },
    /// A mark's corners alone, to draw over a soldier who does not meet it, so that no hat or ice hides them.
    Wish {
        facing: Option<Facing>,
        rank: Option<Rank>,
    },
    /// Lies under an addressed soldier, and lets a mark show through.
    Spotlight,
    /// A badge over a soldier who will be blocked.
    Blocked,
    /// A badge over a soldier who will desert.
    Deserter,
    Emote(Emote),
    /// The editor's cursor.
    Brackets,
    /// See [`Sprite::flag_at`].
    Flag(u8),
    /// This and the rest are icons, 16 pixels square.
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
        let mut all = vec![Self::Sandbag, Self::Spotlight, Self::Blocked, Self::Deserter, Self::Brackets];
        for rank in Rank::ALL {
            all.extend(Facing::ALL.iter().flat_map(|&facing| Pose::ALL.map(|pose| Self::Soldier(rank, facing, pose))));
        }
        for facing in Facing::ALL.map(Some).into_iter().chain([None]) {
            for rank in Rank::ALL.map(Some).into_iter().chain([None]) {
                all.extend([false, true].map(|met| Self::Mark { facing, rank, met }));
                all.push(Self::Wish { facing, rank });
            }
        }
        all.extend((0..GROUNDS).map(Self::Ground));
        all.extend((0..GRASSES).map(Self::Grass));
        all.extend((0..FLAG_FRAMES).map(Self::Flag));
        all.extend(Emote::ALL.map(Self::Emote));
        all.extend([Self::Medal { won: false }, Self::Medal { won: true }, Self::Lock, Self::Tick]);
        all.extend(Rank::ALL.map(Self::Chevrons));
        all.extend(Facing::ALL.map(Self::Arrow));
        all
    }

    /// A soldier at rest.
    pub fn of(soldier: Soldier) -> Self {
        Self::Soldier(soldier.rank, soldier.facing, if soldier.frozen { Pose::Frozen } else { Pose::Stand })
    }

    /// The cell's square of the checker.
    pub fn ground_at(cell: Cell) -> Self {
        let (dark, kinds) = (((cell.row ^ cell.column) & 1) as u8, GROUNDS / 2);
        Self::Ground(dark * kinds + speckle(cell.row.into(), cell.column.into()) % kinds)
    }

    /// The grass at a place outside the field.
    pub fn grass_at(row: i32, column: i32) -> Self {
        Self::Grass(speckle(row, column) % GRASSES)
    }

    /// The waving flag at a moment.
    pub fn flag_at(seconds: f32) -> Self {
        Self::Flag(((seconds * 6.0) as u32 % u32::from(FLAG_FRAMES)) as u8)
    }

    pub fn picture(self) -> Picture {
        let icon = |name: &str| SHEET.part(name).picture.clone();
        match self {
            Self::Soldier(rank, facing, pose) => soldier(rank, facing, pose),
            Self::Ground(variant) if variant % GROUNDS < GROUNDS / 2 => ground(variant, b"Wso"),
            Self::Ground(variant) => ground(variant, b"soj"),
            Self::Grass(variant) => cell(&format!("grass-{}", variant % GRASSES)),
            Self::Sandbag => cell("sandbag"),
            Self::Mark { facing, rank, met } => mark(facing, rank, met),
            Self::Wish { facing, rank } => wish(facing, rank),
            Self::Spotlight => cell("spotlight"),
            Self::Blocked => cell("blocked"),
            Self::Deserter => cell("deserter"),
            Self::Emote(emote) => cell(emote.name()),
            Self::Brackets => cell("brackets"),
            Self::Flag(frame) => cell(&format!("flag-{}", frame % FLAG_FRAMES)),
            Self::Medal { won } => icon(if won { "medal" } else { "no-medal" }),
            Self::Lock => icon("lock"),
            Self::Chevrons(rank) => icon(&format!("chevrons-{}", rank.name())),
            Self::Arrow(facing) => icon(&format!("arrow-{}", facing.name())),
            Self::Tick => icon("tick"),
        }
    }
}

/// A number that looks random from place to place.
pub(super) fn speckle(row: i32, column: i32) -> u8 {
    let mixed = (row as u32).wrapping_mul(0x9E37_79B1) ^ (column as u32).wrapping_mul(0x85EB_CA77);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 24) as u8
}

fn empty_cell() -> Picture {
    Picture::filled(CELL, CELL, Ink::CLEAR)
}

fn cell(name: &str) -> Picture {
    let mut picture = empty_cell();
    SHEET.part(name).draw_on(&mut picture);
    picture
}

fn ground(variant: u8, sand: &[u8]) -> Picture {
    cell(&format!("ground-{}", variant % (GROUNDS / 2))).reinked(TINT, sand)
}

fn soldier(rank: Rank, facing: Facing, pose: Pose) -> Picture {
    let view = if facing == Facing::West { Facing::East } else { facing }.name();
    let legs = ["stand", "left", "right", "stand"][pose as usize];
    let mut picture = cell("shadow");
    for part in [format!("{legs}-{view}"), format!("body-{view}"), format!("{}-{view}", rank.name())] {
        SHEET.part(&part).draw_reinked(&mut picture, TINT, UNIFORMS[rank as usize]);
    }
    if facing == Facing::West {
        picture = picture.mirrored();
    }
    if pose == Pose::Frozen {
        picture = in_ice(&picture);
    }
    SHEET.part(&format!("badge-{}", rank.name())).draw_on(&mut picture);
    let (ink, pointer) = (facing_ink(facing), SHEET.part(&format!("pointer-{}", facing.name())));
    pointer.draw_reinked(&mut picture, b"67", &[ink.0, Ink::SHADOW.over(ink).0]);
    picture
}

/// The figure keeps its light and shade, in the blues of the block that it stands in.
fn in_ice(figure: &Picture) -> Picture {
    let chilled = Picture::from_fn(CELL, CELL, |x, y| match figure.ink_at(x, y) {
        Ink::CLEAR | Ink::SHADOW => Ink::CLEAR,
        ink => Ink(b"QbBBSWWW"[ink.rgb().map(usize::from).iter().sum::<usize>() / 96]),
    });
    let mut picture = cell("ice");
    picture.draw(&chilled, 0, 0);
    SHEET.part("glints").draw_on(&mut picture);
    picture
}

fn mark(facing: Option<Facing>, rank: Option<Rank>, met: bool) -> Picture {
    let paint = if met { MET } else { UNMET };
    let mut picture = cell("mark").reinked(TINT, paint);
    SHEET.part(&format!("mark-{}", facing.map_or("any", Facing::name))).draw_reinked(&mut picture, TINT, paint);
    picture.draw(&wish(facing, rank), 0, 0);
    if met {
        SHEET.part("mark-met").draw_on(&mut picture);
    }
    picture
}

fn wish(facing: Option<Facing>, rank: Option<Rank>) -> Picture {
    let mut picture = empty_cell();
    for name in [facing.map(Facing::name), rank.map(Rank::name)].into_iter().flatten() {
        SHEET.part(&format!("wants-{name}")).draw_on(&mut picture);
    }
    picture
}
