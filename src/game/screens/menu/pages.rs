//! The main menu, the page of the drill in play, and the list of unfinished levels.

use std::sync::Arc;

use crate::drill::Rank;
use crate::game::actions::*;
use crate::game::platform::SYSTEM;
use crate::game::session::{GameInfo, Origin};
use crate::game::soldiers::Drill;
use crate::game::ui::dialog::{Dialog, Item};
use crate::puzzle::{Goal, Level};
use crate::saves::SaveSlot;

const MOST_UNFINISHED: usize = 30;

/// Every row is always in the same place. One that does not apply is greyed out.
pub fn main_menu(to_continue: Option<&str>, on_drill: bool, lesson: Option<&str>) -> Dialog {
    let short = |name: Option<&str>| name.unwrap_or_default().chars().take(22).collect::<String>();
    let items = [
        Item::heading("Now"),
        Item::action(PlayAction::Continue).beside(short(to_continue)).only_if(to_continue.is_some()),
        Item::submenu(ShowPage::ThisDrill).only_if(on_drill),
        Item::submenu(ShowPage::Unfinished),
        Item::heading("Play"),
        Item::action(PlayAction::Training),
        Item::action(ShowCourse::Campaign),
        Item::submenu(ArcadeAction::ShowDialog),
        Item::submenu(DailyAction::ShowCalendar),
        Item::submenu(ParadeAction::ShowDialog),
        Item::next_column(),
        Item::heading("Other levels"),
        Item::action(ShowCourse::Lesson).beside(short(lesson)).only_if(lesson.is_some()),
        Item::action(WorkshopAction::Enter),
        Item::action(ShowCourse::MyLevels).beside(""),
        Item::submenu(ShowPage::Open),
        Item::heading("You"),
        Item::action(SelectAction::Enter),
        Item::submenu(ShowPage::Profiles),
        Item::submenu(ShowPage::Settings),
        Item::submenu(ShowPage::Orders),
    ];
    let quit = SYSTEM.can_quit.then(|| Item::action(ProfileAction::Quit));
    Dialog::new("Fall In", items.into_iter().chain(quit)).wide()
}

pub fn this_drill(info: &GameInfo, drill: &Drill) -> Dialog {
    let restart =
        |rank: Rank| Item::action(DrillAction::RestartAs(rank)).labelled(format!("Restart as {}s", rank.name()));
    let mut items = vec![Item::action(DrillAction::Restart)];
    items.extend(Rank::ALL.into_iter().filter(|_| drill.level.is_none()).map(restart));
    items.push(Item::action(DrillAction::Replay));
    items.extend([ShareAction::Orders, ShareAction::Field, ShareAction::Gif].map(Item::action));
    items.push(Item::action(ShareAction::Code).only_if(drill.level.is_some()));
    let bare = || Level::new(drill.history.origin(), Goal::default()).ok().map(Arc::new);
    let copy =
        (!drill.is_army() && info.origin != Origin::Workshop).then(|| drill.level.clone().or_else(bare)).flatten();
    let edit = |level| {
        Item::action(WorkshopAction::Edit(level, None)).labelled("Edit a copy").noting("Take it to the workshop.")
    };
    items.extend(copy.map(edit));
    Dialog::new("This drill", items).saying(drill.level.as_ref().map_or(&info.name, |level| &level.brief))
}

pub fn unfinished(games: impl Iterator<Item = (SaveSlot, String)>) -> Dialog {
    let resume = |(slot, name): (SaveSlot, String)| Item::action(PlayAction::Resume(slot)).labelled(name);
    let items: Vec<Item> = games.take(MOST_UNFINISHED).map(resume).collect();
    let text = if items.is_empty() { "There are none. A level that you leave half done is kept here." } else { "" };
    Dialog::new("Unfinished", items.into_iter().chain([Item::back("Back")])).saying(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menu_keeps_its_rows_and_greys_out_those_that_do_not_apply() {
        assert_eq!(main_menu(None, false, None).click("Lesson"), []);
        assert_eq!(main_menu(None, false, None).click("Continue"), []);
        assert_eq!(main_menu(Some("Pinwheel"), true, Some("Loops")).click("Lesson"), [ShowCourse::Lesson.into()]);
        assert_eq!(main_menu(None, false, None).click("Daily drill…"), [DailyAction::ShowCalendar.into()]);
    }
}
