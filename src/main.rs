//! The `battleship` binary.

fn main() -> std::process::ExitCode {
    readme_battleship::main()
}
