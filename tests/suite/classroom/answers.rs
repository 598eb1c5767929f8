//! One pupil's script: which lines are an answer, to which level, and how near it came.

use fall_in::internal::campaign::chapters;
use fall_in::internal::classroom::{hand_in, hand_in_name};
use fall_in::internal::files::{lesson_code, read_lesson_code};

use super::*;
use fall_in::internal::language::Voice;

#[test]
fn a_heading_starts_the_answer_to_its_level() {
    let headings = ["Level 2", "# level 2:", "## Level 2 – About face", "**About face**", "# 2. About Face!", "LEVEL2"];
    for heading in headings.into_iter().chain(["About face", "Level 1: About face", "Level 2 (my best try)"]) {
        assert_eq!(cells(&format!("Close up\nw; f3\n\n{heading}\ne\nf2")), ["2", "2", NOTHING], "{heading}");
    }
    assert_eq!(cells("Level 1: w; f3\nLevel 2: e\nf2"), ["2", "2", NOTHING]);
    assert_eq!(cells("Close up: w; f3\nLevel 2: About face: e; f2"), ["2", "2", NOTHING]);
    assert_eq!(cells("Close up - w; f3\nLevel 2 - e; f2"), ["2", "2", NOTHING]);
    assert_eq!(cells("Close up (par 2)\nw"), ["1 of 2 marks", NOTHING, NOTHING]);
    assert_eq!(cells("stairs: f; e; f; n\nstairs 2"), [NOTHING, NOTHING, "5"], "a routine may have its level's title");
    assert_eq!(cells("Level 2\nw; f3"), [NOTHING, "0 of 1 mark", NOTHING], "a heading is taken at its word");
    assert_eq!(cells("Level 9\nw; f3"), ["2", NOTHING, NOTHING]);
}

#[test]
fn a_title_that_is_also_an_order_is_an_order_inside_an_answer() {
    assert_eq!(cells("Level 1\nw\nAbout face\nf3"), ["2", NOTHING, NOTHING]);
}

#[test]
fn an_answer_with_no_heading_counts_for_the_level_that_it_solves() {
    assert_eq!(cells("e\nf2"), [NOTHING, "2", NOTHING]);
    assert_eq!(cells("w\n\nf3"), ["2", NOTHING, NOTHING]);
    assert_eq!(cells("w\nf3\n\ne\nf2\n"), ["2", "2", NOTHING]);
    assert_eq!(cells("Ada\n1) w; f3\n2) e; f2"), ["2", "2", NOTHING]);
    assert_eq!(cells("w; f3\ne\nf")[0], "1 of 2 marks", "these lines are one answer");
    let book = graded([("a.txt", "Q1\nw\nf3\nQ2\ne\nf2".into())]);
    assert_eq!(book.pupils[0].solved(), 2);
    assert_eq!(book.notes, ["a.txt:1: passed over `Q1`", "a.txt:4: passed over `Q2`"]);
}

#[test]
fn the_best_answer_counts() {
    assert_eq!(cells("Level 1\nw; f; f; f\nLevel 1\nw; f3\nLevel 1\nw; f; f2\nLevel 1\nw")[0], "2");
    assert_eq!(cells("Stairs\nTeach stair: f; e; f; n\nstair 2\nThanks!")[2], "5");
}

#[test]
fn words_round_an_answer_are_passed_over_with_a_note() {
    let book = graded([("a.txt", "Ada Lovelace\nClass 4b\nTurn West!\nf3\nDone!".into())]);
    assert_eq!(book.pupils[0].grades[0], Grade::Solved(2));
    assert_eq!(book.notes, ["a.txt:1: passed over `Ada Lovelace` and 1 more line", "a.txt:5: passed over `Done!`"]);
    assert_eq!(graded([("a.txt", "w\nfrward".into())]).notes, ["a.txt:2: passed over `frward`"]);
}

#[test]
fn a_miss_says_how_near_it_came() {
    for (answer, why) in [
        ("w; f1", "1 of 2 marks"),
        ("Ada\nw; f1\nDone!", "1 of 2 marks"),
        ("w\ngo forwrd 3\nn", "line 3: \"forwrd\" is not a drill word."),
        ("w\ngo forwrd 3", "1 of 2 marks; line 3: \"forwrd\" is not a drill word."),
        ("trun west\nf3", "1 of 2 marks; line 2: \"trun\" is not a drill word."),
        ("trun west", "line 2: \"trun\" is not a drill word."),
        ("a. w\nb. f3", "1 of 2 marks; line 2: \"a.\" is no list marker"),
        ("1.\n2.", "there is no order in it"),
        ("scatter\nw; f3", "line 2: \"Go scatter!\" is not allowed"),
    ] {
        let said = &cells(&format!("Level 1\n{answer}"))[0];
        assert!(said.starts_with(why), "{answer}: {said}");
    }
    let crowded = Source::from_text("level", "field = '^ ^'\ngoal = 'o .'").unwrap().lesson().unwrap().value;
    let book = grade_files(&crowded, [("a".to_owned(), "e".into())], Voice::Gruff);
    assert_eq!(book.pupils[0].grades[0].cell(), "1 of 1 mark, but 1 soldier too many");
    assert_eq!(cells("I was ill"), ["pupil.txt: there is no order in it"; 3]);
    assert_eq!(cells(""), [NOTHING; 3]);
}

#[test]
fn what_is_handed_in_is_graded_with_its_scores() {
    let lesson = lesson();
    let answers = lesson.levels.iter().map(|level| (level, Some(&level.solution[..]).filter(|all| !all.is_empty())));
    let script = hand_in("Zoë\nw", answers, Voice::Gruff);
    assert!(
        script.starts_with("# Pupil: Zoë w\n\n# Level 1: Close up\nTurn West!\nGo forward 3 steps!\n\n"),
        "{script}"
    );
    assert_eq!(cells(&script), ["2", NOTHING, "5"]);
    let book = graded([(hand_in_name("Zoë", &lesson.title).as_str(), script.into())]);
    assert_eq!((&*book.pupils[0].name, &*book.pupils[0].file, book.notes.len()), ("Zoë w", "zoë-monday.txt", 0));
}

#[test]
fn the_whole_campaign_travels_as_one_code_and_its_solutions_are_graded_at_par() {
    let levels = chapters().iter().flat_map(|chapter| chapter.levels.clone()).collect();
    let campaign = Lesson::new("Campaign".into(), levels);
    let script = hand_in("Ada", campaign.levels.iter().map(|level| (level, Some(&level.solution[..]))), Voice::Polite);
    let received = read_lesson_code(&lesson_code(&campaign).unwrap()).unwrap();
    let book = grade_files(&received, [("a.txt".to_owned(), script.into())], Voice::Polite);
    let scores: Vec<_> = book.pupils[0].grades.iter().map(Grade::score).collect();
    assert_eq!(scores, campaign.levels.iter().map(|level| level.par).collect::<Vec<_>>());
}
