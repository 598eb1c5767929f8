//! Puts each sprite together from the pixel maps in `assets/sprites/`.

use std::sync::LazyLock;

use super::{CELL, FLAG_FRAMES, Pose, Sprite, Stop};
use crate::art::sheet::{Part, Sheet, TINT};
use crate::art::{Ink, Picture, Scenery};
use crate::drill::{Facing, Rank, StandingOrder};

/// Soldiers and emotes are drawn in a square of 24 pixels, which leaves this much of the cell on each side.
const MARGIN: i32 = 4;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::read(&[
        include_str!("../../../assets/sprites/badges.txt"),
        include_str!("../../../assets/sprites/fixtures.txt"),
        include_str!("../../../assets/sprites/ground.txt"),
        include_str!("../../../assets/sprites/marks.txt"),
        include_str!("../../../assets/sprites/signs.txt"),
        include_str!("../../../assets/sprites/small.txt"),
        include_str!("../../../assets/sprites/soldiers.txt"),
    ])
});

pub fn part(name: &str) -> &'static Part {
    SHEET.part(name)
}

/// From light to dark. A man of no particular rank is in white.
pub fn uniform(rank: Option<Rank>) -> &'static [u8; 4] {
    match rank {
        Some(Rank::Greenhorn) => b"mMnH",
        Some(Rank::Corporal) => b"SBbQ",
        Some(Rank::Sergeant) => b"iRrq",
        None => b"WWwx",
    }
}

/// A mark's paint, the light and dark of its rim, and its outline. No uniform has the colour of either paint.
pub fn mark_inks(rank: Option<Rank>, met: bool) -> [u8; 4] {
    let [_, rim, _, outline] = *uniform(rank);
    match (rank, met) {
        (None, false) => *b"vvVu",
        (None, true) => *b"yyYC",
        (Some(_), false) => [b'v', rim, rim, outline],
        (Some(_), true) => [b'y', rim, rim, outline],
    }
}

impl Sprite {
    pub fn picture(self) -> Picture {
        let icon = |name: &str| part(name).picture.clone();
        match self {
            Self::Soldier(rank, facing, Pose::Frozen) => in_ice(&soldier(Some(rank), facing, Pose::Stand)),
            Self::Soldier(rank, facing, pose) => soldier(Some(rank), facing, pose),
            Self::Saluting(rank) => saluting(rank),
            Self::Anybody(facing) => soldier(None, facing, Pose::Stand),
            Self::Pointer(way) => cell("pointer").turned(way),
            Self::NextPointer(way) => cell("next-pointer").turned(way),
            Self::Track(way) => cell("track").turned(way),
            Self::Badge(standing) => badge(standing),
            Self::Ground { scenery, dark, litter } => scenery.ground_picture(dark, litter),
            Self::Verge { scenery, decor } => scenery.verge_picture(decor),
            Self::Blank => Picture::filled(CELL, CELL, Ink::TEXT),
            Self::Sandbag => cell("sandbag"),
            Self::Tent => cell("tent"),
            Self::Plate { pressed } => cell(if pressed { "plate-pressed" } else { "plate-up" }),
            Self::Gate(gate) => cell(&format!("gate-{gate:?}").to_lowercase()),
            Self::Mark { facing, rank, met } => facing
                .map_or_else(|| cell("mark"), |way| cell("mark-arrow").turned(way))
                .reinked(TINT, &mark_inks(rank, met)),
            Self::Hat(rank) => with_hat(empty_cell(), rank, 8, 12),
            Self::HatCard(rank) => with_hat(cell("card").reinked(TINT, &mark_inks(Some(rank), false)), rank, 1, 22),
            Self::Met => cell("met"),
            Self::Spotlight => cell("spotlight"),
            Self::Stop(Stop::Wall(way)) => cell("stop-wall").turned(way),
            Self::Stop(Stop::Man) => cell("stop-man"),
            Self::Stop(Stop::HeadOn) => cell("stop-head-on"),
            Self::Stop(Stop::Contender(way)) => cell("stop-contest").turned(way),
            Self::Stop(Stop::Contested) => cell("contested"),
            Self::Stop(Stop::Queue) => cell("stop-queue"),
            Self::Astray => cell("brackets").reinked(b"Yyz", b"RRr"),
            Self::Deserter => cell("deserter"),
            Self::Emote(emote) => inset(&format!("{emote:?}").to_lowercase()),
            Self::Brackets => cell("brackets"),
            Self::Eraser => cell("eraser"),
            Self::Flag(frame) => cell(&format!("flag-{}", frame % FLAG_FRAMES)),
            Self::GrandBadge => cell("grand-badge"),
            Self::ChapterBadge { scenery, won } => chapter_badge(scenery, won),
            Self::Medal { won } => icon(if won { "medal" } else { "no-medal" }),
            Self::Lock => icon("lock"),
            Self::Chevrons(rank) => icon(&format!("chevrons-{}", rank.name())),
            Self::Arrow(facing) => icon(&format!("arrow-{}", facing.name())),
            Self::Tick => icon("tick"),
        }
    }
}

fn empty_cell() -> Picture {
    Picture::filled(CELL, CELL, Ink::CLEAR)
}

fn cell(name: &str) -> Picture {
    let mut picture = empty_cell();
    part(name).draw_on(&mut picture);
    picture
}

/// A part that is placed within the soldier's square.
fn inset(name: &str) -> Picture {
    let mut picture = empty_cell();
    picture.draw(&cell(name), MARGIN, MARGIN);
    picture
}

fn soldier(rank: Option<Rank>, facing: Facing, pose: Pose) -> Picture {
    let view = if facing == Facing::West { Facing::East } else { facing }.name();
    let legs = match pose {
        Pose::Stand | Pose::Frozen => "stand",
        Pose::LeftStep => "left",
        Pose::RightStep => "right",
    };
    let mut picture = inset("shadow");
    for name in [legs, "body", rank.map_or("bare", Rank::name)] {
        picture.draw(&inset(&format!("{name}-{view}")).reinked(TINT, uniform(rank)), 0, 0);
    }
    if facing == Facing::West { picture.mirrored() } else { picture }
}

fn saluting(rank: Rank) -> Picture {
    let mut picture = inset("shadow");
    for name in ["stand-south", "body-salute", &format!("{}-south", rank.name()), "hand-salute"] {
        picture.draw(&inset(name).reinked(TINT, uniform(Some(rank))), 0, 0);
    }
    picture
}

/// The figure keeps its light and shade, in the blues of the block that it stands in.
fn in_ice(figure: &Picture) -> Picture {
    let chilled = Picture::from_fn(CELL, CELL, |x, y| match figure.ink_at(x, y) {
        Ink::CLEAR | Ink::SHADOW => Ink::CLEAR,
        ink => Ink(b"QbBBSWWW"[ink.rgb().map(usize::from).iter().sum::<usize>() / 96]),
    });
    let mut picture = inset("ice");
    picture.draw(&chilled, 0, 0);
    picture.draw(&inset("glints"), 0, 0);
    picture
}

fn with_hat(mut picture: Picture, rank: Rank, left: i32, top: i32) -> Picture {
    picture.draw(&part(&format!("hat-{}", rank.name())).picture, left, top);
    picture
}

fn badge(standing: StandingOrder) -> Picture {
    let (paint, glyph, way) = match standing {
        StandingOrder::Halt => (b"w", part("badge-halt"), Facing::North),
        StandingOrder::Face(way) => (b"O", part("badge-north"), way),
        StandingOrder::Turn(turn) => (b"J", part(&format!("badge-{turn:?}").to_lowercase()), Facing::North),
    };
    let mut picture = cell("badge").reinked(TINT, paint);
    picture.draw(&glyph.picture.turned(way), glyph.left, glyph.top);
    picture
}

/// One that is not won yet shows its emblem in one dull ink.
fn chapter_badge(scenery: Scenery, won: bool) -> Picture {
    let Part { picture: emblem, left, top, .. } = part(&format!("emblem-{}", scenery.name()));
    let mut picture = part(if won { "shield" } else { "no-shield" }).picture.reinked(TINT, scenery.badge_inks());
    let ink_at = |x, y| match emblem.ink_at(x, y) {
        ink if won || ink == Ink::CLEAR => ink,
        _ => Ink::PANEL_LIGHT,
    };
    picture.draw(&Picture::from_fn(emblem.width(), emblem.height(), ink_at), *left, *top);
    picture
}
