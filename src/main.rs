//! The `fall-in` command.

fn main() -> std::process::ExitCode {
    fall_in::run()
}
