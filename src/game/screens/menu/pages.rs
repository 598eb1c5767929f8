//! The main menu and the pages one step down from it.

use std::sync::Arc;

use crate::drill::Rank;
use crate::game::actions::*;
use crate::game::platform::SYSTEM;
use crate::game::session::GameInfo;
use crate::game::soldiers::Drill;
use crate::game::ui::dialog::{Dialog, Item};
use crate::puzzle::{Goal, Level};
use crate::saves::SaveSlot;

/// Only what a player needs at once. Continue is always first, and is greyed out where there is no game to go back to.
pub fn main_menu(to_continue: Option<&str>, on_drill: bool, lesson: Option<&str>) -> Dialog {
    let resume = Item::action(PlayAction::Continue).beside(short(to_continue)).only_if(to_continue.is_some());
    menu_under(resume, on_drill.then(|| Item::submenu(ShowPage::ThisDrill)), lesson)
}

pub fn menu_in_versus(lesson: Option<&str>) -> Dialog {
    menu_under(Item::back("Continue").beside("Versus"), Some(Item::submenu(VersusAction::ShowMenu).beside("")), lesson)
}

fn short(name: Option<&str>) -> String {
    name.unwrap_or_default().chars().take(26).collect()
}

fn menu_under(resume: Item, this_game: Option<Item>, lesson: Option<&str>) -> Dialog {
    let items = [
        Some(resume),
        this_game,
        Some(Item::action(ShowCourse::Campaign)),
        lesson.is_some().then(|| Item::action(ShowCourse::Lesson).beside(short(lesson))),
        Some(Item::submenu(ShowPage::MoreGames)),
        Some(Item::submenu(ShowPage::MakeAndTeach)),
        Some(Item::submenu(ShowPage::Options)),
        Some(Item::submenu(ShowPage::Orders)),
        SYSTEM.can_quit.then(|| Item::action(ProfileAction::Quit)),
    ];
    Dialog::new("Fall In", items.into_iter().flatten())
}

pub fn more_games() -> Dialog {
    let items = [
        Item::action(TrainingAction::Enter),
        Item::submenu(VersusAction::ShowMenu).beside(""),
        Item::submenu(ArcadeAction::ShowDialog),
        Item::submenu(DailyAction::ShowCalendar),
        Item::submenu(ParadeAction::ShowDialog),
        Item::submenu(ShowPage::Unfinished),
    ];
    Dialog::new("More games", items)
}

pub fn make_and_teach() -> Dialog {
    let items = [
        Item::action(WorkshopAction::Enter),
        Item::action(ShowCourse::MyLevels).beside(""),
        Item::submenu(ShowPage::Open),
        Item::action(ClassroomAction::ShowMaker),
        Item::action(ClassroomAction::ShowMarking).beside(""),
    ];
    Dialog::new("Make and teach", items)
}

pub fn options() -> Dialog {
    let items =
        [Item::submenu(ShowPage::Settings), Item::action(SelectAction::Enter), Item::submenu(ShowPage::Profiles)];
    Dialog::new("Options", items)
}

pub fn this_drill(info: &GameInfo, drill: &Drill, is_trial: bool) -> Dialog {
    let restart =
        |rank: Rank| Item::action(DrillAction::RestartAs(rank)).labelled(format!("Restart as {}s", rank.name()));
    let mut items = vec![Item::action(DrillAction::Restart)];
    items.extend(Rank::ALL.into_iter().filter(|_| drill.level().is_none()).map(restart));
    items.extend([DrillAction::Replay, DrillAction::Describe].map(Item::action));
    items.extend([ShareAction::Orders, ShareAction::Field, ShareAction::Gif].map(Item::action));
    items.push(Item::action(ShareAction::Code).only_if(drill.level().is_some()));
    let bare = || Level::new(drill.history().start_positions()[0].field.clone(), Goal::default()).ok().map(Arc::new);
    let copy = (!drill.is_army() && !is_trial).then(|| drill.level().cloned().or_else(bare)).flatten();
    let edit = |level| {
        Item::action(WorkshopAction::Edit(level, None)).labelled("Edit a copy").noting("Take it to the workshop.")
    };
    items.extend(copy.map(edit));
    Dialog::new("This drill", items).saying(drill.level().map_or(&info.name, |level| &level.brief))
}

pub fn unfinished(games: impl Iterator<Item = (SaveSlot, String)>) -> Dialog {
    let resume = |(slot, name): (SaveSlot, String)| Item::action(PlayAction::Resume(slot)).labelled(name);
    let items: Vec<Item> = games.map(resume).collect();
    let text = if items.is_empty() { "There are none. A level that you leave half done is kept here." } else { "" };
    Dialog::new("Unfinished", items.into_iter().chain([Item::back("Back")])).saying(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menu_offers_what_applies_and_has_the_rest_one_step_down() {
        assert_eq!(main_menu(None, false, None).click("Continue"), []);
        assert_eq!(main_menu(Some("Pinwheel"), true, Some("Loops")).click("Lesson"), [ShowCourse::Lesson.into()]);
        assert_eq!(main_menu(None, false, None).click("More games…"), [ShowPage::MoreGames.into()]);
        assert_eq!(more_games().click("Daily drill…"), [DailyAction::ShowCalendar.into()]);
    }
}
