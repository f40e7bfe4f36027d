//! Links the tool so that isl's budgets also count work on very large integers.

fn main() {
    // Without such a line, a change to any file of the package would run this again.
    println!("cargo::rerun-if-changed=Cargo.toml");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg=-Wl,--wrap=isl_impz_gcd");
    }
}
