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
    let level = |level, score: Option<u32>, par: Option<u32>, why: Option<&str>| json!({"level": level, "solved": score.is_some(), "score": score, "par": par, "why": why, "target": null, "helped": false});
    let wanted = json!([
        {"pupil": "Ada", "levels": [level("Close up", None, Some(2), Some("1 of 2 marks")), level("Level 2", Some(2), None, None)],
         "solved": 1, "at_par": 0, "total_score": 2, "files": ["Ada/a.txt"], "notes": []},
        {"pupil": "Zoë", "levels": [level("Close up", Some(2), Some(2), None), level("Level 2", None, None, Some("nothing handed in"))],
         "solved": 1, "at_par": 1, "total_score": 2, "files": ["Zoë.txt"], "notes": []},
    ]);
    let code = desk.run("share lesson").quiet();
    for lesson in ["lesson", &code, &format!("https://example.org/#{code}")] {
        assert_eq!(desk.run(&format!("grade {lesson} class --format json")).json_lines()[0], wanted);
    }
}

#[test]
fn csv_has_a_bom_only_in_a_file() {
    let desk = desk();
    let table = "pupil,Close up,Level 2,solved,at par,total score,helped on,notes\n\
                 Ada,1 of 2 marks,2,1,0,2,,\nZoë,2,nothing handed in,1,1,2,,\n";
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
    desk.with("out/1-close-up.toml", "my own").run("share lesson --export out").fails(1, "1-close-up.toml");
}

#[test]
fn the_output_replaces_earlier_marks_and_nobodys_work() {
    let desk = desk().with("all.txt", "# Pupil: Ann\nw; f3").with("essay.csv", "my,own\n1,2");
    desk.run("grade lesson all.txt --output all.txt --force").fails(1, "inputs");
    desk.run("grade lesson class --output class/Zoë.txt --force").fails(1, "inputs");
    desk.run("grade lesson class --output lesson/1.toml --force").fails(1, "inputs");
    desk.run("grade lesson class --output essay.csv").fails(1, "--force");
    desk.run("grade lesson class --output essay.csv --force").quiet();
    assert_eq!(fs::read_to_string(desk.path("all.txt")).unwrap(), "# Pupil: Ann\nw; f3");

    let before = desk.run("grade lesson class").quiet();
    for name in ["marks.txt", "marks.csv", "marks.json", "marks.xlsx"] {
        desk.run(&format!("grade lesson all.txt --output class/{name}")).quiet();
        assert_eq!(desk.run(&format!("grade lesson class --output class/{name}")).status, 0, "{name}");
    }
    assert_eq!(desk.run("grade lesson class").out, before, "a table of marks is no pupil");
    assert!(fs::read(desk.path("class/marks.xlsx")).unwrap().starts_with(b"PK"));
    desk.run("grade lesson class --format csv --output new.xlsx").fails(1, "workbook");
}

#[test]
fn a_lesson_prints_without_its_answers_and_the_key_finds_them() {
    let desk = desk().with("lesson/3.toml", "title = '<b>&'\nfield = '^ .'\ngoal = '> .'");
    let code = desk.run("share lesson 6-1").quiet();
    let sheet = desk.run(&format!("print {code}")).quiet();
    for part in ["Level 1: Close up", "Level 3: &lt;b&gt;&amp;", "Order card", "3rd row, Turn East!", "Teach stair"] {
        assert!(sheet.contains(part), "{part}");
    }
    assert!(!sheet.contains("<li>") && !sheet.contains("scatter") && !sheet.contains("Turn left"));
    desk.run(&format!("print {code} --key --output key.html")).quiet();
    let key = fs::read_to_string(desk.path("key.html")).unwrap();
    assert!(key.contains("<ol><li>Turn East!</li></ol>") && key.contains("<li>Teach "), "{key}");
    assert_eq!(key.matches("<ol>").count(), 4);
    desk.run("print lesson --output level.toml").fails(1, "--force");
}
