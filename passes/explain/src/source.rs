//! The source text of a nest.

use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::Serialize;

const MOST_LINES: usize = 200;
const MOST_FILE_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, Serialize)]
pub struct Source {
    pub first_line: u32,
    pub lines: Vec<String>,
}

impl Source {
    /// These lines of a regular file, and those after them that close the nest.
    pub fn read(path: &Path, lines: RangeInclusive<u32>) -> Option<Self> {
        fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= MOST_FILE_BYTES)?;
        Self::cut(&String::from_utf8_lossy(&fs::read(path).ok()?), lines)
    }

    /// No instruction has the place of a closing brace, so the end is found by indentation.
    fn cut(text: &str, range: RangeInclusive<u32>) -> Option<Self> {
        let mut rest = text.lines().skip(range.start().checked_sub(1)? as usize).take(MOST_LINES).peekable();
        let margin = indentation(rest.peek()?);
        let mut lines: Vec<_> = rest.by_ref().take(range.clone().count()).collect();
        lines.extend(std::iter::from_fn(|| rest.next_if(|line| indentation(line) > margin)));
        let is_open = lines.len() > 1 && lines.last().is_some_and(|last| indentation(last) > margin);
        lines.extend(rest.next_if(|line| is_open && indentation(line) == margin && is_closing(line)));
        Some(Self { first_line: *range.start(), lines: lines.into_iter().map(str::to_owned).collect() })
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

    const TEXT: &str = "f() {\n  for (;;) {\n    for (;;) {\n      g();\n    }\n  }\n}\n";

    #[test]
    fn takes_the_closing_braces_of_the_nest_only() {
        let source = Source::cut(TEXT, 2..=4).unwrap();
        assert_eq!((source.first_line, source.lines.len()), (2, 5));
    }

    #[test]
    fn has_nothing_for_lines_that_do_not_exist() {
        assert!(Source::cut(TEXT, 0..=1).is_none() && Source::cut(TEXT, 90..=91).is_none());
    }
}
