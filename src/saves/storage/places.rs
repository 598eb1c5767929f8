//! Where the platform keeps a program's data and settings.

use std::ffi::OsString;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::FOLDER;

/// The game's data folder and its settings folder; `None` where the user has no home folder.
pub fn platform_folders() -> [Option<PathBuf>; 2] {
    let native = etcetera::base_strategy::choose_native_strategy().ok();
    // On macOS the native settings folder is for property lists alone.
    let config = native.as_ref().map(|it| if cfg!(target_os = "macos") { it.data_dir() } else { it.config_dir() });
    [("XDG_DATA_HOME", native.map(|it| it.data_dir())), ("XDG_CONFIG_HOME", config)]
        .map(|(variable, native)| folder(std::env::var_os(variable), native))
}

/// The XDG specification says to ignore an empty or relative value.
fn folder(variable: Option<OsString>, native: Option<PathBuf>) -> Option<PathBuf> {
    Some(variable.map(PathBuf::from).filter(|path| path.is_absolute()).or(native)?.join(FOLDER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_absolute_variable_overrides_the_platform() {
        let [chosen, native] = ["chosen", "native"].map(|name| std::env::temp_dir().join(name));
        assert_eq!(folder(Some(chosen.clone().into()), Some(native.clone())), Some(chosen.join("fall-in")));
        assert_eq!(folder(Some(chosen.clone().into()), None), Some(chosen.join("fall-in")));
        for ignored in [None, Some("".into()), Some("relative".into())] {
            assert_eq!(folder(ignored, Some(native.clone())), Some(native.join("fall-in")));
        }
    }
}
