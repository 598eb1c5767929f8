//! What to tell a player whose window will not open, in the terms of their own system.
//!
//! Bevy and winit report a missing display, library or adapter only by panicking, so the cause is read from the message.

use std::path::Path;

use crate::language::plain;

/// The advice for a panic's message, if it is one of those that stop the window from opening.
pub fn advice_for(panic_message: &str) -> Option<String> {
    let cause = Cause::of(panic_message)?;
    Some(advice(cause, System::THIS, std::env::current_exe().ok().as_deref()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum System {
    Windows,
    MacOs,
    /// And every other system that has X11 or Wayland.
    Linux,
}

impl System {
    const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Linux
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Library,
    Display,
    Adapter,
}

impl Cause {
    fn of(panic_message: &str) -> Option<Self> {
        let signs = [
            // A missing library also stops the event loop, so it is looked for first.
            ("could not be loaded", Self::Library),
            ("LibraryOpenError", Self::Library),
            ("Failed to build event loop", Self::Display),
            ("Unable to find a GPU", Self::Adapter),
            ("Failed to create wgpu surface", Self::Adapter),
            ("RequestDeviceError", Self::Adapter),
        ];
        signs.into_iter().find(|(sign, _)| panic_message.contains(sign)).map(|(_, cause)| cause)
    }

    fn fault(self) -> &'static str {
        match self {
            Self::Library => "a system library for windows is missing",
            Self::Display => "there is no display to open a window on",
            Self::Adapter => "no graphics adapter was found that can draw the game",
        }
    }

    fn remedy(self, system: System) -> &'static str {
        match (self, system) {
            (Self::Library, System::Linux) => {
                "Install your system's packages of libxkbcommon-x11, libXcursor, libXi and libX11-xcb (on Debian or \
                 Ubuntu, libxkbcommon-x11-0, libxcursor1, libxi6 and libx11-xcb1)."
            }
            (Self::Library, System::Windows) => "The game needs Windows 10 or later, with its updates.",
            (Self::Library, System::MacOs) => "The game needs macOS 11 or later, with its updates.",
            (Self::Display, System::Linux) => "Start the game from a desktop, or check DISPLAY or WAYLAND_DISPLAY.",
            (Self::Display, _) => "Start the game from the desktop, and not from a remote shell or a service.",
            (Self::Adapter, System::Linux) => {
                "Install a Vulkan or OpenGL driver (on Debian or Ubuntu, libvulkan1 and mesa-vulkan-drivers, which work \
                 without a graphics card too)."
            }
            (Self::Adapter, System::Windows) => {
                "The game needs DirectX 12 or Vulkan. Install the graphics card's latest driver, from Windows Update or \
                 from the card's maker."
            }
            (Self::Adapter, System::MacOs) => {
                "The game needs Metal. Update macOS, or in a virtual machine switch on its graphics acceleration."
            }
        }
    }
}

fn advice(cause: Cause, system: System, program: Option<&Path>) -> String {
    // The Windows zip and the macOS app put nothing on the PATH.
    let command = match program.filter(|_| system != System::Linux) {
        Some(program) => format!("\"{}\"", plain(&program.to_string_lossy())),
        None => "fall-in".to_owned(),
    };
    format!(
        "{}. {}\nThe whole drill also runs in a terminal: try `{command} orders`, or `{command} --help`.",
        cause.fault(),
        cause.remedy(system)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cause_is_read_from_the_panic() {
        let library = "Failed to build event loop: Os(OsError { error: XNotSupported(LibraryOpenError(..)) })";
        assert_eq!(Cause::of(library), Some(Cause::Library));
        assert_eq!(Cause::of("Failed to build event loop: neither is set"), Some(Cause::Display));
        assert_eq!(Cause::of("Unable to find a GPU! Make sure you have installed drivers!"), Some(Cause::Adapter));
        assert_eq!(advice_for("index out of bounds"), None);
    }

    #[test]
    fn no_system_gets_advice_meant_for_another() {
        let own_words = [
            (System::Linux, &["Debian", "DISPLAY", "mesa"][..]),
            (System::Windows, &["Windows", "DirectX"]),
            (System::MacOs, &["macOS", "Metal"]),
        ];
        for (system, _) in own_words {
            let all =
                [Cause::Library, Cause::Display, Cause::Adapter].map(|cause| advice(cause, system, None)).concat();
            for (owner, words) in own_words {
                assert!(words.iter().all(|word| all.contains(word) == (owner == system)), "{system:?}: {all}");
            }
        }
    }

    #[test]
    fn the_console_is_named_by_its_path_where_it_is_not_installed() {
        let told = |system| advice(Cause::Adapter, system, Some(Path::new("/Fall In.app/fall-in")));
        assert!(told(System::MacOs).contains("`\"/Fall In.app/fall-in\" orders`"));
        assert!(told(System::Linux).contains("`fall-in orders`"));
    }
}
