//! The men of Versus as entities, and the systems that resolve a go. They run without a window.
//!
//! `Muster` sets up a position, `GoGiven` starts a go, and `GoMade` reports it in the same frame. The rules themselves
//! are those of `crate::versus`.

use bevy::prelude::*;

use crate::drill::{Cell, Facing, Formation};
use crate::game::flow::Phase;
use crate::versus::{Fate, Forecast, Go, Man, Position, Ready, Side, fates};

pub fn plugin(app: &mut App) {
    app.add_message::<Muster>().add_message::<GoGiven>().add_message::<GoMade>();
    let resolve = (name_marchers, turn_marchers, decide_fates, step_and_take, judge).chain();
    let systems = (muster, accept_go, resolve.run_if(any_with_component::<Underway>)).chain();
    app.add_systems(Update, systems.in_set(Phase::Rules));
}

/// Replaces the men on the field with those of a position.
#[derive(Message)]
pub struct Muster(pub Position);

/// A go by the side that is to go. One that the rules refuse is dropped, and so is a second in one frame.
#[derive(Message)]
pub struct GoGiven(pub Go);

#[derive(Message)]
pub struct GoMade {
    pub go: Go,
    pub forecast: Forecast,
}

/// The field, of which the men are children. It holds a copy of them, taken after each go, which nothing else edits.
#[derive(Component, Deref)]
pub struct Arena(Position);

/// On the arena while a go is resolved, with what has become of the men so far.
#[derive(Component)]
struct Underway(Go, Forecast);

#[derive(Component, Clone, Copy)]
pub struct Allegiance(pub Side);

#[derive(Component, Clone, Copy)]
pub struct Post(pub Cell);

#[derive(Component, Clone, Copy)]
pub struct Heading(pub Facing);

/// He is named by the go that is under way.
#[derive(Component)]
struct Marcher;

#[derive(Component, Default)]
struct Destiny(Fate);

fn man((side, post, heading): (&Allegiance, &Post, &Heading)) -> Man {
    Man { cell: post.0, side: side.0, facing: heading.0 }
}

fn muster(mut musters: MessageReader<Muster>, arenas: Query<Entity, With<Arena>>, mut commands: Commands) {
    // Each replaces the last, so only the last has any effect.
    let Some(Muster(position)) = musters.read().last() else { return };
    for old in &arenas {
        commands.entity(old).despawn();
    }
    let arena = commands.spawn((Name::new("Arena"), Arena(position.clone()))).id();
    for &Man { cell, side, facing } in position.men() {
        let man = (Allegiance(side), Post(cell), Heading(facing), Destiny::default());
        commands.spawn((Name::new(side.name()), man, ChildOf(arena)));
    }
}

fn accept_go(mut given: MessageReader<GoGiven>, arena: Single<(Entity, &Arena)>, mut commands: Commands) {
    let (entity, position) = *arena;
    if let Some(&GoGiven(go)) = given.read().find(|given| position.check(given.0).is_ok()) {
        commands.entity(entity).insert(Underway(go, Forecast::default()));
    }
    given.clear();
}

fn name_marchers(
    arena: Single<(&Arena, &Underway)>,
    men: Query<(Entity, (&Allegiance, &Post, &Heading))>,
    mut commands: Commands,
) {
    let (position, Underway(go, _)) = *arena;
    let own = men.iter().map(|(_, parts)| man(parts)).filter(|man| man.side == position.to_go());
    let formation = Formation::survey(position.ground().size(), own.map(|man| man.cell));
    for (entity, parts) in &men {
        if go.names(position.to_go(), &formation, man(parts)) {
            commands.entity(entity).insert(Marcher);
        }
    }
}

fn turn_marchers(underway: Single<&Underway>, mut marchers: Query<&mut Heading, With<Marcher>>) {
    for mut heading in &mut marchers {
        heading.0 = underway.0.turns(heading.0);
    }
}

fn decide_fates(arena: Single<&Arena>, mut men: Query<((&Allegiance, &Post, &Heading), Has<Marcher>, &mut Destiny)>) {
    let ready: Vec<Ready> = men.iter().map(|(parts, marches, _)| Ready { man: man(parts), marches }).collect();
    for ((.., mut destiny), fate) in men.iter_mut().zip(fates(arena.ground(), &ready)) {
        destiny.0 = fate;
    }
}

fn step_and_take(
    arena: Single<(&Arena, &mut Underway)>,
    mut men: Query<(Entity, &Allegiance, &mut Post, &Heading, &Destiny)>,
    mut commands: Commands,
) {
    let (position, mut underway) = arena.into_inner();
    for (entity, side, mut post, heading, &Destiny(fate)) in &mut men {
        let man = man((side, &post, heading));
        underway.1.men.push((man, fate));
        match fate.cell_after(position.ground(), man) {
            Some(cell) => {
                post.0 = cell;
                commands.entity(entity).remove::<Marcher>();
            }
            None => commands.entity(entity).despawn(),
        }
    }
    underway.1.men.sort_by_key(|&(man, _)| man);
}

fn judge(
    arena: Single<(Entity, &mut Arena, &Underway)>,
    men: Query<(&Allegiance, &Post, &Heading)>,
    mut commands: Commands,
) {
    let (entity, mut arena, Underway(go, forecast)) = arena.into_inner();
    let broke_through = forecast.count(|fate| fate == Fate::BreaksThrough) > 0;
    arena.0 = Position::judged(arena.ground().clone(), men.iter().map(man).collect(), arena.goes() + 1, broke_through);
    commands.write_message(GoMade { go: *go, forecast: forecast.clone() });
    commands.entity(entity).remove::<Underway>();
}
