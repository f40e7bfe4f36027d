//! Reads a name off a line of C, C++, Fortran or Rust. Line tables give places but no names, and they are
//! all that a compiler makes for remarks. Columns count bytes from 0.

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The counter of the last loop whose keyword starts at or before `column`.
pub(crate) fn counter(line: &str, column: usize) -> Option<&str> {
    let is_keyword = |word: &str| word == "for" || word.eq_ignore_ascii_case("do");
    let starts = |at: &usize| line.get(..*at).is_some_and(|before| !before.ends_with(is_letter));
    let head = (0..=column.min(line.len())).rev().filter(starts).find_map(|at| {
        let (word, rest) = line[at..].split_once(|letter| !is_letter(letter))?;
        is_keyword(word).then_some(rest)
    })?;
    let end = [head.find('='), head.find(" in ")].into_iter().flatten().min()?;
    // What else could come first is a pattern, a condition or the loop's body.
    let declaration = Some(&head[..end]).filter(|text| !text.contains([';', ',', ')', '{', '*', '&']))?;
    declaration.trim_end().rsplit(|letter| !is_letter(letter)).next().filter(|name| !["", "_"].contains(name))
}

/// The variable or field that starts at `column`, if a subscript follows it. clang puts a store at its `=` or `+=`, and
/// then it is the one before that.
pub(crate) fn array(line: &str, column: usize) -> Option<&str> {
    let (before, after) = line.split_at_checked(column)?;
    let assigns =
        after.trim_start_matches(['+', '-', '*', '/', '%', '&', '|', '^', '<', '>']).starts_with('=');
    let (name, _) = if assigns { last_operand(before.trim_end()) } else { after }.split_once('[')?;
    let mut fields = name.split("->").flat_map(|part| part.split('.'));
    fields.all(|field| !field.is_empty() && field.chars().all(is_letter)).then_some(name)
}

/// The names, fields and subscripts that the text ends in.
fn last_operand(text: &str) -> &str {
    let mut depth = 0;
    let start = text.trim_end_matches(|letter| {
        depth += i32::from(letter == ']');
        let is_part = depth > 0 || is_letter(letter) || ".->".contains(letter);
        depth -= i32::from(letter == '[');
        is_part
    });
    &text[start.len()..]
}

#[cfg(test)]
mod tests {
    use super::{array, counter};

    #[test]
    fn finds_the_counter_in_each_language() {
        assert_eq!(counter("  for (std::size_t row = 0; row < n; row++)", 2), Some("row"));
        assert_eq!(counter("for(y=0;y<h;y++) for(x=0;x<w;x++)", 17), Some("x"));
        assert_eq!(counter("    for col in 0..=n {", 15), Some("col"));
        assert_eq!(counter("  DO 10 K = 1, N", 2), Some("K"));
    }

    #[test]
    fn guesses_no_counter() {
        let lines =
            ["for (; p != end; p++)", "for (x, y) in a.zip(b) {", "for (auto &r : m) s = 0;", "do { a = 1;"];
        for line in lines.into_iter().chain(["for _ in 0..n {", "todo a = 1", "é", ""]) {
            assert_eq!(counter(line, 1), None, "{line}");
        }
    }

    #[test]
    fn finds_only_arrays_with_subscripts() {
        assert_eq!(array("s += m->data[i] * f(x[0]);", 5), Some("m->data"));
        assert_eq!(array("s += m->data[i] * f(x[0]);", 18), None);
        assert_eq!(array("s += m->data[i] * f(x[0]);", 2), None);
        assert_eq!(array("if (a[0]) m->c[i + p[j]][k] += 1;", 28), Some("m->c"));
    }
}
