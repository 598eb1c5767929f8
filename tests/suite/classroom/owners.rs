//! Whose work is whose.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const FIRST: &str = "Level 1\nw; f3\n";
const SECOND: &str = "Level 2\ne; f2\n";

#[test]
fn folders_that_wrap_the_class_are_seen_through() {
    for wrapper in ["", "Period 3/", "Lions/", "School/Lions/Submitted files/"] {
        let [ann, bob_1, bob_2] =
            ["Ann.txt", "Bob/level 1.txt", "Bob/more/answer.txt"].map(|it| format!("{wrapper}{it}"));
        assert_eq!(
            rows(&[(&ann, FIRST), (&bob_1, FIRST), (&bob_2, SECOND)]),
            ["Ann: 2 - -", "Bob: 2 2 -"],
            "{wrapper}"
        );
    }
    assert_eq!(rows(&[("7A/Sam.txt", FIRST), ("7B/Sam.txt", SECOND)]), ["Sam: 2 - -", "Sam: - 2 -"]);
    assert_eq!(rows(&[("Lions/1.txt", FIRST), ("Lions/2.txt", SECOND)]), ["Lions/1: 2 - -", "Lions/2: - 2 -"]);
    assert_eq!(rows(&[("Lions/answer.txt", FIRST), ("Lions/answer (1).txt", SECOND)]).len(), 2);
    let versions = [
        ("Ann/Loops/Version 1/x y.txt", FIRST),
        ("Ann/Loops/Version 2/x y.txt", SECOND),
        ("Bob/Loops/Version 1/b.txt", ""),
    ];
    assert_eq!(rows(&versions), ["Ann: 2 2 -", "Bob: - - -"]);
}

#[test]
fn a_name_loses_what_moodle_and_a_browser_add() {
    let moodle = [
        ("Ann Lee_481_assignsubmission_file_one.txt", FIRST),
        ("Ann Lee_481_assignsubmission_onlinetext/onlinetext.html", "<p>Level 2</p><p>e</p><p>f2</p>"),
        ("Ann Lee_482_assignsubmission_file/x.txt", SECOND),
        ("Bob (2).txt", FIRST),
    ];
    assert_eq!(rows(&moodle), ["Ann Lee: 2 2 -", "Ann Lee: - 2 -", "Bob: 2 - -"]);
}

#[test]
fn where_folder_and_hand_in_disagree_the_row_shows_both() {
    let bobs = format!("# Pupil: Bob Ray\n# Profile: 1\n{FIRST}");
    let files = [("Ann Lee/copy.txt", bobs.as_str()), ("Ann Lee/level 2.txt", SECOND), ("Bob Ray/own.txt", &bobs)];
    assert_eq!(rows(&files), ["Ann Lee: - 2 -", "Ann Lee (signed Bob Ray): 2 - -", "Bob Ray: 2 - -"]);
    let book = graded(files.map(|(name, text)| (name, text.into())));
    assert_eq!(book.pupils[1].remarks, ["it comes from the same profile as the work of Bob Ray"]);
}

#[test]
fn the_mark_of_a_profile_joins_one_pupils_hand_ins_and_parts_namesakes() {
    let hand_in = |name, mark, work| format!("# Pupil: {name}\n# Profile: {mark}\n{work}");
    let [one, again, other] = [hand_in("Zoë", 1, FIRST), hand_in("Zoe\u{308}", 1, SECOND), hand_in("Zoë", 2, SECOND)];
    assert_eq!(rows(&[("a.txt", &one), ("b.txt", &again), ("c.txt", &other)]), ["Zoë: 2 2 -", "Zoë: - 2 -"]);
    assert_eq!(rows(&[("a.txt", &one), ("b.txt", &hand_in("Bob", 1, SECOND))]), ["Bob: - 2 -", "Zoë: 2 - -"]);
    let book = graded([("all.txt", format!("Name: Sam\n{FIRST}Name: Sam\n{SECOND}").into())]);
    assert_eq!([book.pupils[0].label(), book.pupils[1].label()], ["Sam (all.txt, 1)", "Sam (all.txt, 2)"]);
}

#[test]
fn a_file_of_several_pupils_is_cut_at_each_name() {
    let cut = |text: &str| rows(&[("all.txt", text)]);
    let both = ["Ann: 2 - -", "Bob: - 2 -"];
    assert_eq!(cut("# Pupil: Ann\nw; f3# Pupil: Bob\ne; f2"), both);
    assert_eq!(cut("**Name:** Ann\nw; f3\nStudent: Bob\ne; f2"), both);
    assert_eq!(cut(&format!("Ann\n{FIRST}\nBob\n{SECOND}")), both);
    assert_eq!(cut("Ann\nw; f3\n\nBob\ne; f2"), both);
    assert_eq!(cut("# Pupil: Ann # Level 1: Close up Turn West! Go forward 3 steps! # Level 2: About face"), both[..1]);
    assert_eq!(cut("w; f3\nName: Ann"), both[..1]);
    assert_eq!(cut("Name: Ann   Class: 7B\nw; f3"), both[..1]);
    assert_eq!(cut(&format!("ann\n{FIRST}\nbob\nLevel 1\ne\n{SECOND}")), ["ann: 2 - -", "bob: no 2 -"]);
    assert_eq!(cut(&format!("From: a@x\n{FIRST}From: b@x\nName: Bob\n{SECOND}")), ["a@x: 2 - -", "Bob: - 2 -"]);
    assert_eq!(cut(&format!("Ann Lee\n{FIRST}That Was Fun\n\n{SECOND}Ann")), ["all: 2 2 -"]);
    assert_eq!(cut("w; f3\nName: Bob\ne; f2"), ["Bob: - 2 -", "No name, in all.txt: ? ? ?"]);
    assert!(cut("w; f3\nName: Ann\ne; f2\nName: Bob").iter().all(|row| row.ends_with("? ? ?")));
}

const PUPILS: [&str; 5] = ["Ann Lee", "Ann Ray", "Zoë", "Иван", "p7"];
const WRAPPERS: [&str; 8] = ["", "Lions/", "Tigers/", "Period 3/", "Submitted files/", "Level 1/", "7B/", "Version 1/"];
const FILES: [&str; 7] = ["answer", "level 1", "a", "2", "answer (1)", "my drill", "stuff"];

/// How one answer arrives. Its pupil's name is always somewhere on it or on the way to it.
#[derive(Clone, Debug)]
struct Arrival {
    pupil: usize,
    level: usize,
    wrappers: [usize; 2],
    shape: usize,
    file: usize,
    /// It is in this pupil's folder, by mistake or as a copy.
    stray: Option<usize>,
    is_marked: bool,
}

impl Arrival {
    /// Every pupil has a score of his own, so a mark that has moved can be seen.
    fn score(pupil: usize) -> u32 {
        2 + 2 * pupil as u32
    }

    /// A path, and the text to add to that file.
    fn file(&self) -> (String, String) {
        let (name, file) = (PUPILS[self.pupil], FILES[self.file]);
        let work =
            format!("Level {}\n{}{}\n", self.level + 1, "s; n; ".repeat(self.pupil), ["w; f3", "e; f2"][self.level]);
        let mark = if self.is_marked { format!("# Profile: {}\n", self.pupil / 2) } else { String::new() };
        let signed = format!("# Pupil: {name}\n{mark}{work}");
        let stray = self.stray.map_or(String::new(), |other| format!("{}/", PUPILS[other]));
        let (path, text) = match self.shape {
            0 => (format!("{stray}{name}.txt"), work),
            1 => (format!("{stray}{name}/{file}.txt"), work),
            2 => (format!("{name}/Loops/Version {}/{file}.txt", self.level + 1), work),
            3 => (format!("{name}_{}_assignsubmission_file/{file}.txt", self.pupil), work),
            4 => (format!("{stray}{file}.md"), signed),
            5 => (format!("{name}/{file}.md"), signed),
            6 => (format!("{}_9_assignsubmission_file/{file}.md", PUPILS[self.stray.unwrap_or(self.pupil)]), signed),
            _ => (format!("{stray}form.csv"), format!("{name},\"{work}\"\n")),
        };
        (format!("{}{}{path}", WRAPPERS[self.wrappers[0]], WRAPPERS[self.wrappers[1]]), text)
    }
}

fn arrival() -> impl Strategy<Value = Arrival> {
    let wrapper = || prop_oneof![Just(0), Just(1), 0..WRAPPERS.len()];
    let stray = proptest::option::weighted(0.3, 0..PUPILS.len());
    (0..PUPILS.len(), 0..2_usize, [wrapper(), wrapper()], 0..8_usize, 0..FILES.len(), stray, any::<bool>()).prop_map(
        |(pupil, level, wrappers, shape, file, stray, is_marked)| Arrival {
            pupil,
            level,
            wrappers,
            shape,
            file,
            stray,
            is_marked,
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, max_shrink_iters: 200, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_arrangement_moves_a_mark_from_one_pupil_to_another_or_loses_it(
        arrivals in proptest::collection::vec(arrival(), 1..9),
        is_zipped: bool,
    ) {
        let mut files = std::collections::BTreeMap::<String, String>::new();
        for (path, text) in arrivals.iter().map(Arrival::file) {
            let top = if path.ends_with(".csv") { "Name,Answer\n" } else { "" };
            *files.entry(path).or_insert_with(|| top.to_owned()) += &text;
        }
        let book = match is_zipped {
            true => graded([("export.zip", zipped(&files))]),
            false => graded(files.iter().map(|(path, text)| (path.as_str(), text.clone().into()))),
        };
        for row in &book.pupils {
            let mut scores: Vec<u32> = row.grades.iter().filter_map(Grade::score).collect();
            scores.dedup();
            let owner = (0..PUPILS.len()).find(|&pupil| scores == [Arrival::score(pupil)]);
            prop_assert!(owner.is_some_and(|owner| row.name.contains(PUPILS[owner])), "{files:#?}\n{}", book.text());
        }
        for Arrival { pupil, level, .. } in arrivals {
            let is_there = book.pupils.iter().any(|row| row.grades[level].score() == Some(Arrival::score(pupil)));
            prop_assert!(is_there, "{files:#?}\n{}", book.text());
        }
    }
}
