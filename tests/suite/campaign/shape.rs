//! The campaign as a whole: its files, its chapters, and that no level repeats another.

use std::collections::{BTreeSet, HashMap};
use std::fs;

use fall_in::internal::campaign::{SCHOOL, chapters, level_files};
use fall_in::internal::drill::{Cell, Facing, Rank, Turn};
use fall_in::internal::puzzle::Squad;
use fall_in::internal::saves::level_key;

use super::{levels, proved_levels};

#[test]
fn every_file_is_built_in_and_named_for_its_place_and_title() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels")).unwrap();
    let sorted: BTreeSet<String> = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(level_files().map(|(name, _)| name).collect::<Vec<_>>(), Vec::from_iter(&sorted));

    for (place, ((name, text), level)) in level_files().zip(levels()).enumerate() {
        let title = level.title.to_lowercase().replace(' ', "-");
        let chapter = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "x", "xi", "xii", "xiii"][place / 9];
        assert_eq!(name, format!("{chapter}-{}-{title}.toml", place % 9 + 1));
        assert_eq!(text.lines().next(), Some(&*format!("format = {}", level.format())), "{name}");
    }
}

#[test]
fn there_are_thirteen_chapters_of_nine_and_the_first_ten_fit_the_solver() {
    assert_eq!(chapters().iter().map(|chapter| chapter.levels.len()).collect::<Vec<_>>(), [9; 13]);
    for level in proved_levels() {
        let size = level.first().field.size();
        assert!(size.rows().max(size.columns()) <= 16 && level.first().field.soldiers().len() <= 16, "{}", level.title);
    }
}

#[test]
fn the_first_chapters_begin_gently_and_end_with_their_longest() {
    for chapter in &chapters()[..4] {
        let pars: Vec<u32> = chapter.levels.iter().map(|level| level.par.unwrap()).collect();
        assert!(pars[..3].iter().all(|par| (1..=3).contains(par)), "{}: {pars:?}", chapter.title);
        assert!(pars[3..8].iter().all(|par| (3..=6).contains(par)), "{}: {pars:?}", chapter.title);
        assert_eq!(pars.iter().max(), pars.last(), "{}", chapter.title);
    }
}

#[test]
fn each_chapter_has_its_own_rules() {
    let [old, routines, standing, gates] =
        [[false; 3], [true, false, false], [false, true, false], [false, false, true]];
    let only = [old, old, old, old, old, routines, routines, standing, gates];
    for (number, chapter) in chapters()[..SCHOOL.start].iter().enumerate() {
        for level in &chapter.levels {
            let has = [
                level.allowed.routines > 0,
                level.allowed.standing_orders,
                level.first().field.ground().has_plates_or_gates(),
            ];
            match only.get(number) {
                Some(&only) => assert_eq!(has, only, "{}", level.title),
                None => assert!(has.iter().filter(|&&has| has).count() >= 2, "{}", level.title),
            }
        }
    }
}

#[test]
fn the_first_chapters_have_their_own_ranks_on_small_fields() {
    let only = [Some(Rank::Greenhorn), Some(Rank::Corporal), Some(Rank::Sergeant), None];
    for (chapter, only) in chapters().iter().zip(only) {
        for level in &chapter.levels {
            let ranks: BTreeSet<Rank> = level.first().field.soldiers().iter().map(|soldier| soldier.rank).collect();
            assert_eq!(ranks.first().copied().filter(|_| ranks.len() == 1), only, "{}", level.title);
            assert!(
                level.first().field.size().rows().max(level.first().field.size().columns()) <= 9,
                "{}",
                level.title
            );
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Thing {
    Ground(u8),
    Soldier,
    Mark,
}

type Picture = Vec<((i32, i32), Thing, Option<Facing>)>;

/// The same for a squad however it is turned, mirrored or shifted. Ranks are left out, so that a level does not come
/// back with other uniforms either.
fn outline(squad: &Squad) -> Picture {
    let at = |cell: Cell| (i32::from(cell.row), i32::from(cell.column));
    let ground = squad.field.ground().features().map(|(cell, terrain)| (at(cell), Thing::Ground(terrain.code()), None));
    let soldiers =
        squad.field.soldiers().iter().map(|soldier| (at(soldier.cell), Thing::Soldier, Some(soldier.facing)));
    let marks = squad.goal.marks().iter().map(|mark| (at(mark.cell), Thing::Mark, mark.facing));
    let picture: Picture = ground.chain(soldiers).chain(marks).collect();
    views(picture).into_iter().map(cornered).min().unwrap()
}

/// All four turns of the picture, each also mirrored.
fn views(mut picture: Picture) -> Vec<Picture> {
    let mirror = |facing: Facing| if facing.offset().1 == 0 { facing } else { facing.turned(Turn::Backward) };
    let mut views = Vec::new();
    for _ in Facing::ALL {
        for ((row, column), _, facing) in &mut picture {
            (*row, *column, *facing) = (*column, -*row, facing.map(|facing| facing.turned(Turn::Right)));
        }
        views.push(
            picture.iter().map(|&((row, column), thing, facing)| ((row, -column), thing, facing.map(mirror))).collect(),
        );
        views.push(picture.clone());
    }
    views
}

/// Sorted, and shifted so that its first thing is at the origin.
fn cornered(mut picture: Picture) -> Picture {
    picture.sort();
    let (top, left) = picture[0].0;
    picture.into_iter().map(|((row, column), thing, facing)| ((row - top, column - left), thing, facing)).collect()
}

#[test]
fn no_two_levels_are_the_same_turned_or_mirrored() {
    let mut seen = HashMap::new();
    for level in levels() {
        let outlines: Vec<Picture> = level.squads.iter().map(outline).collect();
        assert_eq!(seen.insert(outlines, &level.title), None, "{} is a repeat", level.title);
    }
}

#[test]
fn an_outline_sees_through_turning_and_mirroring() {
    let outline_of = |field: &str, goal: &str| {
        let text = format!("field = \"{field}\"\ngoal = \"{goal}\"");
        outline(fall_in::internal::files::Source::from_text("level", &text).unwrap().level().unwrap().value.first())
    };
    let original = outline_of("^ . #", ". > .");
    assert!(original == outline_of("# . ^", ". < ."));
    assert!(original == outline_of(r">\n.\n#", r".\nv\n."));
    assert!(original != outline_of("# . ^", ". > ."));
}

/// Medals are kept by these keys, so a change here loses them.
#[test]
fn the_first_ninety_levels_keep_their_boards_and_numbers() {
    let keys: String = proved_levels().map(|level| format!("{} {}\n", level_key(level), level.par.unwrap())).collect();
    assert_eq!(crc32fast::hash(keys.as_bytes()), 3_835_320_173);
}
