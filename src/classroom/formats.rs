//! Gets the text or the cells out of one file. The format is told from the content, never from the name.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx, XlsxError};
use zip::ZipArchive;

use crate::files::Source;
use crate::language::grouped;

/// The cost of a page grows with the square of how deep its tags lie. A long hand-in has a tenth as many.
const MOST_TAGS: usize = 10_000;
/// Wider than any line of orders, so that none is wrapped.
const HTML_WIDTH: usize = 10_000;

/// Rows that are not empty, each with its number from 1 and its cells that are not empty, by column.
pub type Table = Vec<(usize, BTreeMap<usize, String>)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// `guess` says that a code page had to be guessed.
    Text {
        text: String,
        guess: Option<String>,
    },
    /// The sheets of a workbook.
    Tables(Vec<Table>),
    EmptyFolder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Word,
    Workbook,
    /// Zipped like those two, but by another program.
    OtherDocument,
    Archive,
}

pub fn format_of(bytes: &[u8]) -> Format {
    if !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"PK\x05\x06") {
        return Format::Text;
    }
    let Ok(zip) = ZipArchive::new(Cursor::new(bytes)) else { return Format::Archive };
    let has = |name| zip.index_for_name(name).is_some();
    // Word on the web calls its main part `document2.xml`.
    if has("word/document.xml") || has("word/document2.xml") {
        Format::Word
    } else if has("xl/workbook.xml") {
        Format::Workbook
    } else if has("[Content_Types].xml") || has("mimetype") || has("Index/Document.iwa") {
        Format::OtherDocument
    } else {
        Format::Archive
    }
}

/// The error says why the file cannot be read.
pub fn read(format: Format, bytes: &[u8]) -> Result<Content, String> {
    match format {
        Format::Text => read_text(bytes),
        Format::Word => {
            let document =
                undoc::parse_bytes(bytes).map_err(|error| format!("this Word document is damaged: {error}"))?;
            Ok(Content::Text { text: document.plain_text(), guess: None })
        }
        Format::Workbook => match read_sheets(bytes) {
            Ok(sheets) => Ok(Content::Tables(sheets)),
            Err(error) => Err(format!("this workbook is damaged: {error}")),
        },
        Format::OtherDocument | Format::Archive => {
            Err("this kind of document is not read; save it as .docx, .xlsx or plain text".to_owned())
        }
    }
}

fn read_text(bytes: &[u8]) -> Result<Content, String> {
    let source = Source::from_bytes("the file", bytes).map_err(|error| error.message().to_owned())?;
    let text = if is_html(source.text()) { text_of_html(source.text())? } else { source.text().to_owned() };
    Ok(Content::Text { text, guess: source.guess() })
}

fn is_html(text: &str) -> bool {
    let text = text.trim_start();
    let start = text[..text.floor_char_boundary(2000)].to_ascii_lowercase();
    start.starts_with('<')
        && ["<!doctype html", "<html", "<body", "<p", "<div", "<br", "<li"].iter().any(|it| start.contains(it))
}

fn text_of_html(html: &str) -> Result<String, String> {
    if html.matches('<').count() > MOST_TAGS {
        return Err(format!("this has more than the limit of {} tags for a web page", grouped(MOST_TAGS)));
    }
    // An editor makes a paragraph of each line. A blank line after each would part one answer into many tries.
    let html = html.replace("<p>", "<span>").replace("<p ", "<span ").replace("</p>", "</span><br>");
    let reader = html2text::config::plain_no_decorate().raw_mode(true).no_table_borders().allow_width_overflow();
    reader.string_from_read(html.as_bytes(), HTML_WIDTH).map_err(|error| format!("this web page is damaged: {error}"))
}

/// Cell by cell, since a range would fill all the room between two far corners.
fn read_sheets(bytes: &[u8]) -> Result<Vec<Table>, XlsxError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells?,
        };
        let mut rows = BTreeMap::<usize, BTreeMap<usize, String>>::new();
        let mut length = 0;
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = cell.get_position();
            let text = Data::from(cell.get_value().clone()).to_string().replace("_x000D_", "").replace('\r', "");
            // Many cells may share one long text.
            length += text.len();
            if length > crate::files::MAX_FILE_BYTES {
                return Err(XlsxError::Unexpected("its cells hold more text than a file may"));
            } else if !text.trim().is_empty() {
                rows.entry(row as usize + 1).or_default().insert(column as usize, text);
            }
        }
        sheets.push(rows.into_iter().collect());
    }
    Ok(sheets)
}

/// Moodle's grading worksheet has each pupil's online text as HTML.
fn text_of_cell(cell: &str) -> String {
    if is_html(cell) { text_of_html(cell).unwrap_or_else(|cause| cause) } else { cell.to_owned() }
}

/// Text as a spreadsheet exports or copies it, with this separator.
pub fn separated(text: &str, separator: u8) -> Table {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let mut table = Table::new();
    for (number, record) in (1..).zip(reader.records().map_while(Result::ok)) {
        let filled = record.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty());
        let cells: BTreeMap<usize, String> = filled.map(|(column, cell)| (column, text_of_cell(cell))).collect();
        if !cells.is_empty() {
            table.push((number, cells));
        }
    }
    table
}
