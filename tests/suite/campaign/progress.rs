//! Medals, and what opens when.

use fall_in::internal::campaign::{Honour, chapters, medals, newly_opened, open_levels, waits_for};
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
        ("xxxx..... ...", "xxxxxxx.x xxx"),
        ("...... ...... .....x", "xxx... ...... xxx..x"),
        ("", ""),
    ] {
        assert_eq!(open_levels(&map(solved)), map(open), "after {solved}");
    }
}

#[test]
fn a_badge_needs_every_level_and_the_better_one_every_medal() {
    let honours = [[3, 0, 3], [1, 1, 1], [3, 2, 3], [3, 3, 3]].map(Honour::of);
    assert_eq!(honours, [None, Some(Honour::Finished), Some(Honour::Finished), Some(Honour::AllMedals)]);
    assert_eq!(Honour::of([]), None);
}

#[test]
fn the_second_win_opens_the_first_routine() {
    let (before, after) = (map("x. .. .. .. .. .. .. .. .. .."), map("xx .. .. .. .. .. .. .. .. .."));
    assert_eq!(newly_opened(&before, &after), [1, 5]);
    assert_eq!(chapters()[5].levels[0].allowed.routines, 1);
}

#[test]
fn a_shut_chapter_tells_what_it_waits_for() {
    let solved = map("xx xx x. .. .. .. .. .. .. ..");
    assert_eq!(
        [0, 5, 3, 6].map(|chapter| waits_for(chapter, &solved)),
        [vec![], vec![], vec![(2, 1)], vec![(2, 1), (5, 2)]]
    );
}

#[test]
fn any_one_level_can_be_left_unsolved() {
    for hard in 0..117 {
        let mut solved = vec![vec![false; 9]; 13];
        loop {
            let mut open = open_levels(&solved);
            open[hard / 9][hard % 9] = false;
            if open == solved {
                break;
            }
            solved = open;
        }
        assert_eq!(solved.iter().flatten().filter(|&&won| won).count(), 116, "level {hard} blocks others");
    }
}

#[test]
fn the_sixth_win_can_open_the_school() {
    let before = map("xx xx .. .. .. x. .. .. .. .. .. .. ..");
    assert_eq!(newly_opened(&before, &map("xx xx .. .. .. xx .. .. .. .. .. .. ..")), [10]);
}

#[test]
fn the_whole_main_path_can_be_played_with_no_extra_duty() {
    let mut solved = vec![vec![false; 9]; 13];
    for (number, chapter) in chapters().iter().enumerate() {
        for place in (0..9).filter(|&place| !chapter.extra_duty[place]) {
            solved[number][place] = open_levels(&solved)[number][place];
        }
    }
    for (chapter, solved) in chapters().iter().zip(solved) {
        assert!(solved.iter().zip(&chapter.extra_duty).all(|(won, extra)| won != extra), "{}", chapter.title);
        assert!(solved.iter().filter(|&&won| won).count() >= 6, "{}", chapter.title);
    }
    assert!(
        [(6, 5), (6, 7), (7, 7), (9, 3), (9, 6)].iter().all(|&(chapter, place)| chapters()[chapter].extra_duty[place])
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_win_closes_nothing(
        mut solved in prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.2), 9), 10),
        chapter in 0..10_usize,
        level in 0..9_usize,
    ) {
        let before = open_levels(&solved).concat();
        solved[chapter][level] = true;
        let after = open_levels(&solved).concat();
        prop_assert!(after[chapter * 9 + level]);
        prop_assert!(before.iter().zip(after).all(|(&was, is)| is || !was));
    }

    /// The rule of the 36-level campaign, whose saves must find open all that they had open.
    #[test]
    fn two_wins_in_one_of_the_first_chapters_open_the_next(
        mut solved in prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.2), 9), 4),
    ) {
        solved.resize(10, vec![false; 9]);
        let count = |levels: &[bool]| levels.iter().filter(|&&is| is).count();
        for (chapter, open) in open_levels(&solved).iter().enumerate().take(4) {
            let wins = count(&solved[chapter]);
            let was_open = chapter == 0 || count(&solved[chapter - 1]) >= 2 || wins > 0;
            let least = if was_open { (wins + 3).min(9) } else { 0 };
prop_assert!(count(open) >= least && (was_open || count(open) == 0));
        }
    }
}
