//! Joins the reports of many modules, and what a profile has measured, into one.

use std::path::Path;

use hedra_profile::{Entry, Profile};

use crate::{Nest, Report, SourceFiles};

impl Report {
    /// The hottest nests come first, and the programmer's own before those of libraries.
    pub fn of_build(title: String, modules: Vec<Report>, profile: Option<Profile>) -> Self {
        let mut nests = Vec::from_iter(modules.into_iter().flat_map(|module| module.nests));
        // A nest in a header is in many modules.
        let identity = |nest: &Nest| (nest.place.clone(), nest.function.clone(), nest.remark.clone());
        nests.sort_by_cached_key(identity);
        nests.dedup_by(|later, first| {
            let is_same = later.place.is_some() && identity(later) == identity(first);
            first.keys.extend(later.keys.iter().filter(|_| is_same));
            is_same
        });

        let (seconds, files) = (profile.as_ref().map(|it| it.seconds), SourceFiles::default());
        for entry in profile.into_iter().flat_map(|it| it.nests) {
            let key = entry.id.key();
            match nests.iter_mut().find(|nest| nest.keys.contains(&key)) {
                Some(nest) => nest.measured.push(entry),
                None => nests.push(Nest::of_entry(entry, &files)),
            }
        }
        nests.sort_by_key(|nest| nest.place.as_ref().is_some_and(|it| is_library_file(Path::new(&it.file))));
        nests.sort_by(|a, b| b.share().total_cmp(&a.share()));
        Self { module: title, seconds, nests }
    }
}

impl Nest {
    /// For a nest that only the profile knows.
    fn of_entry(entry: Entry, files: &SourceFiles) -> Self {
        let seen = &entry.seen;
        Self {
            function: if seen.place.is_some() { seen.name.clone() } else { entry.title() },
            place: seen.place.clone(),
            optimized: seen.remark.starts_with("loop nest optimized"),
            remark: seen.remark.clone(),
            source: seen.place.as_ref().and_then(|it| files.nest(Path::new(&it.file), it.line..=it.line)),
            models: Vec::new(),
            keys: vec![entry.id.key()],
            measured: vec![entry],
        }
    }

    /// The nest's share of the profile's time.
    pub(crate) fn share(&self) -> f64 {
        self.measured.iter().fold(0.0, |sum, entry| sum + entry.seen.share)
    }
}

/// Whether a file is the system's, Rust's own, or that of a crate which Cargo has fetched.
pub fn is_library_file(path: &Path) -> bool {
    let text = path.to_string_lossy();
    ["/rustc/", "/usr/include/", "/usr/lib/", "/usr/local/include/"]
        .iter()
        .any(|start| text.starts_with(start))
        || ["/registry/src/", "/git/checkouts/", "/include/c++/", "/lib/rustlib/"]
            .iter()
            .any(|it| text.contains(it))
}
