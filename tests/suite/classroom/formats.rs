//! Tables, web pages, documents and archives.

use super::*;

const BOTH: [&str; 2] = ["Ann Lee: 2 - -", "Bob Ray: no 2 -"];

fn workbook(rows: &[&[&str]]) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, cells) in (0..).zip(rows) {
        sheet.write_row(row, 0, cells.iter().copied()).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_form_is_read_however_its_columns_are_headed() {
    for table in [
        "Timestamp,Name,Close up,About face\n1/1/2026,Ann Lee,w; f3,\n1/1/2026,Bob Ray,trun west,\"e\nf2\"",
        "Week one;;\n;;\nPupil;Level 1;Q2\nAnn Lee;\"w; f3\";\nBob Ray;w;\"e; f2\"",
        "First name\tSurname\tClass\tYour answer to Close up\tLevel 2: write your orders here\n\
         Ann\tLee\t7B\tw; f3\nBob\tRay\t7B\tw\te; f2",
        "Horodateur,Nom,Close up,About face\n1/1/2026,Ann Lee,w; f3,\n1/1/2026,Bob Ray,w,e; f2",
        "Full name,Grade,Online text\nAnn Lee,,<p>Q1</p><p>w; f3</p>\nBob Ray,,<p>Q1: w<br>Q2: e; f2</p>",
        "pupil,Close up,About face\nAnn Lee,w; f3,\nBob Ray,w,e; f2",
        "What is your name?,Your message\nAnn Lee,\"Level 1\nw; f3\"\nBob Ray,\"# Pupil: Bob\nQ1: w\nQ2: e; f2\"",
        "Ann Lee\t\"Level 1\nw; f3\"\nBob Ray\t\"Q1: w\nQ2: e; f2\"",
        "Email,Name,Level,Answer\na@x.org,Ann Lee,1,w; f3\nb@x.org,Bob Ray,1,w\nb@x.org,Bob Ray,About face,e; f2",
    ] {
        assert_eq!(rows(&[("form.csv", table)]), BOTH, "{table}");
    }
    let sheet = workbook(&[
        &["ID", "Start time", "Email", "Name", "Your name", "Close up", "Points - Close up", "About face"],
        &["1", "9:10", "anonymous", "", "Ann Lee", "w\r\nf3", "1", ""],
        &["2", "9:11", "anonymous", "", "Bob Ray", "w", "0", "e; f2"],
    ]);
    assert_eq!(rows_of(&graded([("form.xlsx", sheet)])), BOTH);
}

#[test]
fn a_table_credits_nobody_for_what_it_cannot_place() {
    assert_eq!(rows(&[("f.csv", "Name,Close up\n,w; f3\nBob,w")]), ["Bob: no - -", "No name, in f.csv: ? ? ?"]);
    assert_eq!(rows(&[("f.csv", "Name,The snail,About face\nAnn,w; f3,e; f2")]), ["Ann: - 2 -"]);
    assert_eq!(rows(&[("f.csv", "Name,Own making\nAnn,w; f3")]), ["Ann: ? ? ?"]);
    assert_eq!(rows(&[("f.csv", "Name,Answer\nAnn,\"# Pupil: Bob\nw; f3\"")]), ["Ann (signed Bob): 2 - -"]);
}

#[test]
fn one_pupils_own_table_is_one_row() {
    assert_eq!(rows(&[("Ann.csv", "Level,Answer\n1,w; f3\n2,e; f2")]), ["Ann: 2 2 -"]);
    assert_eq!(rows(&[("a.txt", "Name\tAnn\nLevel 1\tw; f3\nLevel 2\te; f2")]), ["Ann: 2 2 -"]);
    assert_eq!(rows_of(&graded([("Ann.xlsx", workbook(&[&["Level 1"], &["w"], &["f3"]]))])), ["Ann: 2 - -"]);
}

#[test]
fn a_web_page_keeps_its_lines_and_its_blank_lines() {
    for (page, row) in [
        ("<h3>Level 1</h3><ol><li>Turn&nbsp;West!</li><li><b>f</b>3</li></ol>", "Ann: 2 - -"),
        ("<p>Level 1<br>e<br>f</p><p><br></p><p>w</p><p>f3</p>", "Ann: 2 - -"),
        ("<p>Level 1</p><p>trun east</p><p>w; f3</p>", "Ann: no - -"),
        ("<html><table><tr><td>Level 2</td><td>e; f2</td></tr></table><script>w; f3</script>", "Ann: - 2 -"),
    ] {
        assert_eq!(rows(&[("Ann.html", page)]), [row], "{page}");
    }
}

#[test]
fn what_cannot_be_read_is_named_in_the_pupils_row() {
    let book = graded([
        ("Ada.docx", b"PK\x03\x04\x14\0".into()),
        ("Alan/1.txt", "w; f3".into()),
        ("Alan/Level 2.rtf", br"{\rtf1 e; f2}".into()),
        ("Cy/answers.txt", "Q1: w; f3\nQ2: e; f2\nQ3: f2; e; f2; n".into()),
        ("Cy/holiday.pdf", b"%PDF-1.7".into()),
        ("Di.odt", zipped([("mimetype", "text"), ("content.xml", "w; f3")])),
    ]);
    assert_eq!(rows_of(&book), ["Ada: ? ? ?", "Alan: 2 ? -", "Cy: 2 2 4", "Di: ? ? ?"]);
    let starts =
        ["Ada.docx: this zipped", "Alan/Level 2.rtf: this is an RTF", "Cy/holiday.pdf: this is a PDF", "Di.odt"];
    for (pupil, start) in book.pupils.iter().zip(starts) {
        assert!(pupil.remarks[0].starts_with(start), "{:?}", pupil.remarks);
    }
}

/// A zip whose index claims this size for each of its files.
fn claiming(size: u32, files: usize) -> Vec<u8> {
    let mut zip = zipped((0..files).map(|number| (format!("Ann {number}.txt"), "w; f3")));
    let entries: Vec<usize> = (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect();
    for at in entries {
        zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

#[test]
fn an_archive_past_a_limit_is_refused_with_the_limit() {
    let refusal = |zip| Class::default().add_file("class.zip", zip).unwrap_err().to_string();
    assert!(refusal(claiming(60 << 20, 9)).contains("512 MiB"));
    assert!(refusal(zipped([("a/".repeat(40) + "Ann.txt", "w")])).contains("limit of 32"));
    let mut many = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..20_001 {
        many.add_directory(number.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
    }
    assert!(refusal(many.finish().unwrap().into_inner()).contains("20,000 files"));

    let nested = (0..4).fold(b"w; f3".to_vec(), |inner, _| zipped([("Ann.zip", inner)]));
    let page = zipped([("Ann.html", "<div>".repeat(10_001))]);
    for (zip, why) in
        [(page, "10,000 tags"), (nested, "limit of 3"), (claiming(65 << 20, 1), "64 MiB"), (claiming(2, 1), "damaged")]
    {
        let book = graded([("Ann.zip", zip), ("Bob.txt", "w; f3".into())]);
        assert!(book.pupils[0].remarks[0].contains(why) && book.pupils[1].solved() == 1, "{}", book.text());
    }
}
