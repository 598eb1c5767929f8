//! The Grand parade: an army to drill, or a showpiece to watch.

use bevy::prelude::*;

use crate::campaign::showpieces;
use crate::drill::{Field, Rank};
use crate::game::actions::{Asked, ParadeAction};
use crate::game::flow::Phase;
use crate::game::session::{Origin, StartGame};
use crate::game::ui::capitalised;
use crate::game::ui::dialog::{Dialog, Item};
use crate::language::grouped;

const SIZES: [u32; 3] = [1_000, 100_000, 1_000_000];

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(ParadeChoice { soldiers: SIZES[0], rank: Rank::Sergeant });
    app.add_systems(Update, arrange_parade.in_set(Phase::Decide));
}

#[derive(Component)]
struct ParadeChoice {
    soldiers: u32,
    rank: Rank,
}

fn dialog(choice: &ParadeChoice) -> Dialog {
    let own = [
        Item::heading("Drill an army"),
        Item::choice("Soldiers", SIZES, &choice.soldiers, |size| {
            (grouped(size as usize), ParadeAction::Soldiers(size))
        }),
        Item::choice("Rank", Rank::ALL, &choice.rank, |rank| (capitalised(rank.name()), ParadeAction::Rank(rank))),
        Item::action(ParadeAction::Begin).labelled("Fall in!").noting("The same orders, for up to a million soldiers."),
        Item::heading("Watch a showpiece"),
    ];
    let pieces = showpieces().iter().enumerate();
    let pieces =
        pieces.map(|(number, it)| Item::action(ParadeAction::Watch(number)).labelled(it.title).noting(it.caption));
    Dialog::new("Grand parade", own.into_iter().chain(pieces)).of_width(600.0)
}

fn arrange_parade(mut wishes: Asked<ParadeAction>, mut choice: Single<&mut ParadeChoice>, mut commands: Commands) {
    for &wish in wishes.read() {
        match wish {
            ParadeAction::ShowDialog => _ = commands.write_message(dialog(&choice)),
            ParadeAction::Soldiers(soldiers) => choice.soldiers = soldiers,
            ParadeAction::Rank(rank) => choice.rank = rank,
            ParadeAction::Begin => {
                let field = Field::parade(choice.soldiers, choice.rank);
                commands.write_message(StartGame::field("Grand parade", field, Origin::Parade).afresh());
            }
            ParadeAction::Watch(number) => {
                _ = commands.write_message(StartGame::showpiece(&showpieces()[number], Origin::Show))
            }
        }
    }
}
