//! The title.

use super::Picture;
use super::sheet::Sheet;

pub fn logo() -> Picture {
    Sheet::read(&[include_str!("../../assets/logo.txt")]).part("logo").picture.clone()
}
