//! Medals, and what opens when.

use fall_in::internal::campaign::{medals, open_levels};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A chapter to a word, with `x` for a level that is solved or open.
fn map(picture: &str) -> Vec<Vec<bool>> {
    picture.split_whitespace().map(|chapter| chapter.chars().map(|level| level == 'x').collect()).collect()
}

#[test]
fn medals_follow_the_distance_from_par() {
    assert_eq!([4, 5, 6, 7, u32::MAX].map(|score| medals(score, Some(4))), [3, 2, 2, 1, 1]);
    assert_eq!(medals(3, Some(4)), 3, "a file may state too high a par");
    assert_eq!(medals(u32::MAX, Some(u32::MAX)), 3);
    assert_eq!(medals(1, None), 1);
}

#[test]
fn wins_open_levels_and_chapters() {
    for (solved, open) in [
        ("...... ...... ......", "xxx... ...... ......"),
        (".x.... ...... ......", "xxxx.. ...... ......"),
        (".xx... ...... ......", "xxxxx. xxx... ......"),
        ("xx.... x.x... ......", "xxxxx. xxxxx. xxx..."),
        ("...... ...... .....x", "xxx... ...... xxx..x"),
        ("", ""),
    ] {
        assert_eq!(open_levels(&map(solved)), map(open), "after {solved}");
    }
}

#[test]
fn any_one_level_can_be_left_unsolved() {
    for hard in 0..36 {
        let mut solved = vec![vec![false; 9]; 4];
        loop {
            let open = open_levels(&solved);
            let next =
                (0..36).find(|&level| level != hard && open[level / 9][level % 9] && !solved[level / 9][level % 9]);
            let Some(level) = next else { break };
            solved[level / 9][level % 9] = true;
        }
        assert_eq!(solved.iter().flatten().filter(|&&won| won).count(), 35, "level {hard} blocks others");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_win_closes_nothing(
        mut solved in prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.2), 9), 4),
        chapter in 0..4_usize,
        level in 0..9_usize,
    ) {
        let before = open_levels(&solved).concat();
        solved[chapter][level] = true;
        let after = open_levels(&solved).concat();
        prop_assert!(after[chapter * 9 + level]);
        prop_assert!(before.iter().zip(after).all(|(&was, is)| is || !was));
    }
}
