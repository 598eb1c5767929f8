//! F1: the orders by rank, each with an example that works, and the keys.

use super::Open;
use crate::drill::Rank;
use crate::game::dialog::{Dialog, Item};
use crate::game::input::COMMAND;
use crate::game::panel::EditLine;
use crate::language::{ManualEntry, manual};

pub fn orders(polite: bool, on_parade: bool) -> Dialog {
    let entries = manual(polite);
    let groups = [
        (Some(Rank::Greenhorn), "Everybody"),
        (Some(Rank::Corporal), "Corporals and sergeants"),
        (Some(Rank::Sergeant), "Sergeants only"),
        (None, "Not orders"),
    ];
    let row = |ManualEntry { example, shorthand, meaning, .. }: &ManualEntry| {
        let item = if on_parade { Item::action(example, EditLine::Fill(example.clone())) } else { Item::back(example) };
        item.with_columns([*shorthand, *meaning])
    };
    let mut items = Vec::new();
    for (rank, heading) in groups {
        items.push(Item::heading(heading));
        items.extend(entries.iter().filter(|entry| entry.rank == rank).map(row));
    }
    items.push(Item::submenu("All the keys…", Open::Keys));
    let usage = if on_parade { "Enter puts an example on the line. " } else { "" };
    Dialog::new("Orders", items).saying(format!("{usage}Green is shorthand; chain orders with ;")).wide()
}

pub fn keys() -> Dialog {
    let groups: [(&str, &[(&str, &str)]); 3] = [
        (
            "The order line",
            &[
                ("Tab, Shift+Tab", "complete the order, or take the suggestion"),
                ("↑ ↓", "earlier lines"),
                ("Ctrl+Z, Ctrl+Y", "undo and redo"),
                ("Ctrl+U", "clear the line"),
                ("Ctrl+V", "paste: a list of orders runs, a level opens"),
                ("Ctrl+C, Ctrl+Shift+C", "copy the orders so far, or the field"),
                ("Ctrl+↑ ↓", "scroll the log; a click on an entry goes to it"),
                ("F2, F5, F6", "hint, restart, replay"),
                ("Ctrl+K, Ctrl+E", "copy the share code, export a GIF"),
            ],
        ),
        (
            "The field",
            &[
                ("Page Up, Page Down", "zoom, as the wheel does"),
                ("Alt+← ↑ ↓ →", "pan, as dragging does"),
                ("Ctrl+0", "fit"),
            ],
        ),
        (
            "Everywhere",
            &[
                ("Esc", "menu"),
                ("F3, F4", "levels, workshop"),
                ("Ctrl+O", "open a file"),
                ("F11", "full screen"),
                ("Ctrl+Q", "quit"),
            ],
        ),
    ];
    let row = |&(keys, meaning): &(&str, &str)| Item::back(keys.replace("Ctrl", COMMAND)).with_columns(["", meaning]);
    Dialog::new(
        "Keys",
        groups.into_iter().flat_map(|(heading, keys)| [Item::heading(heading)].into_iter().chain(keys.iter().map(row))),
    )
    .wide()
}
