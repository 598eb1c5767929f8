//! The title and the application's icon.

use super::Picture;
use super::sheet::Sheet;

pub fn logo() -> Picture {
    drawing("logo")
}

/// 64 pixels square.
pub fn app_icon() -> Picture {
    drawing("icon").enlarged(2)
}

fn drawing(name: &str) -> Picture {
    Sheet::read(&[include_str!("../../assets/logo.txt")]).part(name).picture.clone()
}
