//! The `battleship` binary.

// musl's own allocator is slow enough to show in a move's time.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    readme_battleship::main()
}
