//! The game, or the editor build of it.

#[cfg(not(feature = "editor"))]
use yizi::client::run;
#[cfg(feature = "editor")]
use yizi::editor::run;

fn main() -> std::process::ExitCode {
    run()
}
