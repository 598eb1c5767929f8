//! The worked cases: a field, orders, and the field that results.

use fall_in::internal::drill::{Dice, Field, Promotion, Rank};
use fall_in::internal::files::{Drill, Source, write_grid};
use fall_in::internal::language::parse_order;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    name: String,
    promotion: bool,
    field: Vec<String>,
    orders: Vec<String>,
    result: Vec<String>,
}

fn read(rows: &[String]) -> Field {
    match Source::from_text("case", &rows.join("\n")).unwrap().drill(Rank::Greenhorn).unwrap().value {
        Drill::Field(field) => field,
        Drill::Level(_) => panic!("a case's field was read as a level"),
    }
}

#[test]
fn every_case_ends_in_the_listed_field() {
    let cases = include_str!("../../cases/drill.jsonl").lines().map(|line| serde_json::from_str(line).unwrap());
    let cases: Vec<Case> = cases.collect();
    assert_eq!(cases.len(), 161);
    for case in cases {
        let (mut field, promotion) = (read(&case.field), if case.promotion { Promotion::On } else { Promotion::Off });
        for wording in &case.orders {
            field.carry_out(parse_order(wording).unwrap(), promotion, &mut Dice::default(), &mut |_| {});
        }
        let cells = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
        let expected: Vec<String> = case.result.iter().map(|row| cells(row)).collect();
        assert_eq!(write_grid(&field).lines().map(cells).collect::<Vec<_>>(), expected, "{}", case.name);
    }
}
