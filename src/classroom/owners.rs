//! Decides whose each piece of work is, from the names in it and those of its file and folders.
//!
//! Work is put together only where that is sure. Two rows for one pupil cost the teacher a glance, and one row for two
//! pupils is a wrong mark.

use std::collections::{HashMap, HashSet};

use super::class::Paper;
use super::formats::Content;
use super::headings::Headings;
use super::script::Work;
use super::words::{
    is_label, is_number, is_series_word, is_stock, looks_like_a_name, name_key, names_agree, tidy_name, words,
};

/// Work with equal keys shares a row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// The mark of a profile, and the name.
    Marked(String, String),
    /// The delivery, the path of a pupil's own folder or file, and the name that is written in it, if any.
    Housed(usize, String, String),
    /// The delivery, the file's place in it, and the work's place in the file.
    Alone(usize, usize, usize),
}

pub struct Owner {
    pub key: Key,
    pub name: String,
}

/// What the name of a file or a folder tells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// `Submitted files`, `Level 2`, or the name of the folder round it.
    Label,
    /// `1.txt` or `b.txt`, which may count a pupil's files or the pupils.
    Counter,
    /// It may be a person's.
    Name,
    /// Moodle says that it is a person's.
    Moodle,
}

struct Part {
    kind: Kind,
    /// Without what Moodle or a browser has added.
    name: String,
    /// The path down to here, which is the same for all versions of an assignment.
    path: String,
    /// Versions lie in it, so it is named for an assignment.
    has_versions: bool,
}

impl Part {
    /// Whether it reads as the name of somebody else, which the row must then show too.
    fn may_be_other_than(&self, outer: &Self) -> bool {
        let is_personal = looks_like_a_name(&self.name) || self.name.contains(char::is_numeric);
        matches!(self.kind, Kind::Name | Kind::Moodle)
            && is_personal
            && !self.has_versions
            && !names_agree(&self.name, &outer.name)
    }
}

/// Who has work under a folder.
#[derive(Default)]
struct Tenants {
    /// Some is signed with the folder's name.
    has_namesake: bool,
    /// Some has no name but the folder's.
    has_nameless: bool,
    /// The other names and homes.
    others: HashSet<String>,
}

impl Tenants {
    fn holds_several(&self) -> bool {
        !self.has_namesake && self.others.len() > 1
    }

    fn count(&self) -> usize {
        self.others.len() + usize::from(self.has_namesake || self.has_nameless)
    }
}

/// The owner of each work of each paper. `delivery` keeps their keys apart from those of other deliveries.
pub fn owners(delivery: usize, papers: &[(&Paper, Vec<Work>)], lesson: &str, headings: &Headings) -> Vec<Vec<Owner>> {
    let paths: Vec<Vec<Part>> = papers.iter().map(|(paper, _)| parts_of(paper, lesson, headings)).collect();
    let mut census = Census { delivery, tenants: HashMap::new(), common: common_folders(&paths) };
    for (parts, (_, works)) in paths.iter().zip(papers) {
        for work in works {
            census.enter(parts, work);
        }
    }

    // The keys of the signed work in each pupil's own folder. If there is one, the unsigned work there joins it.
    let mut residents = HashMap::<String, HashMap<Key, String>>::new();
    let mut all = Vec::new();
    for (file, (parts, (paper, works))) in paths.iter().zip(papers).enumerate() {
        let mut owners = Vec::new();
        for (place, work) in works.iter().enumerate() {
            let alone = Key::Alone(delivery, file, place);
            owners.push(if work.signed.is_some() || work.listed.is_some() {
                let (owner, house) = census.of_signed(parts, work, alone, works.len() == 1);
                if let Some(house) = house {
                    residents.entry(house.to_owned()).or_default().insert(owner.key.clone(), owner.name.clone());
                }
                owner
            } else if work.doubt.is_some() && paper.content.is_ok() {
                Owner { key: alone, name: format!("No name, in {}", paper.name()) }
            } else {
                census.of_unsigned(parts, alone, paper.content.is_err())
            });
        }
        all.push(owners);
    }
    for owner in all.iter_mut().flatten() {
        if let Key::Housed(_, house, written) = &owner.key
            && written.is_empty()
            && let Some(signed) = residents.get(house).filter(|signed| signed.len() == 1)
            && let Some((key, name)) = signed.iter().next()
        {
            *owner = Owner { key: key.clone(), name: name.clone() };
        }
    }
    all
}

struct Census {
    delivery: usize,
    /// By the path of each folder.
    tenants: HashMap<String, Tenants>,
    /// How many folders lie round every file.
    common: usize,
}

impl Census {
    fn enter(&mut self, parts: &[Part], work: &Work) {
        let home = &parts[home_of(parts)].path;
        for folder in folders(parts) {
            let tenants = self.tenants.entry(folder.path.clone()).or_default();
            match work.listed.as_ref().or(work.signed.as_ref()) {
                Some(name) if folder.kind != Kind::Label && names_agree(name, &folder.name) => {
                    tenants.has_namesake = true
                }
                Some(name) => _ = tenants.others.insert(name_key(name)),
                None if *home == folder.path => tenants.has_nameless = true,
                None => _ = tenants.others.insert(home.clone()),
            }
        }
    }

    fn holds_several(&self, folder: &Part) -> bool {
        self.tenants.get(&folder.path).is_some_and(Tenants::holds_several)
    }

    /// With the path of the pupil's own folder, if the work lies in one.
    fn of_signed<'a>(&self, parts: &'a [Part], work: &Work, alone: Key, fills_file: bool) -> (Owner, Option<&'a str>) {
        let written = match (&work.listed, &work.signed) {
            (Some(listed), Some(signed)) => both(listed, signed),
            (listed, signed) => listed.clone().or(signed.clone()).unwrap_or_default(),
        };
        let named = || folders(parts).iter().filter(|part| part.kind == Kind::Name);
        let house = (parts.iter().find(|part| part.kind == Kind::Moodle))
            .or_else(|| named().rfind(|folder| names_agree(&folder.name, &written)))
            .or_else(|| named().rfind(|folder| self.tenants.get(&folder.path).is_some_and(|it| it.has_namesake)))
            .or_else(|| named().find(|folder| !self.holds_several(folder)));
        let name = house.map_or_else(|| written.clone(), |house| both(&house.name, &written));
        let agrees = house.filter(|house| names_agree(&house.name, &written));
        let is_sure = agrees.is_some() || house.is_some_and(|house| house.kind == Kind::Moodle);
        let key = match (&work.mark, house) {
            (Some(mark), _) => Key::Marked(mark.clone(), name_key(&name)),
            (None, Some(house)) if is_sure && fills_file => {
                Key::Housed(self.delivery, house.path.clone(), name_key(&written))
            }
            (None, _) => alone,
        };
        (Owner { key, name }, agrees.map(|house| house.path.as_str()))
    }

    fn of_unsigned(&self, parts: &[Part], alone: Key, is_unreadable: bool) -> Owner {
        let (mut home, file) = (home_of(parts), parts.len() - 1);
        if parts[home].kind == Kind::Name && home < file {
            let may_count_pupils = home < self.common && parts[file].kind == Kind::Counter;
            if may_count_pupils || self.holds_several(&parts[home]) {
                home = file;
            }
        } else if is_unreadable && let Some(folder) = folders(parts).iter().rposition(|it| it.kind == Kind::Name) {
            // An odd file among a pupil's answers has no mark to move.
            let tenants = self.tenants.get(&parts[folder].path);
            if parts[home].kind != Kind::Moodle
                && tenants.is_some_and(|it| it.others.len() == 1 && (it.has_namesake || it.has_nameless))
            {
                home = folder;
            }
        }
        let is_one_file = home == file && parts[home].kind != Kind::Moodle;
        let is_in_versions = parts.iter().any(|part| part.has_versions);
        let key = if is_one_file && !(is_in_versions && parts[home].kind == Kind::Name) {
            alone
        } else {
            Key::Housed(self.delivery, parts[home].path.clone(), String::new())
        };
        Owner { key, name: self.name_of(&parts[..=home]) }
    }

    /// The names down to the first that only this pupil has, without those that wrap the whole class.
    fn name_of(&self, parts: &[Part]) -> String {
        let mut names = Vec::new();
        for (depth, part) in parts.iter().enumerate() {
            let (is_last, is_common) = (depth + 1 == parts.len(), depth < self.common);
            let tenants = self.tenants.get(&part.path).map_or(0, Tenants::count);
            if part.kind == Kind::Moodle {
                return part.name.clone();
            } else if is_last || part.kind == Kind::Name && !(is_common && tenants > 1) {
                names.push(part.name.as_str());
                if tenants == 1 && !is_common && !parts[depth + 1..].iter().any(|inner| inner.may_be_other_than(part)) {
                    break;
                }
            }
        }
        names.join("/")
    }
}

/// The name on the outside and the one inside: the fuller if they agree, and else both.
fn both(outer: &str, inner: &str) -> String {
    let outer_words = words(outer);
    if !names_agree(outer, inner) {
        format!("{outer} (signed {inner})")
    } else if outer_words.len() > words(inner).len() && !outer_words.iter().any(|it| is_stock(it) || is_number(it)) {
        outer.to_owned()
    } else {
        inner.to_owned()
    }
}

fn folders(parts: &[Part]) -> &[Part] {
    &parts[..parts.len() - 1]
}

/// The deepest part that may be a pupil's name, or else the file.
fn home_of(parts: &[Part]) -> usize {
    parts.iter().rposition(|part| matches!(part.kind, Kind::Name | Kind::Moodle)).unwrap_or(parts.len() - 1)
}

fn common_folders(paths: &[Vec<Part>]) -> usize {
    let Some(first) = paths.first() else { return 0 };
    let shared =
        |other: &Vec<Part>| folders(first).iter().zip(folders(other)).take_while(|(a, b)| a.path == b.path).count();
    paths.iter().map(shared).min().unwrap_or(0)
}

/// It ends at Moodle's part, since all under that is one pupil's.
fn parts_of(paper: &Paper, lesson: &str, headings: &Headings) -> Vec<Part> {
    let (mut parts, mut path, mut known) = (Vec::new(), String::new(), words(lesson));
    for (depth, written) in paper.path.iter().enumerate() {
        if let Some((name, id)) = moodle_name(written) {
            parts.push(Part { kind: Kind::Moodle, path: format!("{path}/{name}_{id}"), name, has_versions: false });
            break;
        }
        let is_file = depth + 1 == paper.path.len() && paper.content != Ok(Content::EmptyFolder);
        let stem = if is_file || written.to_lowercase().ends_with(".zip") { stem(written) } else { written };
        let (name, is_copy) = without_additions(stem);
        let words = words(&name);
        let kind = match kind_of(&name, &words, &known, is_file, headings) {
            // A browser numbers the files of different pupils that have one name.
            _ if is_copy => Kind::Name,
            Kind::Counter if paper.content.is_err() => Kind::Label,
            kind => kind,
        };
        let is_version = matches!(&words[..], [word, _] if word == "version") && kind == Kind::Label && !is_file;
        match parts.last_mut() {
            Some(Part { has_versions, kind: Kind::Name, .. }) if is_version => *has_versions = true,
            _ => path = format!("{path}/{written}"),
        }
        if kind == Kind::Name {
            known.extend(words);
        }
        parts.push(Part { kind, name, path: path.clone(), has_versions: false });
    }
    parts
}

/// `known` are the words of the lesson's title and of the folders above.
fn kind_of(name: &str, words: &[String], known: &[String], is_file: bool, headings: &Headings) -> Kind {
    let is_own = |word: &&String| !is_number(word) && !is_stock(word) && !known.contains(word);
    let own: Vec<&String> = words.iter().filter(is_own).collect();
    let numbers: Vec<usize> = words
        .iter()
        .filter(|it| is_number(it) && !known.contains(it))
        .map(|it| it.parse().unwrap_or(usize::MAX))
        .collect();
    let is_class = matches!(words, [year, set] if is_number(year) && set.len() == 1);
    let is_series = !numbers.is_empty() && words.iter().any(|word| is_series_word(word));
    if headings.mentioned_in(name).is_some_and(|target| !target.places().is_empty())
        || !words.is_empty() && own.is_empty() && (numbers.is_empty() && name.len() > 1 || is_series)
        || !is_file && (is_label(name) || is_class)
    {
        Kind::Label
    } else if is_file && (name.len() == 1 && numbers.is_empty() || own.is_empty() && !numbers.is_empty()) {
        let could_count_files = numbers.iter().all(|&number| number <= headings.level_count().max(4));
        if could_count_files { Kind::Counter } else { Kind::Name }
    } else {
        Kind::Name
    }
}

pub fn stem(file: &str) -> &str {
    let is_ending =
        |ending: &str| (1..=8).contains(&ending.len()) && ending.chars().all(|it| it.is_ascii_alphanumeric());
    file.rsplit_once('.').filter(|(stem, ending)| !stem.is_empty() && is_ending(ending)).map_or(file, |(stem, _)| stem)
}

/// The name and the number in `Ann Lee_48101_assignsubmission_file`.
pub fn moodle_name(written: &str) -> Option<(String, &str)> {
    let (name, id) = written.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    (!name.is_empty() && is_number(id)).then(|| (tidy_name(name), id))
}

/// Without a browser's ` (2)`, and whether that was there. Parts such as ` - Copy` go too.
fn without_additions(stem: &str) -> (String, bool) {
    let counted = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    let counted = counted.filter(|(name, number)| !name.trim().is_empty() && !number.is_empty() && is_number(number));
    let name = counted.map_or(stem, |(name, _)| name);
    let kept: Vec<&str> = name.split(" - ").filter(|part| !is_label(part)).collect();
    (tidy_name(&if kept.is_empty() { name.to_owned() } else { kept.join(" - ") }), counted.is_some())
}
