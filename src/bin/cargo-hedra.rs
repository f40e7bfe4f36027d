//! `cargo hedra`, which switches the plugin on in Cargo.

fn main() -> std::process::ExitCode {
    hedra_command::cargo_hedra()
}
