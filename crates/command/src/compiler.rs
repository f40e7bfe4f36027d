//! Finds the user's compilers, and tries the plugin in them.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fmt};

use crate::installed::{OWN_MAJOR, majors};
use crate::plugin::{OPTIONS_VARIABLE, Plugin, cache};
use crate::{Error, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Language {
    C,
    Cxx,
    Fortran,
    Rust,
}

pub(crate) struct Habits {
    pub title: &'static str,
    /// The environment variables that name the compiler to a build. Hedra also reads the first.
    pub variables: &'static [&'static str],
    /// The compiler's usual command names, the likeliest to fit first.
    pub commands: &'static [&'static str],
    pub advice: String,
}

impl Language {
    pub fn habits(self) -> Habits {
        let install = |package| format!("install {package}-{OWN_MAJOR}");
        let (title, variables, commands, advice): (_, &[_], &[_], _) = match self {
            Self::C => ("C", &["CC", "FPM_CC"], &["clang", "cc"], install("clang")),
            Self::Cxx => ("C++", &["CXX", "FPM_CXX"], &["clang++", "c++"], install("clang")),
            Self::Fortran => ("Fortran", &["FC", "F77", "FPM_FC"], &["flang", "flang-new"], install("flang")),
            Self::Rust => (
                "Rust",
                &["RUSTC"],
                &["rustc"],
                format!("use a Rust with LLVM {OWN_MAJOR}, as `rustc -vV` shows"),
            ),
        };
        Habits { title, variables, commands, advice }
    }

    /// The command names to try, starting with versioned ones such as `clang-22`.
    pub fn commands(self, majors: impl Iterator<Item = u32>) -> Vec<String> {
        let plain = self.habits().commands;
        let versioned = majors.filter(|_| self != Self::Rust).map(|major| format!("{}-{major}", plain[0]));
        versioned.chain(plain.iter().map(ToString::to_string)).collect()
    }
}

/// Why a language has no compiler for Hedra.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unfit {
    #[error("no {} compiler was found; {}", .0.habits().title, .0.habits().advice)]
    Missing(Language),
    #[error("{command} {fault}; {}", .language.habits().advice)]
    Found { language: Language, command: String, fault: Fault },
    #[error("{variable} is '{command}', which {fault}; unset it, or name a compiler with LLVM {OWN_MAJOR}")]
    Chosen { variable: &'static str, command: String, fault: Fault },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("cannot be run")]
    Absent,
    #[error("is not built on LLVM")]
    NoLlvm,
    #[error("has LLVM {0}, for which there is no plugin")]
    OtherLlvm(String),
}

/// A compiler whose LLVM has a plugin.
#[derive(Hash)]
pub(crate) struct Compiler {
    pub language: Language,
    /// Perhaps with a launcher and flags, as in `ccache clang -m64`.
    pub words: Vec<String>,
    pub llvm: String,
    pub major: u32,
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&quoted(&self.words))
    }
}

impl Compiler {
    /// The one that the language's variable names, or else the first that fits.
    pub fn find(language: Language) -> Result<Self, Unfit> {
        let variables = language.habits().variables;
        if let Some(command) =
            env::var(variables[0]).ok().filter(|it| !it.trim().is_empty() && !is_wrapper(it))
        {
            let words = shlex::split(&command).unwrap_or_else(|| vec![command.clone()]);
            return Self::new(language, words).map_err(|fault| Unfit::Chosen {
                variable: variables[0],
                command,
                fault,
            });
        }
        let mut unfit = Unfit::Missing(language);
        for command in language.commands(majors()) {
            match Self::new(language, vec![command.clone()]) {
                Ok(compiler) => return Ok(compiler),
                Err(Fault::Absent) => {}
                Err(_) if !matches!(unfit, Unfit::Missing(_)) => {}
                Err(fault) => unfit = Unfit::Found { language, command, fault },
            }
        }
        Err(unfit)
    }

    fn new(language: Language, words: Vec<String>) -> Result<Self, Fault> {
        let mut compiler = Self { language, words, llvm: String::new(), major: 0 };
        let (question, before) = match language {
            Language::Rust => ("-vV", "LLVM version: "),
            _ => ("--version", "lang version "),
        };
        let answer = compiler.command().arg(question).output().map_err(|_| Fault::Absent)?;
        let answer = String::from_utf8_lossy(&answer.stdout);
        let version = answer.split_once(before).and_then(|(_, rest)| rest.split_whitespace().next());
        compiler.llvm = version.ok_or(Fault::NoLlvm)?.to_owned();
        match majors().find(|major| compiler.llvm.split('.').next() == Some(&major.to_string())) {
            Some(major) => Ok(Self { major, ..compiler }),
            None => Err(Fault::OtherLlvm(compiler.llvm)),
        }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.words.first().map_or("", String::as_str));
        command.args(self.words.iter().skip(1)).env("PATH", path_without_wrappers());
        command
    }

    /// Compiles `source` with the plugin, so that its options are checked too, and gives Hedra's remarks.
    pub fn try_plugin(&self, plugin: &Plugin, source: &str) -> Result<String, Error> {
        let failure = |cause| Error::Run { program: self.to_string(), cause };
        // Options may name files to write, such as a report.
        let folder = tempfile::tempdir().map_err(failure)?;
        let mut command = self.command();
        command.args(plugin.flags(self.language)).env_remove(OPTIONS_VARIABLE).current_dir(folder.path());
        let for_llvm = |language| ["-O2", "-Rpass=hedra", "-S", "-x", language];
        match self.language {
            Language::C => command.args(for_llvm("c")),
            Language::Cxx => command.args(for_llvm("c++")),
            Language::Fortran => command.args(for_llvm("f95")),
            Language::Rust => command
                .args(["-Copt-level=3", "-Cremark=hedra", "-Cdebuginfo=1", "--crate-type=lib", "--emit=asm"])
                .env("RUSTC_BOOTSTRAP", "1"),
        };
        command
            .args(["-", "-o", "out.s"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().map_err(failure)?;
        // If the compiler exits without reading its input, its own message explains why.
        let _ = child.stdin.take().map(|mut input| input.write_all(source.as_bytes()));
        let output = child.wait_with_output().map_err(failure)?;
        let message = String::from_utf8_lossy(&output.stderr).trim_end().to_owned();
        if output.status.success() {
            Ok(message)
        } else {
            Err(Error::Refused { compiler: self.to_string(), message })
        }
    }
}

/// Whether this path comes from a `hedra exec` around this one.
fn is_wrapper(path: impl AsRef<Path>) -> bool {
    cache().is_ok_and(|cache| path.as_ref().starts_with(cache))
}

pub(crate) fn path_without_wrappers() -> std::ffi::OsString {
    let path = env::var_os("PATH").unwrap_or_default();
    env::join_paths(env::split_paths(&path).filter(|folder| !is_wrapper(folder))).unwrap_or(path)
}
