//! The systems of Versus on entities, against the plain rules.

use bevy::prelude::*;
use fall_in::internal::game::rules_plugin;
use fall_in::internal::game::two_sides::{Allegiance, Arena, GoGiven, GoMade, Heading, Muster, Post};
use fall_in::internal::versus::{Go, Man, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::rules::strategies::runner;
use crate::versus::any_position;

#[test]
fn the_entities_follow_the_plain_rules_and_ignore_what_those_refuse() {
    let check = |(mut position, picks): (Position, Vec<(Index, Index)>)| {
        let mut app = App::new();
        app.add_plugins(rules_plugin);
        app.world_mut().write_message(Muster(position.clone()));
        for (address, way) in picks {
            let addresses = Go::addresses(&position.formation());
            if addresses.is_empty() {
                break;
            }
            let go = Go { address: *address.get(&addresses), way: *way.get(&Go::WAYS) };
            app.world_mut().write_message(GoGiven(go));
            app.update();
            let world = app.world_mut();
            let reported = world.resource_mut::<Messages<GoMade>>().drain().next().map(|made| made.forecast);
            prop_assert_eq!(reported, position.check(go).ok());
            position = position.after(go).unwrap_or(position);
            let mut query = world.query::<(&Allegiance, &Post, &Heading)>();
            let mut men: Vec<Man> = query
                .iter(world)
                .map(|(side, post, heading)| Man { cell: post.0, side: side.0, facing: heading.0 })
                .collect();
            men.sort();
            prop_assert_eq!(&men[..], position.men());
            prop_assert_eq!(&**world.query::<&Arena>().single(world).unwrap(), &position);
        }
        Ok(())
    };
    runner(150).run(&(any_position(8), vec(any::<(Index, Index)>(), 1..14)), check).unwrap();
}
