//! The balance lab.

fn main() -> std::process::ExitCode {
    yizi::lab::run()
}
