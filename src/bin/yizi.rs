//! The game.

fn main() -> std::process::ExitCode {
    yizi::client::run()
}
