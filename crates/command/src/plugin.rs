//! The flags that load the plugin with the user's options.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use hedra_profile::Digest;

use crate::compiler::Language;
use crate::installed::{FILE_NAME, plugin_for};
use crate::{Error, shell};

pub(crate) const OPTIONS_VARIABLE: &str = "HEDRA_OPTIONS";

/// Asking for remarks makes a compiler track source lines without writing them out. No pass has this name.
pub(crate) const TRACK_LINES: &str = "-Rpass-analysis=hedra-lines";

#[derive(clap::Args, Default)]
pub(crate) struct PluginOptions {
    /// Options of the optimizer, such as '-hedra-parallel -hedra-report=out'. They follow those in HEDRA_OPTIONS
    #[arg(long, value_name = "OPTIONS", allow_hyphen_values = true)]
    options: Vec<String>,
}

impl PluginOptions {
    pub fn are_given(&self) -> bool {
        !self.options.is_empty()
    }
}

#[derive(Clone)]
pub(crate) struct Plugin {
    pub path: String,
    pub options: Vec<String>,
}

pub(crate) fn unicode(text: impl Into<OsString>) -> Result<String, Error> {
    text.into().into_string().map_err(Error::NotUnicode)
}

/// Where `hedra` keeps files that builds refer to.
pub(crate) fn cache() -> Result<PathBuf, Error> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    Ok(chosen.or_else(|| Some(env::home_dir()?.join(".cache"))).ok_or(Error::NoCache)?.join("hedra"))
}

pub(crate) fn inherited_options() -> Result<Vec<String>, Error> {
    let text = env::var_os(OPTIONS_VARIABLE).map(unicode).transpose()?.unwrap_or_default();
    shlex::split(&text).ok_or(Error::OpenQuote)
}

/// Whether a word is this option of the optimizer, with one dash or two, and with or without its value.
fn is_option(word: &str, name: &str) -> bool {
    word.starts_with('-') && word.trim_start_matches('-').split('=').next() == Some(name)
}

/// The word that has the profile's path, and where in it that starts.
fn profile_in(options: &[String]) -> Option<(usize, usize)> {
    let at = options.iter().rposition(|word| is_option(word, "hedra-profile"))?;
    options[at].find('=').map(|equals| (at, equals + 1)).or((at + 1 < options.len()).then_some((at + 1, 0)))
}

pub(crate) fn profile_path(options: &[String]) -> Option<&str> {
    profile_in(options).map(|(at, start)| &options[at][start..])
}

/// Of the contents of the profile that the options name.
pub(crate) fn profile_digest(options: &[String]) -> Option<Digest> {
    hedra_profile::file::read_text(Path::new(profile_path(options)?)).ok().map(Digest::of)
}

/// Keeps clang from warning of the flags when it only assembles or links.
pub(crate) fn for_sources_only(language: Language, flags: Vec<String>) -> Vec<String> {
    match language {
        Language::C | Language::Cxx => {
            [vec!["--start-no-unused-arguments".into()], flags, vec!["--end-no-unused-arguments".into()]]
                .concat()
        }
        Language::Fortran | Language::Rust => flags,
    }
}

impl Plugin {
    /// The one for this major version of LLVM.
    pub fn find(major: u32, given: &PluginOptions) -> Result<Self, Error> {
        let path = plugin_for(major)?;
        let lists = given.options.iter().map(|list| shlex::split(list)).collect::<Option<Vec<_>>>();
        let mut options = [inherited_options()?, lists.ok_or(Error::OpenQuote)?.concat()].concat();
        // A build compiles in many folders.
        if let Some((at, start)) = profile_in(&options) {
            let absolute = std::path::absolute(&options[at][start..]).map(unicode);
            if let Ok(absolute) = absolute {
                options[at].replace_range(start.., &absolute?);
            }
        }
        Ok(Self { path: unicode(path)?, options })
    }

    /// Without the options of a `hedra tune` or `hedra report` around this process. Those hold for one build only, so they
    /// stay in the environment, where a configured build cannot remember them.
    pub fn lasting(mut self) -> Result<Self, Error> {
        if shell::is_in_own_build() {
            self.options.drain(..inherited_options()?.len());
        }
        Ok(self)
    }

    /// Options are on the command line, where build caches see them. With a bare `-mllvm` they would reach the
    /// assembler too, which takes them for `-h`, prints its help and reports success.
    pub fn flags(&self, language: Language) -> Vec<String> {
        let options = |to_front_end: &'static str| {
            // The plugin splits each as a shell would.
            let carried = self.options.iter().map(|word| format!("-hedra-options={}", crate::quoted([word])));
            carried.flat_map(move |word| [to_front_end.into(), "-mllvm".into(), to_front_end.into(), word])
        };
        let mut flags = vec![format!("-fpass-plugin={}", self.path)];
        flags.extend(self.wants_lines().then(|| TRACK_LINES.into()));
        match language {
            Language::C | Language::Cxx => flags.extend(options("-Xclang")),
            Language::Fortran => flags.extend(options("-Xflang")),
            // Hedra sees a loop whole only if its accessors and iterators are in the same unit.
            Language::Rust => {
                flags = vec![format!("-Zllvm-plugins={}", self.path), "-Ccodegen-units=1".into()]
            }
        }
        for_sources_only(language, flags)
    }

    /// Whether the options ask for something that names nests by their places.
    pub fn wants_lines(&self) -> bool {
        self.options.iter().any(|word| is_option(word, "hedra-report") || is_option(word, "hedra-instrument"))
    }

    /// The same plugin, by a link in a folder of the cache. That folder's name changes with the plugin's file, its
    /// options and `also`, so that whatever watches a command line notices those.
    pub fn linked(&self, also: impl Hash) -> Result<Self, Error> {
        let stamp = fs::metadata(&self.path).map(|file| (file.len(), file.modified().ok())).ok();
        let mut hasher = DefaultHasher::new();
        (&self.path, stamp, &self.options, also).hash(&mut hasher);
        let folder = cache()?.join(format!("{:016x}", hasher.finish()));
        let link = folder.join(FILE_NAME);
        match fs::create_dir_all(&folder).and_then(|()| symlink(&self.path, &link)) {
            Err(cause) if cause.kind() != io::ErrorKind::AlreadyExists => {
                Err(Error::Write { path: folder, cause })
            }
            _ => Ok(Self { path: unicode(link)?, options: self.options.clone() }),
        }
    }

    pub fn folder(&self) -> &Path {
        Path::new(&self.path).parent().unwrap_or(Path::new("/"))
    }
}
