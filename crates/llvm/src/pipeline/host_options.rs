//! Options in the host compiler's own parser, which `-mllvm` reaches.

bridged! {
    /// Declares an option, unless its name is taken. It must come before the host parses its command line.
    /// A name that ends in `-` takes all other options that start with it.
    pub fn declare_host_option(name: &str, help: &str, needs_value: bool) -> () = hedra_declare_option;
    fn given() -> String = hedra_given_options;
}

/// The declared options that the host was given, in order, as `-name` or `-name=value`.
pub fn host_options() -> Vec<String> {
    given().split_terminator('\0').map(str::to_owned).collect()
}
