//! The orders, each with an example that works, and the keys.

use crate::game::actions::{Binding, LineAction, Place, ShowPage};
use crate::game::platform::SYSTEM;
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::merged_rows;
use crate::language::Voice;
use crate::language::{Command, ManualEntry, manual};

pub fn orders(voice: Voice, on_drill: bool) -> Dialog {
    let row = |ManualEntry { example, shorthand, meaning, .. }: &ManualEntry| {
        let item = if on_drill { Item::action(LineAction::Fill(example.clone())) } else { Item::back("") };
        item.labelled(example).with_columns([*shorthand, *meaning])
    };
    let mut items = vec![Item::submenu(ShowPage::Keys)];
    let mut manual = manual(voice);
    manual.retain(|entry| SYSTEM.can_quit || entry.example != Command::Quit.wording(voice));
    for entries in manual.chunk_by(|one, next| one.section() == next.section()) {
        items.push(Item::heading(entries[0].section()));
        items.extend(entries.iter().map(row));
    }
    let usage = if on_drill { "Choose an example to put it on the line. " } else { "" };
    Dialog::new("Orders", items).saying(format!("{usage}Green is shorthand; chain orders with ;")).wide().starting_at(2)
}

pub fn keys() -> Dialog {
    let groups: [(&str, &[Place]); 10] = [
        ("Everywhere", &[Place::Everywhere, Place::Screen]),
        ("In a drill", &[Place::Drill, Place::Level, Place::Busy, Place::Training]),
        ("Choosing a commander or a level", &[Place::Select]),
        ("On the map", &[Place::Map, Place::Solved, Place::Lesson]),
        ("In the workshop", &[Place::Workshop]),
        ("Playing your own level", &[Place::Trial]),
        ("Making a lesson", &[Place::LessonMaker]),
        ("In the table of marks", &[Place::Marks]),
        ("In Versus", &[Place::Pairing, Place::Versus, Place::VersusLine, Place::VersusMatch, Place::VersusOver]),
        ("In a dialog", &[Place::Dialog]),
    ];
    let row = |rows: Vec<&Binding>| {
        let keys: Vec<String> = match rows[..] {
            [row] => row.keys.iter().map(ToString::to_string).collect(),
            _ => rows.iter().map(|row| row.key()).collect(),
        };
        Item::back(rows[0].label).with_columns([keys.join(", "), String::new()])
    };
    let group = |(heading, places): (&str, &[Place])| {
        let rows = merged_rows(|row| row.places.first().is_some_and(|place| places.contains(place)));
        [Item::heading(heading)].into_iter().chain(rows.into_iter().map(row))
    };
    Dialog::new("Keys", groups.into_iter().flat_map(group)).wide()
}
