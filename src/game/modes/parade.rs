//! The Grand parade: an army to drill, or a showpiece to watch.

use bevy::prelude::*;

use super::Follow;
use super::loose::CarriesOn;
use crate::art::Ink;
use crate::campaign::showpieces;
use crate::drill::{Field, Instruction, Promotion, Rank};
use crate::game::actions::{Asked, DrillAction, ParadeAction, ShareAction};
use crate::game::flow::Phase;
use crate::game::session::{GameInfo, Keeping, OnMats, Origin, Script, SidePanel, StartGame};
use crate::game::soldiers::{Drill, Snapshot};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::{Card, capitalised};
use crate::language::grouped;

const SIZES: [u32; 3] = [1_000, 100_000, 1_000_000];

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(ParadeChoice { soldiers: SIZES[0], rank: Rank::Sergeant });
    app.add_systems(Update, arrange_parade.in_set(Phase::Decide));
    app.add_systems(Update, (suggest_an_order, follow_showpiece).in_set(Follow));
}

#[derive(Component)]
#[require(CarriesOn)]
pub struct Army;

/// A showpiece, which is not saved.
#[derive(Component)]
#[require(OnMats)]
pub struct Watching;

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
                let army = Field::parade(choice.soldiers, choice.rank).into();
                let start = StartGame::field("Grand parade", army, Promotion::On, Origin::Parade, Keeping::Attempt);
                commands.write_message(start);
            }
            ParadeAction::Watch(number) => {
                let piece = &showpieces()[number];
                let field = piece.field.clone().into();
                let start = StartGame::field(piece.title, field, Promotion::Off, Origin::Showpiece, Keeping::Unsaved);
                commands.write_message(start.performing(piece.orders.clone()));
            }
        }
    }
}

fn suggest_an_order(mut panel: Single<&mut SidePanel, Added<Army>>) {
    panel.caption = "Try \"Odd rows, Turn East!\", and then zoom in.".into();
    panel.buttons = vec![("Watch a showpiece", ParadeAction::ShowDialog.into())];
}

fn follow_showpiece(
    game: Single<(Entity, &Drill, &GameInfo, &Script, &mut SidePanel), (With<Watching>, Changed<Snapshot>)>,
    mut commands: Commands,
) {
    let (entity, drill, info, script, mut panel) = game.into_inner();
    if let Some(piece) = showpieces().iter().find(|piece| piece.title == info.name) {
        panel.caption = piece.caption.into();
    }
    if drill.history().score() == script.0.iter().map(Instruction::cost).sum::<u32>() {
        let card = Card::new("Dismiss!", Ink::GOLD, "The squad is yours, if you want to go on from here.");
        let card = card.or_on_enter("More", ParadeAction::ShowDialog).or(DrillAction::Replay).or(ShareAction::Orders);
        commands.entity(entity).insert(card);
    }
}
