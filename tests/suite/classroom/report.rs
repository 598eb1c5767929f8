//! The tables that a teacher gets.

use calamine::{Data, Reader, Xlsx};

use super::*;

fn book() -> Gradebook {
    graded([
        ("Ann.txt", "Level 1\n# A hint gave an order away.\nw; f3\nLevel 2\ne; f; f".into()),
        ("Bob.txt", "Level 1\nw\nLevel 2\ntrun east".into()),
        ("Cy.txt", "Level 1\nw; f".into()),
        ("x.txt", "# Pupil: =1+1;@x\u{1B}[2J\nLevel 1\nw; f4; e; f9".into()),
    ])
}

#[test]
fn the_text_has_totals_help_and_the_commonest_misses() {
    let wanted = r#"pupil       Close up  About face  Stairs  solved
(par)              2           2       5
=1+1;@x[2J        no           -       -       0  Close up: 0 of 2 marks
Ann               2*           3       -       2
Bob               no          no       -       0  Close up: 1 of 2 marks | About face: line 4: "trun" is not a drill word. Did you mean "Turn East!"?
Cy                no           -       -       0  Close up: 1 of 2 marks
(solved)           1           1       0

* A hint gave an order away.

Commonest misses:
  Close up: 1 of 2 marks (2 pupils)
  About face: "trun" is not a drill word. (1 pupil)
"#;
    assert_eq!(book().text(), wanted);
}

#[test]
fn a_name_is_no_formula_in_csv_or_in_a_workbook() {
    let book = book();
    let csv = book.csv();
    assert!(
        csv.contains("\n'=1+1;'@x[2J,0 of 2 marks,") && csv.contains("\nAnn,2,3,nothing handed in,2,1,5,Close up,\n"),
        "{csv}"
    );

    let mut workbook = Xlsx::new(Cursor::new(book.workbook().unwrap())).unwrap();
    assert!(workbook.worksheet_formula("Marks").unwrap().is_empty());
    let marks = workbook.worksheet_range("Marks").unwrap();
    assert_eq!((&marks[(1, 0)], &marks[(2, 1)]), (&Data::String("=1+1;@x[2J".into()), &Data::Float(2.0)));
    let levels = workbook.worksheet_range("Levels").unwrap();
    let first: Vec<String> = levels[1].iter().map(Data::to_string).collect();
    assert_eq!(first, ["Close up", "2", "", "", "1", "1", "1", "1 of 2 marks (2 pupils)"]);
}
