//! The text of a pipeline: `name`, `name<parameters>` and `name(pipeline)`, separated by commas.

use std::fmt;

/// How deep pipelines may nest. Parsers recurse over a pipeline, LLVM's included, and must not overflow the stack.
pub const MAX_DEPTH: usize = 64;
/// How many characters a pipeline may have. All of `default<O3>`, spelled out, has some 5,000.
pub const MAX_LENGTH: usize = 100_000;

/// One pass of a pipeline, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    /// The name with its parameters, such as `print<loops>`.
    pub label: String,
    /// The pipeline in parentheses after it.
    pub inner: Option<Vec<Element>>,
    /// Where it starts in the text, in characters from 1.
    pub column: usize,
}

impl Element {
    /// The label up to its parameters.
    pub fn name(&self) -> &str {
        self.label.split_once('<').map_or(&self.label, |(name, _)| name)
    }

    /// The text between `<` and `>`.
    pub fn parameters(&self) -> Option<&str> {
        self.label.split_once('<')?.1.strip_suffix('>')
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)?;
        self.inner.as_ref().map_or(Ok(()), |inner| write!(f, "({})", join(inner)))
    }
}

/// The text of a list of elements.
pub fn join<'a>(elements: impl IntoIterator<Item = &'a Element>) -> String {
    elements.into_iter().map(Element::to_string).collect::<Vec<_>>().join(",")
}

/// What is wrong with the text of a pipeline, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct SyntaxError {
    /// The place, in characters from 1.
    pub column: usize,
    /// The fault.
    pub problem: Problem,
}

/// The kinds of [`SyntaxError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("expected the name of a pass")]
    MissingName,
    #[error("this '{0}' is never closed")]
    Unclosed(char),
    #[error("this '{0}' closes nothing")]
    Unopened(char),
    #[error("expected ',' before '{0}'")]
    MissingComma(char),
    #[error("pipelines may nest at most {MAX_DEPTH} deep")]
    TooDeep,
    #[error("a pipeline may have at most {MAX_LENGTH} characters")]
    TooLong,
}

/// Parses a pipeline. Spaces between its parts are allowed.
pub fn parse(text: &str) -> Result<Vec<Element>, SyntaxError> {
    let mut parser = Parser { text: text.chars().collect(), position: 0 };
    if parser.text.len() > MAX_LENGTH {
        return Err(SyntaxError { column: MAX_LENGTH + 1, problem: Problem::TooLong });
    }
    let elements = parser.list(0)?;
    match parser.peek() {
        None => Ok(elements),
        Some(_) => Err(parser.error(Problem::Unopened(')'))),
    }
}

struct Parser {
    text: Vec<char>,
    position: usize,
}

impl Parser {
    /// Reads elements up to a `)` or the end.
    fn list(&mut self, depth: usize) -> Result<Vec<Element>, SyntaxError> {
        let mut elements = Vec::new();
        if matches!(self.peek(), None | Some(')')) {
            return Ok(elements);
        }
        loop {
            elements.push(self.element(depth)?);
            match self.peek() {
                None | Some(')') => return Ok(elements),
                Some(',') => self.position += 1,
                Some('>') => return Err(self.error(Problem::Unopened('>'))),
                Some(other) => return Err(self.error(Problem::MissingComma(other))),
            }
        }
    }

    fn element(&mut self, depth: usize) -> Result<Element, SyntaxError> {
        self.peek();
        let start = self.position;
        self.skip_while(|next| !",()<>".contains(next) && !next.is_whitespace());
        if self.position == start {
            return Err(self.error(Problem::MissingName));
        }
        if self.text.get(self.position) == Some(&'<') {
            self.skip_parameters()?;
        }
        let label = self.text[start..self.position].iter().collect();
        let inner = if self.peek() == Some('(') { Some(self.inner(depth + 1)?) } else { None };
        Ok(Element { label, inner, column: start + 1 })
    }

    fn inner(&mut self, depth: usize) -> Result<Vec<Element>, SyntaxError> {
        if depth > MAX_DEPTH {
            return Err(self.error(Problem::TooDeep));
        }
        let unclosed = self.error(Problem::Unclosed('('));
        self.position += 1;
        let elements = self.list(depth)?;
        self.peek().ok_or(unclosed)?;
        self.position += 1;
        Ok(elements)
    }

    fn skip_parameters(&mut self) -> Result<(), SyntaxError> {
        let mut open = 0;
        for (index, &next) in self.text.iter().enumerate().skip(self.position) {
            match next {
                '<' => open += 1,
                '>' => open -= 1,
                // LLVM's parser ends a pass name at these characters even between angle brackets.
                ',' | '(' | ')' => break,
                _ => {}
            }
            if open == 0 {
                self.position = index + 1;
                return Ok(());
            }
        }
        Err(self.error(Problem::Unclosed('<')))
    }

    /// Moves to the next character that is no space, and returns it.
    fn peek(&mut self) -> Option<char> {
        self.skip_while(char::is_whitespace);
        self.text.get(self.position).copied()
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        self.position += self.text[self.position..].iter().take_while(|&&next| wanted(next)).count();
    }

    fn error(&self, problem: Problem) -> SyntaxError {
        SyntaxError { column: self.position + 1, problem }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(text: &str) -> Option<(usize, Problem)> {
        parse(text).err().map(|error| (error.column, error.problem))
    }

    #[test]
    fn a_pipeline_prints_as_it_was_written() {
        let text = "a,b<x;y<z>>(c,d()),e";
        assert_eq!(parse(text).map(|elements| join(&elements)).as_deref(), Ok(text));
    }

    #[test]
    fn faults_have_their_place() {
        assert_eq!(fault("a,b(c"), Some((4, Problem::Unclosed('('))));
        assert_eq!(fault("a<b,c"), Some((2, Problem::Unclosed('<'))));
        assert_eq!(fault("a(b))"), Some((5, Problem::Unopened(')'))));
        assert_eq!(fault("a>"), Some((2, Problem::Unopened('>'))));
        assert_eq!(fault("a,,b"), Some((3, Problem::MissingName)));
        assert_eq!(fault("a(b)c"), Some((5, Problem::MissingComma('c'))));
        assert_eq!(fault(&"a(".repeat(10_000)), Some((2 * MAX_DEPTH + 2, Problem::TooDeep)));
        assert_eq!(fault(&"a,".repeat(MAX_LENGTH)), Some((MAX_LENGTH + 1, Problem::TooLong)));
    }

    #[test]
    fn every_short_text_is_refused_or_round_trips() {
        let alphabet = ['a', 'é', ',', '(', ')', '<', '>'];
        for code in 0..alphabet.len().pow(5) {
            let text: String = (0..5).map(|place| alphabet[code / 7_usize.pow(place) % 7]).collect();
            match parse(&text) {
                Ok(elements) => assert_eq!(join(&elements), text),
                Err(error) => assert!((1..=6).contains(&error.column), "{text}"),
            }
        }
    }
}
