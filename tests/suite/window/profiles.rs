//! Choosing, importing and deleting profiles in the real window.

use fall_in::internal::arcade::Run;
use fall_in::internal::roster::BuiltIn;
use fall_in::internal::saves::{Profile, SaveSlot};

use super::desk::Desk;

#[test]
fn the_chosen_profile_is_named_on_screen_outlasts_a_kill_and_is_deleted_after_a_question() {
    let mut desk = Desk::in_training();
    assert!(!desk.controls().iter().any(|control| control.label.starts_with("Playing as")));
    desk.menu(&["Options…", "Profile…"]);
    desk.move_to("New profile");
    desk.type_text("Ada\n");
    desk.control("Playing as Ada");

    desk.start(&["--profile", "default"]);
    desk.control("Playing as default");
    desk.start(&[]);
    desk.click("Playing as Ada");
    desk.click("Delete a profile…");
    desk.find("the list to delete from", |control| control.label == "Delete a profile");
    desk.click("Ada");
    assert_eq!(desk.store().profiles().len(), 2);
    desk.click("Delete it");
    desk.sees("The profile Ada is deleted.");
    assert_eq!(
        (desk.store().profiles(), desk.store().chosen_profile()),
        (vec![Profile::default()], Profile::default())
    );
}

#[test]
fn an_export_given_to_open_is_imported_and_a_refused_one_leaves_the_game_in_play() {
    let mut desk = Desk::in_training();
    let (own, other) = (desk.store(), desk.store().with_profile(Profile::new("Bo").unwrap()));
    own.begin_run(&Run::new(1, "Ryu", &BuiltIn::default().roster()));
    other.begin_run(&Run::new(2, "Ken", &BuiltIn::default().roster()));
    let export = String::from_utf8(other.export().unwrap()).unwrap();
    let files = [desk.file("cut.json", &export[..export.len() / 2]), desk.file("whole.json", &export)];
    let import = |desk: &mut Desk, file: &str| {
        desk.press("ctrl+o");
        desk.type_text(&format!("{file}\n"));
        desk.click("Import it into default");
    };

    import(&mut desk, &files[0]);
    desk.sees("Nothing was imported.");
    desk.press("Escape");
    desk.type_text("e\n");
    desk.expect("order", &["Turn East!"]);

    import(&mut desk, &files[1]);
    desk.sees("Imported the profile \"Bo\"");
    assert_eq!(own.arcade().run.unwrap().seed(), 1);
    desk.click("Take the imported run");
    desk.wait_for("the imported run", |_| (own.arcade().run?.seed() == 2).then_some(()));
}

#[test]
fn quit_asks_while_play_cannot_be_saved_and_saves_it_once_it_can() {
    let mut desk = Desk::new();
    let obstacle = desk.file("data", "");
    desk.start(&[]);
    desk.press("Return");
    desk.expect("chosen", &["Ryu"]);
    desk.type_text("e\n");
    desk.expect("order", &["Turn East!"]);
    desk.press("ctrl+q");
    desk.sees("Not all is saved");
    std::fs::remove_file(obstacle).unwrap();
    desk.quit();
    assert_eq!(desk.store().peek(SaveSlot::Training).unwrap().history.score(), 1);
}
