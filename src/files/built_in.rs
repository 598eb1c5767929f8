//! The campaign's level files. They are compiled in, so the game needs no folder beside it, and a lesson's code can name
//! one by its number.

use std::sync::LazyLock;

use super::Source;
use crate::puzzle::Level;

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../assets/levels/", $name)))),*]
    };
}

/// Each file's name and text, by chapter. Codes and scripts refer to a level by its number, so none ever moves.
/// Chapters from 10 have Roman numbers, since `10-1` would sort before `2-1`.
pub static BUILT_IN_FILES: &[&[(&str, &str)]] = &[
    embed![
        "1-1-first-steps.toml",
        "1-2-spearhead.toml",
        "1-3-surplus-to-needs.toml",
        "1-4-rabble.toml",
        "1-5-fold-the-blanket.toml",
        "1-6-elbow-room.toml",
        "1-7-odd-man-out.toml",
        "1-8-letter-from-home.toml",
        "1-9-the-cross.toml",
    ],
    embed![
        "2-1-dress-the-line.toml",
        "2-2-front-and-centre.toml",
        "2-3-chequers.toml",
        "2-4-two-stripes.toml",
        "2-5-form-twos.toml",
        "2-6-square-the-pyramid.toml",
        "2-7-the-runner.toml",
        "2-8-open-order.toml",
        "2-9-pinwheel.toml",
    ],
    embed![
        "3-1-your-other-left.toml",
        "3-2-four-corners.toml",
        "3-3-battlements.toml",
        "3-4-left-out-all-night.toml",
        "3-5-told-twice.toml",
        "3-6-chase-your-tail.toml",
        "3-7-windmill.toml",
        "3-8-after-you.toml",
        "3-9-break-out.toml",
    ],
    embed![
        "4-1-deaf-ears.toml",
        "4-2-know-your-place.toml",
        "4-3-round-the-houses.toml",
        "4-4-the-volunteer.toml",
        "4-5-mind-the-gaps.toml",
        "4-6-short-of-sandbags.toml",
        "4-7-musical-chairs.toml",
        "4-8-the-replacement.toml",
        "4-9-full-house.toml",
    ],
    embed![
        "5-1-relieve-the-guard.toml",
        "5-2-change-partners.toml",
        "5-3-bookends.toml",
        "5-4-heads-and-tails.toml",
        "5-5-the-riffle.toml",
        "5-6-raise-the-roof.toml",
        "5-7-right-way-up.toml",
        "5-8-six-abreast.toml",
        "5-9-lost-wax.toml",
    ],
    embed![
        "6-1-up-the-stairs.toml",
        "6-2-the-snail.toml",
        "6-3-peel-off.toml",
        "6-4-raise-a-glass.toml",
        "6-5-the-funnel.toml",
        "6-6-the-bootlace.toml",
        "6-7-mind-the-goat.toml",
        "6-8-the-rocket.toml",
        "6-9-leaning-tower.toml",
    ],
    embed![
        "7-1-follow-my-leader.toml",
        "7-2-the-broom.toml",
        "7-3-the-rounds.toml",
        "7-4-form-fours.toml",
        "7-5-the-bell-tent.toml",
        "7-6-beating-the-bounds.toml",
        "7-7-the-crown-jewel.toml",
        "7-8-rugby-posts.toml",
        "7-9-column-of-route.toml",
    ],
    embed![
        "8-1-round-the-corner.toml",
        "8-2-the-fountain.toml",
        "8-3-twice-as-sharp.toml",
        "8-4-the-dog-bowl.toml",
        "8-5-take-your-partners.toml",
        "8-6-service-with-a-smile.toml",
        "8-7-the-spinning-top.toml",
        "8-8-the-spire.toml",
        "8-9-man-the-walls.toml",
    ],
    embed![
        "9-1-hold-the-door.toml",
        "9-2-give-and-take.toml",
        "9-3-shut-behind-you.toml",
        "9-4-the-telegraph.toml",
        "9-5-the-wireless-mast.toml",
        "9-6-the-frying-pan.toml",
        "9-7-hearts-and-minds.toml",
        "9-8-one-pace-forward.toml",
        "9-9-crossed-swords.toml",
    ],
    embed![
        "x-1-the-dealer.toml",
        "x-2-left-and-right.toml",
        "x-3-the-labyrinth.toml",
        "x-4-by-the-right.toml",
        "x-5-marking-time.toml",
        "x-6-the-saltire.toml",
        "x-7-first-aid.toml",
        "x-8-the-signet-ring.toml",
        "x-9-guard-of-honour.toml",
    ],
    embed![
        "xi-1-tallest-on-the-right.toml",
        "xi-2-meet-me-halfway.toml",
        "xi-3-dress-on-the-leader.toml",
        "xi-4-close-on-the-centre.toml",
        "xi-5-seniority.toml",
        "xi-6-tortoise-and-hare.toml",
        "xi-7-odds-and-evens.toml",
        "xi-8-stop-the-gaps.toml",
        "xi-9-any-old-rabble.toml",
    ],
    embed![
        "xii-1-standing-room-only.toml",
        "xii-2-the-call-up.toml",
        "xii-3-the-grandstand.toml",
        "xii-4-the-diamond.toml",
        "xii-5-the-avenue.toml",
        "xii-6-the-fort.toml",
        "xii-7-the-orchard.toml",
        "xii-8-the-chessboard.toml",
        "xii-9-the-ruler.toml",
    ],
    embed![
        "xiii-1-two-for-one.toml",
        "xiii-2-long-division.toml",
        "xiii-3-time-and-a-half.toml",
        "xiii-4-form-square.toml",
        "xiii-5-opposite-numbers.toml",
        "xiii-6-take-away.toml",
        "xiii-7-the-common-measure.toml",
        "xiii-8-carry-one.toml",
        "xiii-9-the-adding-machine.toml",
    ],
];

/// By chapter, in playing order.
pub fn built_in_levels() -> &'static [Vec<Level>] {
    static LEVELS: LazyLock<Vec<Vec<Level>>> = LazyLock::new(|| {
        BUILT_IN_FILES
            .iter()
            .map(|files| files.iter().map(|(name, text)| read_built_in(name, text)).collect())
            .collect()
    });
    &LEVELS
}

/// For a level file that is compiled in.
pub fn read_built_in(name: &str, text: &str) -> Level {
    match Source::from_text(name, text).and_then(|source| source.level()) {
        Ok(loaded) => loaded.value,
        // The tests read all of them, so only a level's author can get here.
        Err(error) => panic!("a built-in level does not load: {error}"),
    }
}

/// The chapter and the place, from 0, of the built-in level that differs from this one in its solution at most.
pub(super) fn built_in_place(level: &Level) -> Option<(usize, usize)> {
    let is_same = |known: &Level| {
        known.squads == level.squads && Level { solution: known.solution.clone(), ..level.clone() } == *known
    };
    let mut chapters = built_in_levels().iter().enumerate();
    chapters.find_map(|(chapter, levels)| Some((chapter, levels.iter().position(is_same)?)))
}

/// The built-in level that this is a copy of, with its solution.
pub fn built_in_original(level: &Level) -> Option<Level> {
    built_in_place(level).map(|(chapter, place)| built_in_levels()[chapter][place].clone())
}
