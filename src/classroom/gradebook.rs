//! The marks of a class: a row for each pupil and a column for each level.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gradebook {
    /// In the lesson's order.
    pub levels: Vec<Column>,
    /// By name.
    pub pupils: Vec<Pupil>,
    /// One line each, safe to show, about what was passed over.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// `Level 3` for a level that has no title.
    pub title: String,
    pub par: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// As written. Show [`Pupil::label`].
    pub name: String,
    /// The file or folder of the class that the answers came from.
    pub file: String,
    /// Another pupil has the same name.
    pub has_namesake: bool,
    /// One for each level.
    pub grades: Vec<Grade>,
}

impl Pupil {
    /// The name, safe to show, with the file if that is needed to tell two pupils apart.
    pub fn label(&self) -> String {
        let label = if self.has_namesake { &format!("{} ({})", self.name, self.file) } else { &self.name };
        crate::language::plain(label).into_owned()
    }

    pub fn solved(&self) -> usize {
        self.grades.iter().filter(|grade| grade.score().is_some()).count()
    }
}

/// A pupil's best answer to one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    /// With this score.
    Solved(u32),
    /// How near it came, or why it could not be read. The text is safe to show.
    Missed(String),
    NothingHandedIn,
}

impl Grade {
    pub fn score(&self) -> Option<u32> {
        if let Self::Solved(score) = self { Some(*score) } else { None }
    }

    pub fn why(&self) -> Option<&str> {
        match self {
            Self::Solved(_) => None,
            Self::Missed(why) => Some(why),
            Self::NothingHandedIn => Some("nothing handed in"),
        }
    }

    /// The score, or else the reason.
    pub fn cell(&self) -> String {
        self.score().map_or_else(|| self.why().unwrap_or_default().to_owned(), |score| score.to_string())
    }
}
