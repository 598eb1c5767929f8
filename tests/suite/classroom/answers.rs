//! One pupil's script: which lines are an answer, to which level, and how near it came.

use fall_in::internal::campaign::chapters;
use fall_in::internal::classroom::{Effort, HandIn};
use fall_in::internal::files::{lesson_code, read_lesson_code};

use super::*;

fn remarks(script: &str) -> String {
    graded([("a.txt", script.into())]).pupils[0].remarks.join(" | ")
}

#[test]
fn a_heading_starts_the_answer_to_its_level() {
    let headings = "Level 2|# level 2:|## Level 2 – About face|**About face**|# 2. About Face!|LEVEL2|About face|\
        Level 1: About face|Level 2 (my best try)|Level two|Lvl 2|L2:|Q2|Q.2)|Question 2|Level #2|Ｌｅｖｅｌ ２|Level 2: Abuot face|\
        Level 2 - my answer|> # Level 2: About face";
    for heading in headings.split('|') {
        assert_eq!(cells(&format!("Close up\nw; f3\n\n{heading}\ne\nf2")), ["2", "2", NOTHING], "{heading}");
    }
    assert_eq!(cells("Level 1: w; f3\nLevel 2: e\nf2"), ["2", "2", NOTHING]);
    assert_eq!(cells("Close up: w; f3\nLevel 2: About face: e; f2"), ["2", "2", NOTHING]);
    assert_eq!(cells("Close up - w; f3\nLevel 2\te; f2"), ["2", "2", NOTHING]);
    assert_eq!(cells("Close up (par 2)\nw"), ["1 of 2 marks", NOTHING, NOTHING]);
    assert_eq!(cells("stairs: f; e; f; n\nstairs 2"), [NOTHING, NOTHING, "5"], "a routine may have its level's title");
    assert_eq!(cells("Level 3\nwindmill: f; e; f; n\nWindmill\nwindmill")[2], "6", "or one of the campaign's");
    assert_eq!(cells("Level 2\nw; f3"), [NOTHING, "0 of 1 mark", NOTHING], "a heading is taken at its word");
    assert_eq!(cells("Level 1\nw\nAbout face\nf3"), ["2", NOTHING, NOTHING], "inside an answer it is an order");
    assert_eq!(rows(&[("Ann/level 2.txt", "w; f3")]), ["Ann: - no -"]);
}

#[test]
fn a_level_that_is_not_in_the_lesson_earns_nothing_and_is_reported() {
    for heading in
        ["Level 9", "# Level 1: Close down", "Level 1: The snail", "The snail", "Level 6-2", "Q1: Own making"]
    {
        let script = format!("{heading}\nw; f3");
        assert!(cells(&script).iter().all(|cell| cell.ends_with("is not in this lesson")), "{heading}");
        assert!(remarks(&script).starts_with("a.txt: `"), "{heading}");
    }
    let script = "Level 1\nw\n\nSome other puzzle\nw; f3";
    assert_eq!(cells(script), ["1 of 2 marks", NOTHING, NOTHING]);
    assert_eq!(remarks(script), "a.txt: `Some other puzzle` is not in this lesson");
    assert_eq!(cells("Level 1\nw\n\n## Some other puzzle\nw; f3")[0], "1 of 2 marks");
    let untitled = "# Pupil: Ann\n# Lesson: Tuesday\n\n# Level 1\nw; f3";
    assert_eq!(remarks(untitled), "a.txt: `Level 1 of Tuesday` is not in this lesson");
    assert_eq!(cells(&untitled.replace("Tuesday", "Monday"))[0], "2");
}

#[test]
fn an_answer_with_no_heading_counts_for_one_level_that_has_no_other() {
    assert_eq!(cells("e\nf2"), [NOTHING, "2", NOTHING]);
    assert_eq!(cells("w\n\nf3"), ["2", NOTHING, NOTHING]);
    assert_eq!(cells("w\nf3\n\ne\nf2\n"), ["2", "2", NOTHING]);
    assert_eq!(cells("Ada\n1) w; f3\n2) e; f2"), ["2", "2", NOTHING]);
    assert_eq!(cells("w; f3\ne\nf")[0], "1 of 2 marks (pupil.txt has no heading)", "these lines are one answer");
    assert_eq!(cells("w; f3\nLevel 1\nw"), ["1 of 2 marks", NOTHING, NOTHING]);
    assert!(remarks("w; f3\nLevel 1\nw").starts_with("a.txt:1: some orders have no heading"));

    let twins =
        Lesson::new("Twins".into(), vec![level("field = '^ .'\ngoal = '. o'"), level("field = 'v .'\ngoal = '. o'")]);
    assert_eq!(rows_of(&graded_on(&twins, [("Ann.txt", "e; f".into())])), ["Ann: 2 -"]);
    assert_eq!(rows_of(&graded_on(&twins, [("Ann.txt", "e; f\nQ1: w".into())])), ["Ann: no 2"]);
    let copies = [("Ann/draft.txt", "e; f".into()), ("Ann/final.txt", "e; f".into())];
    assert_eq!(rows_of(&graded_on(&twins, copies)), ["Ann: 2 -"]);
}

#[test]
fn the_best_try_counts() {
    assert_eq!(cells("Level 1\nw; f; f; f\nLevel 1\nw; f3\nLevel 1\nw; f; f2\nLevel 1\nw")[0], "2");
    for tries in ["e; f\n\nw; f3", "w; f3\n\ntrun west", "Try 1: w; f; f2\nTry 2: w; f3", "e\n\nf\n\n\nw\n\nf3"] {
        assert_eq!(cells(&format!("Level 1\n{tries}"))[0], "2", "{tries}");
    }
    assert_eq!(cells("Stairs\nTeach stair: f; e; f; n\nstair 2\nThanks!")[2], "5");
    assert_eq!(cells("Level 1\ne; f3\nchange 1: w")[0], "2");
}

#[test]
fn what_is_plainly_no_order_is_passed_over_with_a_note() {
    let book = graded([("a.txt", "Ada Lovelace\nClass 4b\nTurn West!\nf3\nDone!".into())]);
    assert_eq!(book.pupils[0].grades[0].score(), Some(2));
    assert_eq!(book.notes, ["a.txt:1: passed over `Ada Lovelace` and 1 more line", "a.txt:5: passed over `Done!`"]);
    let prose = "Done!|Thanks|The end|Date: 5 May|10/5/2026|7b|Ada West|Tom North|Mia|Sam|Ann|Bob|Eve|Lee|Ali|Max|Ben|---|😀|\
        I found this one quite hard|Sent from my iPhone|Here is my homework|Mrs Smith|Период 3|Finished.|Room 12|par 3|Score: 3";
    for line in prose.split('|') {
        assert_eq!(cells(&format!("{line}\nw\nf3"))[0], "2", "{line}");
        assert_eq!(cells(&format!("Level 1\n{line}\nw\nf3\n{line}"))[0], "2", "{line}");
    }
    assert_eq!(rows(&[("Wes.txt", "Wes\nw\nf3")]), ["Wes: 2 - -"]);
}

#[test]
fn a_mistyped_order_is_a_miss_wherever_it_stands() {
    let typos = "trun south|Trun South|go forwrd 1|frward|Forwrd!|sout|f0|ff|g2|jump 3|move east|go up|turn|r3|3. trun east|\
        f2; xyzzy|Turn Eats!|row 2|forward -1";
    for typo in typos.split('|') {
        for (script, line) in
            [(format!("{typo}\nw\nf3"), 2), (format!("w\n{typo}\nf3"), 3), (format!("w\nf3\n{typo}"), 4)]
        {
            let said = &cells(&format!("Level 1\n{script}"))[0];
            assert!(said.starts_with(&format!("line {line}: ")), "{script}: {said}");
            assert!(cells(&script)[0].starts_with("line "), "{script}");
        }
    }
    assert!(cells("Level 1\nw\njump\nf3")[0].starts_with("line 3: "));
    assert!(cells("Level 3\nup: f; e; f; n\nup 2\nupp")[2].starts_with("line 4: "));
}

#[test]
fn a_miss_says_why() {
    for (answer, why) in [
        ("w; f1", "1 of 2 marks"),
        ("Ada\nw; f1\nDone!", "1 of 2 marks"),
        ("w\ngo forwrd 3", "line 3: \"forwrd\" is not a drill word. Did you mean \"Go forward 3 steps!\"?"),
        ("Turn left\nf3", "1 of 2 marks; line 2: 2 corporals did not understand (it takes a sergeant)"),
        ("1.\n2.", "there is no order in it"),
    ] {
        assert_eq!(cells(&format!("Level 1\n{answer}"))[0], why, "{answer}");
    }
    assert!(cells("Level 1\na. w\nb. f3")[0].starts_with("line 2: \"a.\" is no list marker"));
    assert!(cells("Level 1\nscatter\nw; f3")[0].starts_with("line 2: \"Go scatter!\" is not allowed"));
    let crowded = graded_on(&level("field = '^ ^'\ngoal = 'o .'").into(), [("a", "e".into())]);
    assert_eq!(crowded.pupils[0].grades[0].cell(), "1 of 1 mark, but 1 soldier too many");
    assert_eq!(cells("I was ill"), ["pupil.txt: there is no order in it"; 3]);
    assert_eq!(cells(""), [NOTHING; 3]);
}

#[test]
fn a_hand_in_holds_wins_last_tries_and_hints() {
    let lesson = lesson();
    let [first, second, third] = &lesson.levels[..] else { panic!() };
    let levels = vec![
        (first, Effort { orders: first.solution.clone(), is_solved: true, helped: true }),
        (second, Effort::default()),
        (third, Effort { orders: first.solution[..1].to_vec(), is_solved: false, helped: false }),
    ];
    let hand_in = HandIn { pupil: "Zoë\nw", lesson: "Monday", profile_mark: "00ff", levels };
    let text = hand_in.text(Voice::Gruff);
    let wanted = "# Pupil: Zoë w\n# Lesson: Monday\n# Profile: 00ff\n\n\
        # Level 1: Close up\n# A hint gave an order away.\nTurn West!\nGo forward 3 steps!\n\n\
        # Level 2: About face\n# Not solved yet.\n\n\
        # Level 3: Stairs\n# Not solved yet. This is the last try.\nTurn West!\n";
    assert_eq!((text.as_str(), hand_in.file_stem().as_str()), (wanted, "zoë-w-monday"));
    assert_eq!(rows(&[("a.txt", &text)]), ["Zoë w: 2* - no"]);
}

#[test]
fn a_hand_in_of_the_first_release_is_still_marked() {
    let old = "# Pupil: Ada\n\n# Level 1: Close up\nTurn West!\nGo forward 3 steps!\n\n# Level 2: About face\n\
        # Not solved yet.\n\n# Level 3: Stairs\nTeach stair: Go forward! Turn East! Go forward! Turn to me!\n\
        Do stair 2 times!\n";
    assert_eq!(rows(&[("ada-monday.txt", old)]), ["Ada: 2 - 5"]);
}

#[test]
fn the_whole_campaign_travels_as_one_code_and_its_solutions_get_their_scores() {
    let campaign =
        Lesson::new("Campaign".into(), chapters().iter().flat_map(|chapter| chapter.levels.clone()).collect());
    let effort = |level: &Level| Effort { orders: level.solution.clone(), is_solved: true, helped: false };
    let levels = campaign.levels.iter().map(|level| (level, effort(level))).collect();
    let text = HandIn { pupil: "Ada", lesson: "Campaign", profile_mark: "1", levels }.text(Voice::Polite);
    let received = read_lesson_code(&lesson_code(&campaign).unwrap()).unwrap();
    let book = graded_on(&received, [("a.txt", text.into())]);
    let scores: Vec<_> = book.pupils[0].grades.iter().map(Grade::score).collect();
    assert_eq!(scores, campaign.levels.iter().map(|level| level.score(&level.solution)).collect::<Vec<_>>());
}
