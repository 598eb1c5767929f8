//! Folders of levels, and naming and writing files.

use std::fs;

use fall_in::internal::files::{file_stem, read_folder, write_atomically};

use super::*;

#[test]
fn a_lesson_is_in_natural_order_and_says_what_it_left_out() {
    let folder = tempfile::tempdir().unwrap();
    assert!(read_folder(folder.path()).unwrap_err().message().contains("no level"));
    for name in ["day 10.toml", "Day 2.txt", "day 1b.toml", "day 1.toml", ".hidden.toml", "day 1.toml~"] {
        fs::write(folder.path().join(name), CLOSE_UP).unwrap();
    }
    fs::write(folder.path().join("day 3.toml"), CLOSE_UP.replace("title", "titel")).unwrap();
    for clutter in ["desktop.ini", "Thumbs.db", "~$notes.docx", "day 1.toml Zone.Identifier"] {
        fs::write(folder.path().join(clutter), "[.ShellClassInfo]").unwrap();
    }
    fs::create_dir(folder.path().join("answers")).unwrap();
    let lesson = read_folder(folder.path()).unwrap();
    let files: Vec<_> = lesson.value.iter().map(|(path, _)| path.file_name().unwrap()).collect();
    assert_eq!(files, ["day 1.toml", "day 1b.toml", "Day 2.txt", "day 10.toml"]);
    assert!(
        matches!(&lesson.notices[..], [notice] if notice.contains("day 3.toml:2:1: `titel`")),
        "{:?}",
        lesson.notices
    );
}

#[test]
fn a_title_never_chooses_a_path() {
    for (title, stem) in [
        ("Ann’s Close-up!", "anns-close-up"),
        ("../../etc/passwd", "etc-passwd"),
        ("C:\\x\0\u{1B}[2J", "c-x-2j"),
        ("..", "level"),
        ("NUL", "nul-level"),
        ("com1.", "com1-level"),
        ("Zoë 閲兵", "zoë-閲兵"),
        (&"閲".repeat(500), &"閲".repeat(20)),
    ] {
        assert_eq!(file_stem(title), stem);
    }
}

#[test]
fn an_atomic_write_replaces_the_file_and_leaves_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.toml");
    write_atomically(&path, b"the first, longer text").unwrap();
    write_atomically(&path, b"second").unwrap();
    assert!(write_atomically(&folder.path().join("missing/level.toml"), b"third").is_err());
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"second".to_vec(), 1));
}

#[cfg(unix)]
#[test]
fn an_atomic_write_keeps_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let [target, link] = ["target", "link"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink() && fs::read(&target).unwrap() == b"new");
}
