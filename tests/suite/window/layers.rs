//! Imports in `src/game` point one way.

use std::path::{Path, PathBuf};

/// Each may name only those after it.
const LAYERS: [&str; 11] =
    ["screens", "modes", "view", "session", "soldiers", "two_sides", "cursor", "ui", "actions", "platform", "flow"];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Every file under `path`, with its code up to its tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return entries(path).flat_map(|entry| sources(&entry)).collect();
    } else if path.ends_with("tests.rs") {
        return Vec::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    vec![(path.into(), text.split("#[cfg(test)]").next().unwrap().into())]
}

fn game() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/game")
}

#[test]
fn no_layer_names_one_above_it() {
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        let path = Some(game().join(layer)).filter(|folder| folder.exists());
        for (file, code) in sources(&path.unwrap_or_else(|| game().join(format!("{layer}.rs")))) {
            let by_super =
                if game().join(layer).is_dir() { way_out(&file, &game().join(layer)) } else { "super::".into() };
            for named in code.split("crate::game::").skip(1).chain(code.split(&by_super).skip(1)) {
                let is_allowed = LAYERS[depth..].iter().any(|lower| named.starts_with(lower));
                assert!(is_allowed, "{} names game::{}", file.display(), named.lines().next().unwrap());
            }
        }
    }
}

#[test]
fn the_drill_screen_names_no_mode() {
    for (file, code) in sources(&game().join("screens/drill")) {
        assert!(!code.contains("modes::") && !code.contains("Origin"), "{}", file.display());
    }
}

/// How many `super::` in a row lead from a file's module out of `folder`.
fn way_out(file: &Path, folder: &Path) -> String {
    let depth = file.strip_prefix(folder).unwrap().components().count();
    "super::".repeat(depth + usize::from(!file.ends_with("mod.rs")))
}

#[test]
fn no_screen_names_another() {
    for screen in entries(&game().join("screens")).filter(|path| path.is_dir()) {
        for (file, code) in sources(&screen) {
            assert!(!code.contains("screens::") && !code.contains(&way_out(&file, &screen)), "{}", file.display());
        }
    }
}
