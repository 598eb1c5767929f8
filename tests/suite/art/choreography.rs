//! How soldiers act out orders.

use fall_in::internal::art::{Choreography, Emote, Figure, Sound, Sprite};
use fall_in::internal::drill::{
    Action, Address, Axis, Cell, Dice, Facing, Fate, Field, Ground, Order, Parity, Promotion, Rank, Size, Skill,
    Soldier, Turn,
};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn stage(field: &mut Field, order: Order, promotion: Promotion) -> (Choreography, Vec<Fate>) {
    let (report, fates) = field.watch(order, promotion, &mut Dice::new(7));
    (Choreography::new(&report), fates)
}

/// His figure every hundredth of a second, while he is in sight.
fn frames(dance: &Choreography, fate: &Fate) -> Vec<Figure> {
    (0..=(dance.seconds() * 100.0).ceil() as u32).filter_map(|tick| dance.figure(fate, tick as f32 / 100.0)).collect()
}

fn emotes(dance: &Choreography, fate: &Fate) -> Vec<Sprite> {
    let mut emotes: Vec<Sprite> = frames(dance, fate).iter().filter_map(|figure| figure.emote).collect();
    emotes.dedup();
    emotes
}

fn lone(rank: Rank, columns: u16) -> Field {
    let soldier = Soldier::new(Cell::new(0, 0), Facing::East, rank);
    Field::new(Ground::new(Size::clamped(1, columns), []), vec![soldier]).unwrap()
}

#[test]
fn everybody_goes_smoothly_from_where_he_was_to_where_he_is() {
    let (mut random, sprites) = (ChaCha8Rng::seed_from_u64(1), Sprite::all());
    let addresses = [Address::Everybody, Address::Everybody, Address::Alternate(Axis::Row, Parity::Odd)];
    let mut actions = vec![Action::Forward, Action::Steps(9), Action::Scatter, Action::Freeze, Action::Release];
    actions.extend(Facing::ALL.map(Action::Face).into_iter().chain([Action::Turn(Turn::Backward)]));
    for _ in 0..20 {
        let recruit = |soldier: &Soldier| Soldier { rank: Rank::ALL[random.random_range(0..3)], ..*soldier };
        let soldiers = Field::training(Rank::Greenhorn).soldiers().iter().map(recruit).collect();
        let mut field = Field::new(Ground::new(Size::clamped(7, 7), [Cell::new(0, 3)]), soldiers).unwrap();
        for _ in 0..12 {
            let order = Order::new(*addresses.choose(&mut random).unwrap(), *actions.choose(&mut random).unwrap());
            let (dance, fates) = stage(&mut field, order, Promotion::On);
            assert!(dance.sounds().is_sorted_by_key(|sound| sound.0));
            assert!(dance.sounds().iter().all(|&(at, _)| (0.0..dance.seconds()).contains(&at)), "{order}");
            for fate in &fates {
                let rest = (!fate.reaction.deserted).then_some(Figure::at_rest(fate.after));
                assert_eq!(dance.figure(fate, dance.seconds()), rest, "{order}");
                assert_eq!(dance.figure(fate, f32::INFINITY), rest);
                let mut last = Figure::at_rest(fate.before);
                for figure in frames(&dance, fate) {
                    assert!((figure.row - last.row).hypot(figure.column - last.column) < 0.2, "{order}: {fate:?}");
                    assert!(sprites.contains(&figure.sprite) && (0.0..=1.0).contains(&figure.opacity));
                    last = figure;
                }
            }
        }
    }
}

#[test]
fn a_greenhorn_is_lost_only_the_first_time() {
    let (mut field, order) = (lone(Rank::Greenhorn, 5), Order::everybody(Action::Forward));
    let (dance, fates) = stage(&mut field, order, Promotion::On);
    assert_eq!(emotes(&dance, &fates[0]), [Emote::Doubt, Emote::Question, Emote::Exclamation].map(Sprite::Emote));
    assert_eq!(dance.figure(&fates[0], 0.5).unwrap().column, 0.0);
    let (dance, fates) = stage(&mut field, order, Promotion::On);
    assert_eq!((emotes(&dance, &fates[0]), dance.seconds()), (vec![], 0.2));
}

#[test]
fn whoever_ignores_an_order_shows_why() {
    let (dance, fates) = stage(&mut lone(Rank::Corporal, 1), Order::everybody(Action::Freeze), Promotion::Off);
    assert_eq!(emotes(&dance, &fates[0]), [Emote::Doubt, Emote::Question].map(Sprite::Emote));
    assert_eq!(dance.sounds(), [(0.0, Sound::Puzzled)]);
    let mut field = lone(Rank::Sergeant, 3);
    field.obey(Order::everybody(Action::Freeze));
    let (dance, fates) = stage(&mut field, Order::everybody(Action::Forward), Promotion::Off);
    assert_eq!(emotes(&dance, &fates[0]), [Sprite::Emote(Emote::Snowflake)]);
}

#[test]
fn the_longest_march_is_brief_and_ends_in_a_bump() {
    let (dance, fates) = stage(&mut lone(Rank::Corporal, 2048), Order::everybody(Action::Steps(9999)), Promotion::Off);
    assert!(dance.seconds() < 2.6 && dance.sounds().len() < 30);
    assert_eq!(dance.sounds().last().unwrap().1, Sound::Bump);
    assert_eq!(emotes(&dance, &fates[0]), [Sprite::Emote(Emote::Stars)]);
}

#[test]
fn a_deserter_fades_beyond_the_edge() {
    let (dance, fates) = stage(&mut lone(Rank::Greenhorn, 3), Order::everybody(Action::Steps(5)), Promotion::Off);
    let last = frames(&dance, &fates[0]).pop().unwrap();
    assert!(last.column > 3.0 && last.opacity < 0.1);
}

#[test]
fn the_new_uniform_waits_for_the_ceremony() {
    let mut field = Field::training(Rank::Corporal);
    let skills = Skill::syllabus(Rank::Corporal).map(Skill::example);
    let turns = skills.map(|order| Order::new(order.address, Action::Face(Facing::East)));
    let mut dances: Vec<_> = turns.map(|order| stage(&mut field, order, Promotion::On)).collect();
    let (dance, fates) = dances.pop().unwrap();
    assert!(dances.iter().all(|(dance, _)| dance.promotion_at().is_none()));
    let start = dance.promotion_at().unwrap();
    assert!(dance.sounds().contains(&(start, Sound::Promotion)));
    let wears = |seconds, uniform| matches!(dance.figure(&fates[0], seconds).unwrap().sprite, Sprite::Soldier(rank, ..) if rank == uniform);
    assert!(wears(start - 0.01, Rank::Corporal) && wears(start, Rank::Corporal) && wears(start + 0.5, Rank::Sergeant));
    assert!(emotes(&dance, &fates[0]).contains(&Sprite::Emote(Emote::Sparkles)));
}
