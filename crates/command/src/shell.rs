//! Runs the user's build and workload, which are shell commands. Their output is shown only if they fail.

use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};

use hedra_profile::Digest;

use crate::plugin::{OPTIONS_VARIABLE, inherited_options, unicode};
use crate::{Error, quoted};

/// How much of the end of a failed command's output is shown.
const SHOWN_BYTES: u64 = 4000;
/// Set in the builds that `hedra tune` and `hedra report` run, to a hash of their options.
pub(crate) const BUILD_KEY: &str = "CARGO_HEDRA_BUILD_KEY";
/// ccache and sccache do not look at `HEDRA_OPTIONS`, but they hash these. For rustc, sccache hashes all `CARGO_*`.
pub(crate) const CACHE_KEYS: [&str; 3] = ["CCACHE_NAMESPACE", "SCCACHE_C_CUSTOM_CACHE_BUSTER", BUILD_KEY];

/// Such as `-hedra-profile=/home/me/profile.json`, which holds in any folder that the build enters.
pub(crate) fn path_option(name: &str, path: &Path) -> Result<String, Error> {
    Ok(format!("-{name}={}", unicode(std::path::absolute(path).unwrap_or_else(|_| path.into()))?))
}

/// Whether this process is part of such a build.
pub(crate) fn is_in_own_build() -> bool {
    std::env::var_os(BUILD_KEY).is_some()
}

/// Runs a build with these options after those in `HEDRA_OPTIONS`.
pub(crate) fn build(script: &str, added: &[String]) -> Result<(), Error> {
    let options = [&inherited_options()?, added].concat();
    let key = Digest::of(format!("{options:?} {:?}", crate::plugin::profile_digest(&options))).to_string();
    let mut command = Command::new("sh");
    command.env(OPTIONS_VARIABLE, quoted(options)).envs(CACHE_KEYS.map(|name| (name, &key)));
    run("the build", script, &mut command)
}

/// `shell` is `sh` with its environment.
pub(crate) fn run(what: &'static str, script: &str, shell: &mut Command) -> Result<(), Error> {
    let mut attempt = || {
        let mut log = tempfile::tempfile()?;
        shell.args(["-c", script]).stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log.try_clone()?);
        let (status, mut tail) = (shell.status()?, Vec::new());
        if !status.success() {
            log.seek(SeekFrom::Start(log.metadata()?.len().saturating_sub(SHOWN_BYTES)))?;
            log.take(SHOWN_BYTES).read_to_end(&mut tail)?;
        }
        Ok((status, tail))
    };
    let (status, tail) = attempt().map_err(|cause| Error::Run { program: "sh".into(), cause })?;
    let output = String::from_utf8_lossy(&tail).lines().map(|line| format!("\n  {line}")).collect();
    if status.success() { Ok(()) } else { Err(Error::Failed { what, script: script.into(), status, output }) }
}
