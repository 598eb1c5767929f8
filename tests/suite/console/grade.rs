//! `fall-in grade`, and lessons as codes.

use std::fs;

use serde_json::json;

use super::{CLOSE_UP, Desk};

fn desk() -> Desk {
    let lesson = Desk::new().with("lesson/1.toml", CLOSE_UP).with("lesson/2.toml", "field = '^ .'\ngoal = '. o'");
    lesson.with("class/Zoë.txt", "w; f3").with("class/Ada/a.txt", "Level 1\nw; f\nLevel 2\ne; f")
}

#[test]
fn a_folder_and_its_code_give_the_same_marks() {
    let desk = desk();
    let level = |level, score: Option<u32>, par: Option<u32>, why: Option<&str>| json!({"level": level, "solved": score.is_some(), "score": score, "par": par, "why": why});
    let wanted = json!([
        {"pupil": "Ada", "levels": [level("Close up", None, Some(2), Some("1 of 2 marks")), level("Level 2", Some(2), None, None)]},
        {"pupil": "Zoë", "levels": [level("Close up", Some(2), Some(2), None), level("Level 2", None, None, Some("nothing handed in"))]},
    ]);
    let code = desk.run("share lesson").quiet();
    for lesson in ["lesson", &code, &format!("https://example.org/#{code}")] {
        assert_eq!(desk.run(&format!("grade {lesson} class --format json")).json_lines()[0], wanted);
    }
}

#[test]
fn csv_has_a_bom_only_in_a_file() {
    let desk = desk();
    let table = "pupil,Close up,Level 2\nAda,1 of 2 marks,2\nZoë,2,nothing handed in\n";
    assert_eq!(desk.run("grade lesson class --format csv").quiet(), table);
    assert_eq!(desk.run("grade lesson class --output marks.CSV").quiet(), "");
    assert_eq!(fs::read_to_string(desk.path("marks.CSV")).unwrap(), format!("\u{FEFF}{table}"));
}

#[test]
fn a_missing_or_empty_class_is_an_error_but_a_huge_script_is_one_pupils_miss() {
    let desk = desk().with("empty/desktop.ini", "");
    desk.run("grade lesson lost").fails(1, "lost");
    desk.run("grade lesson empty").fails(1, "no pupil");
    fs::File::create(desk.path("class/huge.txt")).unwrap().set_len(65 << 20).unwrap();
    for (arguments, status) in [("grade lesson class", 0), ("mark level.toml class", 1)] {
        let run = desk.run(arguments);
        assert!(run.status == status && run.out.contains("limit of 64 MiB") && run.out.contains("Zoë"), "{}", run.out);
    }
}

#[test]
fn a_lesson_code_is_checked_and_turned_back_into_files_without_solutions() {
    let desk = desk();
    let code = desk.run("share lesson").quiet();
    assert_eq!(desk.run("share lesson/1.toml lesson/2.toml --title lesson").quiet(), code);
    assert!(desk.run(&format!("share {code}")).quiet().contains("# 2-level.toml\n"));
    assert_eq!(desk.pipe(&code, "check -").quiet().lines().count(), 2);
    desk.run(&format!("solve {code}")).fails(1, "a lesson of 2 levels");
    assert_eq!(desk.run(&format!("share {code} --export out")).quiet(), "Wrote 2 levels to out\n");
    let first = fs::read_to_string(desk.path("out/1-close-up.toml")).unwrap();
    assert_eq!(first, CLOSE_UP.replace("solution = [\"Turn West!\", \"Go forward 3 steps!\"]\n", ""));
    desk.run("share lesson --export out").fails(1, "already there");
}
