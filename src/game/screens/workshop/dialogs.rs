//! The workshop's forms and questions.

use std::path::Path;
use std::sync::Arc;

use crate::drill::MOST_ROUTINES;
use crate::game::actions::{EditDraft, Saving, WorkshopAction};
use crate::game::ui::dialog::{Dialog, Item};
use crate::game::ui::title_or_untitled;
use crate::language::count;
use crate::puzzle::MOST_HINTS;
use crate::workshop::Draft;

/// So many are always offered, so that an author sees that there can be several.
const HINTS_OFFERED: usize = 3;
const HIGHEST_LIMIT_OFFERED: u32 = 200;

pub fn words(draft: &Draft) -> Dialog {
    let mut items = vec![
        Item::field("Title", &draft.title, |text| EditDraft::Title(text).into())
            .noting("It names the level and its file."),
        Item::field("Brief", &draft.brief, |text| EditDraft::Brief(text).into())
            .noting("Set the task, and keep the idea to yourself."),
    ];
    let hints = hints_shown(draft);
    for place in 0..hints {
        let text = draft.hints.get(place).map_or("", String::as_str);
        let field = Item::field(&format!("Hint {}", place + 1), text, move |text| EditDraft::Hint(place, text).into());
        items.push(field.noting("Told one at a time, from a nudge to the method. An empty one is left out."));
    }
    items.push(Item::submenu(WorkshopAction::AddHint).labelled("Another hint").only_if(hints < MOST_HINTS));
    items.push(Item::back("Done"));
    Dialog::new("Words", items).wide()
}

pub fn hints_shown(draft: &Draft) -> usize {
    draft.hints.len().max(HINTS_OFFERED)
}

pub fn rules(draft: &Draft) -> Dialog {
    let routines = |most: u8| (if most == 0 { "None".into() } else { most.to_string() }, EditDraft::Routines(most));
    let limit = |limit: Option<u32>| (limit.map_or("None".into(), |it| it.to_string()), EditDraft::Limit(limit));
    let own_limit = draft.limit.filter(|&limit| limit > HIGHEST_LIMIT_OFFERED);
    let limits = [None].into_iter().chain((1..=HIGHEST_LIMIT_OFFERED).chain(own_limit).map(Some));
    let items = [
        Item::choice("Routines", 0..=MOST_ROUTINES, &draft.routines, routines)
            .noting("How many the player may teach. With more than one, only a low par can be proved."),
        Item::switch("Standing orders", draft.standing_orders, EditDraft::StandingOrders)
            .noting("Whether the player may say \"At a wall, Turn East!\""),
        Item::choice("Limit", limits, &draft.limit, limit)
            .noting("The highest score that wins. Set it so that plodding is not enough."),
        Item::action(WorkshopAction::SaveWithoutSolution { anyway: false })
            .labelled("Save a copy for pupils")
            .noting("The level's file without its solution."),
        Item::back("Done"),
    ];
    Dialog::new("Rules, limit and copies", items).of_width(560.0)
}

pub fn unsaved_work() -> Dialog {
    let items = [
        Item::action(WorkshopAction::Enter).labelled("Go to the unsaved level").beside("").noting(""),
        Item::action(WorkshopAction::Replace { keep_old: true })
            .labelled("Keep both")
            .noting("The unsaved level goes under Other drafts."),
        Item::action(WorkshopAction::Replace { keep_old: false }).labelled("Replace it"),
    ];
    Dialog::new("Unsaved work", items).saying("The level in the workshop has changes that are not saved.")
}

pub fn other_drafts(drafts: Vec<Draft>) -> Dialog {
    let item = |draft: Draft| {
        let soldiers = draft.squads().iter().map(|plan| plan.field().soldiers().len()).sum();
        let title = title_or_untitled(&draft.title).to_owned();
        Item::action(WorkshopAction::OpenDraft(Arc::new(draft))).labelled(title).beside(count(soldiers, "soldier"))
    };
    let text = match drafts.len() {
        0 => "There are none. Unsaved work that makes way for another level, or comes from an import, is kept here.",
        _ => "",
    };
    Dialog::new("Other drafts", drafts.into_iter().map(item).chain([Item::back("Back")])).saying(text)
}

/// `anyway` shares it all the same.
pub fn impossible(why: &str, anyway: WorkshopAction) -> Dialog {
    let items = [Item::back("Do not share it"), Item::action(anyway).labelled("Share it anyway")];
    Dialog::new("Nobody can win it", items).saying(format!("This level is proved impossible. {why}"))
}

pub fn changed_file(path: &Path) -> Dialog {
    let items = [
        Item::action(WorkshopAction::Save(Saving::AsNewFile)).labelled("Keep both"),
        Item::action(WorkshopAction::Save(Saving::Overwrite)).labelled("Write over it"),
        Item::back("Do not save"),
    ];
    let text = format!("{} has been changed outside the workshop since you opened it.", path.display());
    Dialog::new("The file has changed", items).saying(text)
}

pub fn delete(title: &str, file: &Path) -> Dialog {
    let items = [Item::back("Keep it"), Item::action(WorkshopAction::Delete(file.into())).labelled("Delete it")];
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let text = format!("\"{}\" and its file, {name}, go for good.", title_or_untitled(title));
    Dialog::new("Delete for good?", items).saying(text)
}
