//! The palette, sprites and portraits.

use std::collections::HashSet;

use fall_in::internal::art::{
    CELL, Ink, Mood, PORTRAIT, Picture, Pose, Scenery, Sprite, app_icon, facing_ink, logo, portrait,
};
use fall_in::internal::campaign::chapters;
use fall_in::internal::drill::{Cell, Facing, Rank, Size};
use fall_in::internal::puzzle::Level;

use super::{COMMANDERS, level};

/// A symbol that is not in the palette would show as a hole.
fn keeps_to_the_palette(picture: &Picture) -> bool {
    picture.inks().iter().all(|&ink| ink == Ink::CLEAR || ink.rgba()[3] > 0)
}

fn is_opaque(picture: &Picture) -> bool {
    picture.inks().iter().all(|ink| ink.rgba()[3] == 255)
}

fn differences<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).filter(|(one, other)| one != other).count()
}

/// Each pixel as clear, dark or light.
fn without_colour(sprite: Sprite) -> Vec<Option<bool>> {
    let tone = |&ink: &Ink| (ink.rgba()[3] == 255).then(|| contrast(ink, Ink::BLACK) > 7.0);
    sprite.picture().inks().iter().map(tone).collect()
}

fn contrast(light: Ink, dark: Ink) -> f32 {
    let luminance = |ink: Ink| {
        let [red, green, blue] = ink.rgb().map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    };
    (luminance(light) + 0.05) / (luminance(dark) + 0.05)
}

#[test]
fn the_palette_is_small_and_text_reads_on_panels() {
    assert!(Ink::all().filter(|ink| ink.rgba()[3] == 255).count() <= 48);
    for text in [Ink::TEXT, Ink::DIM, Ink::GOLD, Ink::RED, Ink::GREEN, Ink::SKY, Ink::ORANGE] {
        for panel in [Ink::NIGHT, Ink::PANEL] {
            assert!(contrast(text, panel) >= 4.5, "{text:?} on {panel:?}");
        }
    }
    assert_eq!(HashSet::from(Facing::ALL.map(|facing| facing_ink(facing).rgb())).len(), 4);
}

#[test]
fn every_sprite_has_a_picture_of_its_own() {
    let mut seen = HashSet::new();
    for sprite in Sprite::all() {
        let picture = sprite.picture();
        let side = match sprite {
            Sprite::Medal { .. } | Sprite::Lock | Sprite::Tick | Sprite::Chevrons(_) | Sprite::Arrow(_) => 16,
            Sprite::ChapterBadge { .. } => 24,
            _ => CELL,
        };
        assert_eq!((picture.width(), picture.height()), (side, side), "{sprite:?}");
        assert_eq!(picture.rgba().len() as u32, side * side * 4);
        assert!(keeps_to_the_palette(&picture), "{sprite:?}");
        // Two grounds may share a square.
        let scenery = if let Sprite::Ground { scenery, .. } = sprite { Some(scenery) } else { None };
        assert!(seen.insert((scenery, picture)), "{sprite:?} looks like another");
    }
    assert!(keeps_to_the_palette(&logo()) && keeps_to_the_palette(&app_icon()));
    assert_eq!((app_icon().width(), app_icon().height()), (64, 64));
}

#[test]
fn scenery_is_among_all_sprites_and_the_ground_is_a_checker() {
    let all = Sprite::all();
    for (scenery, cell) in
        Scenery::ALL.into_iter().flat_map(|it| Size::clamped(5, 5).cells().map(move |cell| (it, cell)))
    {
        let shade = |cell| Sprite::ground_at(scenery, cell).picture().ink_at(12, 12);
        let (row, column) = (i32::from(cell.row) - 4, i32::from(cell.column) - 4);
        for sprite in [Sprite::ground_at(scenery, cell), Sprite::verge_at(scenery, row, column)] {
            assert!(all.contains(&sprite) && is_opaque(&sprite.picture()));
        }
        assert!(all.contains(&Sprite::flag_at(f32::from(cell.row) / 10.0)));
        assert_ne!(shade(cell), shade(Cell::new(cell.row + 1, cell.column)));
        assert_ne!(shade(cell), shade(Cell::new(cell.row, cell.column + 1)));
    }
}

#[test]
fn each_chapter_has_its_own_ground_on_which_outlines_read() {
    let sceneries = (0..13).map(Scenery::of_chapter);
    assert_eq!(sceneries.map(|scenery| (scenery.floor(), scenery.verge())).collect::<HashSet<_>>().len(), 13);
    for sprite in Sprite::all().into_iter().filter(|sprite| matches!(sprite, Sprite::Ground { .. })) {
        assert!(contrast(sprite.picture().ink_at(12, 12), Ink::BLACK) >= 2.5, "{sprite:?}");
    }
}

#[test]
fn a_level_has_the_ground_of_its_chapter_and_any_other_the_first() {
    let retitled = Level { title: "Mine".to_owned(), ..chapters()[2].levels[0].clone() };
    assert_eq!(Scenery::of_level(&retitled), Scenery::Snow);
    assert_eq!(Scenery::of_level(&level("^ .", ". o")), Scenery::Parade);
}

#[test]
fn a_pointer_never_touches_a_hat() {
    let pointer = Sprite::Pointer(Facing::North).picture();
    for rank in Rank::ALL {
        let man = Sprite::Soldier(rank, Facing::North, Pose::Stand).picture();
        let touches =
            |x, y| pointer.ink_at(x, y) != Ink::CLEAR && (0..4).any(|gap| man.ink_at(x, y + gap) != Ink::CLEAR);
        assert!(!(0..32).any(|x| (0..32).any(|y| touches(x, y))), "{rank:?}");
    }
}

#[test]
fn facing_rank_and_frost_show_without_colour() {
    let mut sprites = vec![Sprite::Soldier(Rank::Sergeant, Facing::North, Pose::Frozen)];
    sprites.extend(Rank::ALL.iter().flat_map(|&rank| Facing::ALL.map(|way| Sprite::Soldier(rank, way, Pose::Stand))));
    for (place, &one) in sprites.iter().enumerate() {
        for &other in &sprites[..place] {
            assert!(differences(&without_colour(one), &without_colour(other)) >= 20, "{one:?} and {other:?}");
        }
    }
}

#[test]
fn marks_can_be_told_apart_under_any_soldier() {
    let marks: Vec<Sprite> = Sprite::all().into_iter().filter(|sprite| matches!(sprite, Sprite::Mark { .. })).collect();
    let pictures: Vec<Picture> = marks.iter().map(|mark| mark.picture()).collect();
    let at_rest = |sprite: &Sprite| {
        matches!(sprite, Sprite::Soldier(.., Pose::Stand) | Sprite::Soldier(Rank::Sergeant, .., Pose::Frozen))
    };
    for soldier in Sprite::all().into_iter().filter(at_rest) {
        let (man, mut trodden) = (soldier.picture(), pictures.clone());
        trodden.iter_mut().for_each(|mark| mark.draw(&man, 0, 0));
        for (one, other) in (0..marks.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let seen = differences(trodden[one].inks(), trodden[other].inks());
            // Ice covers most of the paint, and there the tick tells that a mark is met.
            let least = if matches!(soldier, Sprite::Soldier(.., Pose::Frozen)) { 10 } else { 50 };
            assert!(seen >= least, "{:?} and {:?} differ by {seen} pixels under {soldier:?}", marks[one], marks[other]);
        }
    }
}

#[test]
fn the_commanders_differ_in_most_of_their_pixels() {
    let portraits = COMMANDERS.map(|name| portrait(name, Mood::Calm));
    for (place, one) in portraits.iter().enumerate() {
        for other in &portraits[..place] {
            assert!(differences(one.inks(), other.inks()) > one.inks().len() * 2 / 3, "{}", COMMANDERS[place]);
        }
    }
    assert_eq!(portrait("chun-li", Mood::Calm), portrait("Chun Li", Mood::Calm));
}

#[test]
fn any_name_has_a_whole_portrait_in_every_mood() {
    let odd = ["", " ", "春麗", "$hair", "colours", "stranger", "\u{1b}[31m"];
    let names = COMMANDERS.iter().chain(&odd).map(|&name| name.to_owned()).chain((0..120).map(|n| format!("No. {n}")));
    let mut seen = HashSet::new();
    for name in names {
        let (calm, faces) = (portrait(&name, Mood::Calm), HashSet::from(Mood::ALL.map(|mood| portrait(&name, mood))));
        assert_eq!((calm.width(), calm.height()), (PORTRAIT, PORTRAIT));
        assert!(faces.len() == Mood::ALL.len() && faces.iter().all(is_opaque), "{name}");
        assert_eq!(calm, portrait(&name, Mood::Calm));
        assert!(seen.insert(calm), "{name} has a twin");
    }
}

#[test]
fn a_stranger_keeps_his_backdrop_and_skin_on_every_platform() {
    let looks = ["Ada", "Bo", "Akuma", "春麗"].map(|name| {
        let picture = portrait(name, Mood::Calm);
        [picture.ink_at(0, 0).rgb(), picture.ink_at(21, 26).rgb()]
    });
    assert_eq!(
        looks,
        [
            [[205, 245, 255], [255, 224, 192]],
            [[39, 75, 159], [168, 96, 63]],
            [[39, 75, 159], [116, 64, 46]],
            [[30, 143, 148], [217, 141, 98]]
        ]
    );
}
