//! `hedra`, which switches the plugin on in a build.

fn main() -> std::process::ExitCode {
    hedra_command::hedra()
}
