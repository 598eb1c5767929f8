//! What commanders say.

use std::collections::HashSet;

use fall_in::internal::art::{Character, Occasion, display_font_has};
use fall_in::internal::drill::{Promotion, Rehearsal};
use fall_in::internal::language;

use super::{COMMANDERS, after, field, instruction};

fn words(name: &str) -> Vec<&'static str> {
    let who = Character::of(name);
    Occasion::ALL.map(|occasion| who.says(occasion).words).into_iter().chain([who.title, who.motto]).collect()
}

fn stock() -> HashSet<&'static str> {
    (0..200).flat_map(|number| words(&format!("No. {number}"))).collect()
}

#[test]
fn each_commander_has_every_line_to_himself() {
    let mut said = stock();
    for name in COMMANDERS {
        words(name).into_iter().for_each(|line| assert!(said.insert(line), "{name} repeats `{line}`"));
    }
    assert_eq!(Character::of("chun-li"), Character::of("Chun Li"));
}

#[test]
fn every_line_is_short_polite_and_in_the_display_face() {
    for line in stock().into_iter().chain(COMMANDERS.into_iter().flat_map(words)) {
        assert!((5..=64).contains(&line.len()) && line.chars().all(display_font_has), "{line}");
        assert_eq!(language::polite(line), line);
    }
}

#[test]
fn any_other_name_draws_on_the_stock() {
    let stock = stock();
    assert_eq!(stock.len(), 36);
    for name in ["", "stock", "春麗"] {
        assert!(words(name).iter().all(|line| stock.contains(line)), "{name}");
    }
}

#[test]
fn only_a_real_mishap_calls_for_a_word() {
    for (rows, order, occasion) in [
        ("g> g>", "f", Some(Occasion::Desertion)),
        ("c> c> c<", "f", Some(Occasion::PileUp)),
        ("c> c> c> . .", "f9", None),
        ("g^ g^", "r1 e", Some(Occasion::NotUnderstood)),
        ("g^ c^", "r1 e", None),
    ] {
        let mut scenes = Rehearsal::new(&after(field(rows), &[]), &instruction(order), Promotion::Off).unwrap();
        assert_eq!(Occasion::after(&scenes.next().unwrap().report), occasion, "{order} on {rows}");
    }
}
