//! Where the plugin is, and the flags that load it with the user's options.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::Error;
use crate::compiler::Language;

pub(crate) const OPTIONS_VARIABLE: &str = "HEDRA_OPTIONS";
const FILE_NAME: &str = "libhedra_plugin.so";
/// From the folder of this executable: after `cargo build`, `make install` and `cargo install`.
const PLACES: [&str; 3] = [FILE_NAME, "../lib/libhedra_plugin.so", "libhedra-plugin"];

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

impl Plugin {
    pub fn find(given: &PluginOptions) -> Result<Self, Error> {
        let places = match env::var_os("HEDRA_PLUGIN") {
            Some(path) => vec![PathBuf::from(path)],
            None => PLACES.map(|place| env::current_exe().unwrap_or_default().with_file_name(place)).into(),
        };
        let path = places.iter().find_map(|place| fs::canonicalize(place).ok()).ok_or_else(|| {
            Error::NoPlugin(
                Vec::from_iter(places.iter().map(|place| place.display().to_string())).join(" or "),
            )
        })?;
        let inherited = env::var_os(OPTIONS_VARIABLE).map(unicode).transpose()?;
        let lists = inherited.iter().chain(&given.options).map(|list| shlex::split(list));
        let options = lists.collect::<Option<Vec<_>>>().ok_or(Error::OpenQuote)?.concat();
        Ok(Self { path: unicode(path)?, options })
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
        match language {
            Language::C | Language::Cxx => {
                flags.insert(0, "--start-no-unused-arguments".into());
                flags.extend(options("-Xclang").chain(["--end-no-unused-arguments".into()]));
            }
            Language::Fortran => flags.extend(options("-Xflang")),
            // Hedra sees a loop whole only if its accessors and iterators are in the same unit.
            Language::Rust => {
                flags = vec![format!("-Zllvm-plugins={}", self.path), "-Ccodegen-units=1".into()]
            }
        }
        flags
    }

    /// The same plugin, by a link in a folder of the cache. That folder's name changes with the plugin's file, with its
    /// options and with `also`, so that whatever watches a command line notices those.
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
