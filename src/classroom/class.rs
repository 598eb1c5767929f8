//! Gathers what a class has handed in, from folders, archives and pasted text. Nothing is written to disk.

use std::io::{Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use zip::ZipArchive;

use super::formats::{self, Content, Format};
use super::forms::holds_marks;
use super::words::is_label;
use crate::files::{FileError, MAX_FILE_BYTES, folder_entries, is_clutter, natural_key, read_file, volume};
use crate::language::grouped;

/// The limits of an archive, with all the archives and documents inside it.
const MOST_UNPACKED_BYTES: u64 = 512 << 20;
const MOST_PACKED_FILES: usize = 20_000;
const DEEPEST_ARCHIVE: usize = 3;
/// Of folders, on the disk or in an archive.
const DEEPEST_PATH: usize = 32;
/// Of one Word document or workbook, which is parsed whole.
const MOST_DOCUMENT_BYTES: u64 = 32 << 20;

/// One file of the class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paper {
    /// The folders and archives round it, from the outermost, and then its own name.
    pub path: Vec<String>,
    /// What it holds, or why it cannot be read.
    pub content: Result<Content, String>,
}

impl Paper {
    pub fn name(&self) -> String {
        self.path.join("/")
    }
}

/// All that has been handed in so far.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// What came in one go. Two deliveries may hold different files of one name.
    pub(super) deliveries: Vec<Arc<Vec<Paper>>>,
}

#[derive(Debug, thiserror::Error)]
pub enum ClassError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{name}: {cause}")]
    Archive { name: String, cause: String },
}

impl ClassError {
    /// On one line.
    pub fn summary(&self) -> String {
        match self {
            Self::File(error) => error.summary(),
            Self::Archive { .. } => self.to_string(),
        }
    }
}

impl Class {
    /// Adds a folder, a zip or one file. `progress` is told how many files have been read, and may break off.
    pub fn add_path(
        &mut self,
        path: &Path,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<(), ClassError> {
        let name = last_part(path);
        if !volume::is_folder(path) {
            return self.add_file(&name, read_file(path)?);
        }
        let mut papers = Vec::new();
        let root = root_of(name);
        for entry in folder_entries(path)? {
            if read_entry(&entry, root.clone(), &mut papers, &mut progress).is_break() {
                break;
            }
        }
        self.add(papers);
        Ok(())
    }

    /// Adds a zip of the class, or any other file.
    pub fn add_file(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), ClassError> {
        let papers = match formats::format_of(&bytes) {
            Format::Archive => unpack(&bytes, &root_of(name.to_owned()), 1, &mut Allowance::new())
                .map_err(|cause| ClassError::Archive { name: name.to_owned(), cause })?,
            _ => read_loose(vec![name.to_owned()], &bytes),
        };
        self.add(papers);
        Ok(())
    }

    /// Adds what a folder would hold, by paths such as `Ada.txt` and `Alan/level 1.txt`.
    pub fn add_files(&mut self, files: impl IntoIterator<Item = (String, Vec<u8>)>) {
        let mut papers = Vec::new();
        for (name, bytes) in files {
            let path = split_path(&name);
            if !path.is_empty() && !path.iter().any(|part| is_clutter(part)) {
                papers.extend(read_loose(path, &bytes));
            }
        }
        self.add(papers);
    }

    /// Adds text from the clipboard.
    pub fn add_text(&mut self, text: &str) {
        self.add(read_loose(vec!["Pasted text".to_owned()], text.as_bytes()));
    }

    pub fn file_count(&self) -> usize {
        self.deliveries.iter().map(|papers| papers.len()).sum()
    }

    /// A folder that is dropped again, with the late work in it, takes the place of what came from it before.
    fn add(&mut self, mut papers: Vec<Paper>) {
        papers.sort_by_cached_key(|paper| natural_key(&paper.name()));
        let holds = |whole: &[Paper], part: &[Paper]| part.iter().all(|paper| whole.contains(paper));
        if !self.deliveries.iter().any(|earlier| holds(earlier, &papers)) {
            self.deliveries.retain(|earlier| !holds(&papers, earlier));
            self.deliveries.push(Arc::new(papers));
        }
    }
}

/// Whether a file is an earlier table of marks, in any of its formats.
pub fn is_table_of_marks(bytes: &[u8]) -> bool {
    formats::format_of(bytes) != Format::Archive
        && read_loose(Vec::new(), bytes).iter().any(|paper| paper.content.as_ref().is_ok_and(holds_marks))
}

fn last_part(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn split_path(path: &str) -> Vec<String> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).map(str::to_owned).collect()
}

/// What holds the class is never a pupil, unless Moodle has named it for one.
fn root_of(name: String) -> Vec<String> {
    if super::owners::moodle_name(&name).is_some() { vec![name] } else { Vec::new() }
}

fn read_entry(
    entry: &Path,
    mut path: Vec<String>,
    papers: &mut Vec<Paper>,
    progress: &mut impl FnMut(usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    progress(papers.len())?;
    path.push(last_part(entry));
    let cause = if !volume::is_folder(entry) {
        match read_file(entry) {
            Ok(bytes) => {
                papers.extend(read_loose(path, &bytes));
                return ControlFlow::Continue(());
            }
            Err(error) => error.message().to_owned(),
        }
    } else if entry.is_symlink() && path.len() > 1 {
        "this is a link to a folder, which may lead round in a circle".to_owned()
    } else if path.len() > DEEPEST_PATH {
        too_deep()
    } else {
        match folder_entries(entry) {
            // It stands for a pupil who has handed nothing in.
            Ok(inner) if inner.is_empty() && !is_label(&last_part(entry)) => {
                papers.push(Paper { path, content: Ok(Content::EmptyFolder) });
                return ControlFlow::Continue(());
            }
            Ok(inner) => return inner.iter().try_for_each(|it| read_entry(it, path.clone(), papers, progress)),
            Err(error) => error.message().to_owned(),
        }
    };
    papers.push(Paper { path, content: Err(cause) });
    ControlFlow::Continue(())
}

fn too_deep() -> String {
    format!("its folders lie deeper than the limit of {DEEPEST_PATH}")
}

/// What an archive may still unpack to.
struct Allowance {
    bytes: u64,
    files: usize,
}

impl Allowance {
    fn new() -> Self {
        Self { bytes: MOST_UNPACKED_BYTES, files: MOST_PACKED_FILES }
    }

    /// Goes by the archive's own index, so that a refusal costs no unpacking.
    fn charge(&mut self, archive: &ZipArchive<Cursor<&[u8]>>) -> Result<u64, String> {
        let sizes = (0..archive.len()).filter_map(|place| Some(archive.by_index_data(place).ok()?.size()));
        let size = sizes.fold(0, u64::saturating_add);
        let too_many = || format!("it holds more than the limit of {} files", grouped(MOST_PACKED_FILES));
        let too_large = || format!("it unpacks to more than the limit of {} MiB", MOST_UNPACKED_BYTES >> 20);
        let files = self.files.checked_sub(archive.len()).ok_or_else(too_many)?;
        self.bytes = self.bytes.checked_sub(size).ok_or_else(too_large)?;
        self.files = files;
        Ok(size)
    }
}

/// For a file that is in no archive.
fn read_loose(path: Vec<String>, bytes: &[u8]) -> Vec<Paper> {
    read_bytes(path, bytes, 0, &mut Allowance::new())
}

/// One paper, or all those of an archive. `depth` counts the archives round it.
fn read_bytes(path: Vec<String>, bytes: &[u8], depth: usize, allowance: &mut Allowance) -> Vec<Paper> {
    let content = match formats::format_of(bytes) {
        Format::Archive => match unpack(bytes, &path, depth + 1, allowance) {
            Ok(papers) if papers.is_empty() => Err("this archive is empty".to_owned()),
            Ok(papers) => return papers,
            Err(cause) => Err(cause),
        },
        format @ (Format::Word | Format::Workbook) => {
            weigh_document(bytes, allowance).and_then(|()| formats::read(format, bytes))
        }
        format => formats::read(format, bytes),
    };
    vec![Paper { path, content }]
}

fn open_archive(bytes: &[u8]) -> Result<ZipArchive<Cursor<&[u8]>>, String> {
    ZipArchive::new(Cursor::new(bytes)).map_err(|_| "this zipped file is damaged or cut short".to_owned())
}

fn unpack(bytes: &[u8], outer: &[String], depth: usize, allowance: &mut Allowance) -> Result<Vec<Paper>, String> {
    if depth > DEEPEST_ARCHIVE {
        return Err(format!("archives lie inside one another deeper than the limit of {DEEPEST_ARCHIVE}"));
    }
    let mut archive = open_archive(bytes)?;
    allowance.charge(&archive)?;
    if archive.has_duplicate_names() {
        return Err("two files in this archive have one name; unpack it, and keep both".to_owned());
    }
    let mut members = Vec::new();
    for place in 0..archive.len() {
        let entry = archive.by_index_data(place).map_err(|error| error.to_string())?;
        // Macs write UTF-8 without saying so.
        let name = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name()).unwrap_or_default();
        let inner = split_path(&name);
        if outer.len() + inner.len() > DEEPEST_PATH {
            return Err(too_deep());
        } else if !entry.is_dir() && !inner.is_empty() && !inner.iter().any(|part| is_clutter(part)) {
            members.push((place, [outer, &inner].concat()));
        }
    }
    let mut papers = Vec::new();
    for (place, path) in members {
        let mut bytes = Vec::new();
        match inflate(&mut archive, place, &mut bytes) {
            Ok(()) => papers.extend(read_bytes(path, &bytes, depth, allowance)),
            Err(cause) => papers.push(Paper { path, content: Err(cause) }),
        }
    }
    Ok(papers)
}

/// Never gives more than the index has declared, which has been paid for.
fn inflate(archive: &mut ZipArchive<Cursor<&[u8]>>, place: usize, out: &mut impl std::io::Write) -> Result<(), String> {
    let member = archive.by_index(place).map_err(|error| format!("it cannot be unpacked: {error}"))?;
    let declared = member.size();
    if declared > MAX_FILE_BYTES as u64 {
        return Err(format!("this is larger than the limit of {} MiB for a file", MAX_FILE_BYTES >> 20));
    }
    match std::io::copy(&mut member.take(declared + 1), out) {
        Ok(length) if length <= declared => Ok(()),
        _ => Err("its packed form is damaged".to_owned()),
    }
}

/// A document is a zip too, and the libraries that read it would unpack any amount.
fn weigh_document(bytes: &[u8], allowance: &mut Allowance) -> Result<(), String> {
    let mut parts = open_archive(bytes)?;
    if allowance.charge(&parts)? > MOST_DOCUMENT_BYTES {
        return Err(format!("it unpacks to more than the limit of {} MiB for a document", MOST_DOCUMENT_BYTES >> 20));
    }
    (0..parts.len()).try_for_each(|place| inflate(&mut parts, place, &mut std::io::sink()))
}
