//! The main menu, the page of the drill in play, and the Grand parade.

use std::sync::Arc;

use bevy::prelude::*;

use super::{ChooseCommander, Open, Share};
use crate::drill::{Field, Rank};
use crate::game::Phase;
use crate::game::campaign::{Generate, Replay, Retry, ShowCourse};
use crate::game::dialog::{Dialog, Item};
use crate::game::input::COMMAND;
use crate::game::look::capitalised;
use crate::game::session::{Career, Origin, Posting, Resume, StartGame};
use crate::game::workshop::Work;
use crate::game::yard::{Drill, OrderIssued};
use crate::language::{Command, grouped};
use crate::puzzle::{Day, Goal, Level};
use crate::saves::Shelf;

const PARADE_SIZES: [u32; 3] = [1_000, 100_000, 1_000_000];

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(ParadeChoice { soldiers: PARADE_SIZES[0], rank: Rank::Sergeant });
    app.add_message::<Parade>().add_systems(Update, arrange_parade.in_set(Phase::Decide));
}

pub fn main_menu(in_play: Option<&Posting>, on_parade: bool, career: &Career) -> Dialog {
    let mut items = Vec::new();
    match in_play {
        Some(_) if on_parade => items.extend([
            Item::back("Back to the drill").keyed("Esc"),
            Item::submenu("This drill…", Open::ThisDrill)
                .noting("Restart it at any rank, copy it, share it or film it."),
        ]),
        Some(posting) => items.push(Item::action(format!("Back to {}", posting.name), Resume::Latest)),
        None => {}
    }
    items.extend([
        Item::action("Training", StartGame::training()).noting("Learn every order, and raise greenhorns to sergeants."),
        Item::action("Campaign", ShowCourse::Campaign)
            .keyed("F3")
            .noting("Formation puzzles in four chapters, each with a proved par."),
        Item::submenu("Endless…", Open::Endless).noting("New levels at the rank and difficulty that you choose."),
        Item::action("Daily drill", Generate::Daily)
            .noting(format!("One level for everybody on {} (UTC).", Day::today())),
        Item::submenu("Grand parade…", Open::Parade).noting("The same orders, for up to a million soldiers."),
        Item::action("Workshop", Work::Enter).keyed("F4").noting("Make a level of your own. The solver finds its par."),
        Item::action("My levels", ShowCourse::MyLevels).noting("What you have saved in the workshop."),
        Item::submenu("Open…", Open::File)
            .keyed(format!("{COMMAND}+O"))
            .noting("A field, a level, a roster, a folder of levels or a share code."),
    ]);
    let shelved = career.store.peek(Shelf::Other).filter(|name| in_play.is_none_or(|posting| posting.name != *name));
    items.extend(shelved.map(|name| {
        Item::action(format!("Resume {name}"), Resume::Shelf(Shelf::Other)).noting("Just as you left it.")
    }));
    items.extend([
        Item::action("Commander", ChooseCommander).noting("Choose another. It changes no rule."),
        Item::submenu("Profile…", Open::Profiles)
            .noting(format!("Separate saves on a shared computer. Now: {}", career.store.profile().name())),
        Item::submenu("Settings…", Open::Settings).noting("Volume, animation, scale, full screen and polite wording."),
        Item::submenu("Orders and keys…", Open::Help).keyed("F1"),
        Item::action("Quit", AppExit::Success).keyed(format!("{COMMAND}+Q")).noting("Everything is saved already."),
    ]);
    Dialog::new("Fall In", items)
}

pub fn this_drill(posting: &Posting, drill: &Drill) -> Dialog {
    let chord = |keys: &str| format!("{COMMAND}+{keys}");
    let mut items = vec![Item::action("Restart", Retry).keyed("F5").noting("A restart can be undone.")];
    if drill.level.is_none() {
        let restart = |rank: Rank| {
            Item::action(format!("Restart as {}s", rank.name()), OrderIssued::from(Command::Restart(Some(rank))))
        };
        items.extend(Rank::ALL.map(restart));
    }
    items.extend([
        Item::action("Replay", Replay).keyed("F6").noting("Watch the orders so far again."),
        Item::action("Copy the orders", Share::Orders)
            .keyed(chord("C"))
            .noting("One to a line. Paste them back to run them."),
        Item::action("Copy the field", Share::Field).keyed(chord("Shift+C")).noting("As text, in grid notation."),
        Item::action("Export a GIF", Share::Gif).keyed(chord("E")).noting("The orders so far, as an animation."),
    ]);
    if drill.level.is_some() {
        items.push(
            Item::action("Copy the share code", Share::Code)
                .keyed(chord("K"))
                .noting("The level as one line, without its solution."),
        );
    }
    let bare = || Level::new(drill.history.origin(), Goal::default()).ok().map(Arc::new);
    if let Some(level) =
        (!drill.is_army() && posting.origin != Origin::Workshop).then(|| drill.level.clone().or_else(bare)).flatten()
    {
        items.push(Item::action("Edit a copy", Work::Edit(level, None)).noting("Take it to the workshop."));
    }
    Dialog::new(&posting.name, items).saying(drill.level.as_ref().map_or("", |level| &level.brief))
}

#[derive(Component)]
pub struct ParadeChoice {
    soldiers: u32,
    rank: Rank,
}

#[derive(Message, Clone, Copy)]
enum Parade {
    Soldiers(u32),
    Rank(Rank),
    Begin,
}

pub fn parade(choice: &ParadeChoice) -> Dialog {
    let items = [
        Item::choice("Soldiers", PARADE_SIZES, &choice.soldiers, |size| {
            (grouped(size as usize), Parade::Soldiers(size))
        }),
        Item::choice("Rank", Rank::ALL, &choice.rank, |rank| (capitalised(rank.name()), Parade::Rank(rank))),
        Item::action("Fall in!", Parade::Begin),
    ];
    Dialog::new("Grand parade", items)
        .saying("Try \"Odd rows, Turn East!\", then zoom with Page Up and Page Down, or the wheel.")
}

fn arrange_parade(
    mut wishes: MessageReader<Parade>,
    mut choice: Single<&mut ParadeChoice>,
    mut starts: MessageWriter<StartGame>,
) {
    for &wish in wishes.read() {
        match wish {
            Parade::Soldiers(soldiers) => choice.soldiers = soldiers,
            Parade::Rank(rank) => choice.rank = rank,
            Parade::Begin => {
                _ = starts.write(StartGame::field("Grand parade", Field::parade(choice.soldiers, choice.rank)))
            }
        }
    }
}
