//! Why a command stops early.

use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::files::FileError;
use crate::language::plain;

#[derive(Debug)]
pub enum Failure {
    /// Whoever read the output has had enough, which is no fault.
    ClosedPipe,
    File(FileError),
    /// Safe to show as it is: users' text in it has been through [`plain`].
    Said(String),
}

impl Failure {
    /// A failure that one line explains.
    pub fn because(cause: impl Display) -> Self {
        Self::Said(plain(&cause.to_string()).into_owned())
    }

    pub fn at(path: &Path, cause: impl Display) -> Self {
        Self::because(format_args!("{}: {cause}", path.display()))
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

/// For errors in writing the output. Others name their file, with [`Failure::at`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::because(format_args!("cannot write the output: {error}")),
        }
    }
}
