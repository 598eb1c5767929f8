//! The window.

use std::process::ExitCode;

use crate::launch::Launch;

/// Opens the window and returns when it closes.
pub fn run(_launch: Launch) -> ExitCode {
    ExitCode::SUCCESS
}
