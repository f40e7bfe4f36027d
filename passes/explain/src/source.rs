//! The source text of nests.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::mentions;

const MOST_LINES: usize = 200;
const MOST_FILE_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Source {
    pub first_line: u32,
    pub lines: Vec<String>,
}

/// Reads each file once. One that cannot be read has no lines.
#[derive(Default)]
pub struct SourceFiles(RefCell<BTreeMap<PathBuf, Rc<[String]>>>);

impl SourceFiles {
    /// These lines, and those after them that close the nest.
    pub fn nest(&self, path: &Path, lines: RangeInclusive<u32>) -> Option<Source> {
        Source::cut(&self.lines(path), lines)
    }

    /// The counter of the loop whose head is at this place.
    pub fn counter_at(&self, path: &Path, line: u32, column: u32) -> Option<String> {
        self.mention(path, line, column, mentions::counter)
    }

    /// The array that is subscripted at this place.
    pub fn array_at(&self, path: &Path, line: u32, column: u32) -> Option<String> {
        self.mention(path, line, column, mentions::array)
    }

    fn mention(
        &self,
        path: &Path,
        line: u32,
        column: u32,
        find: fn(&str, usize) -> Option<&str>,
    ) -> Option<String> {
        let lines = self.lines(path);
        find(lines.get(line.checked_sub(1)? as usize)?, column.checked_sub(1)? as usize).map(str::to_owned)
    }

    fn lines(&self, path: &Path) -> Rc<[String]> {
        let read = || {
            fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= MOST_FILE_BYTES)?;
            Some(String::from_utf8_lossy(&fs::read(path).ok()?).lines().map(str::to_owned).collect())
        };
        self.0.borrow_mut().entry(path.to_owned()).or_insert_with(|| read().unwrap_or_default()).clone()
    }
}

impl Source {
    /// No instruction has the place of a closing brace, so the end is found by indentation.
    fn cut(file: &[String], range: RangeInclusive<u32>) -> Option<Self> {
        let mut rest = file.get(range.start().checked_sub(1)? as usize..)?.iter().take(MOST_LINES).peekable();
        let margin = indentation(rest.peek()?);
        let mut lines: Vec<_> = rest.by_ref().take(range.clone().count()).collect();
        lines.extend(std::iter::from_fn(|| rest.next_if(|line| indentation(line) > margin)));
        let is_open = lines.len() > 1 && lines.last().is_some_and(|last| indentation(last) > margin);
        lines.extend(rest.next_if(|line| is_open && indentation(line) == margin && is_closing(line)));
        Some(Self { first_line: *range.start(), lines: lines.into_iter().cloned().collect() })
    }
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_closing(line: &str) -> bool {
    let line = line.trim_start().to_lowercase();
    ["}", "end do", "enddo"].iter().any(|end| line.starts_with(end))
}

#[cfg(test)]
mod tests {
    use super::Source;

    fn file() -> [String; 7] {
        ["f() {", "  for (;;) {", "    for (;;) {", "      g();", "    }", "  }", "}"].map(str::to_owned)
    }

    #[test]
    fn takes_the_closing_braces_of_the_nest_only() {
        let source = Source::cut(&file(), 2..=4).unwrap();
        assert_eq!((source.first_line, source.lines.len()), (2, 5));
    }

    #[test]
    fn has_nothing_for_lines_that_do_not_exist() {
        assert!(Source::cut(&file(), 0..=1).is_none() && Source::cut(&file(), 90..=91).is_none());
    }
}
