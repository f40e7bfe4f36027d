//! Says where text fails to parse, and refuses text on which isl's parser would overflow the stack or compute for
//! longer than a budget could tell.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int};

use crate::{Error, Result};

/// The parser calls itself for each bracket, and for each of these operators up to the end of its clause.
const MAX_NESTING: usize = 100;
const NESTING_WORDS: [&str; 2] = ["not", "exists"];
/// Each item of a list of dimensions is an expression over all the others.
const MAX_ITEMS: usize = 256;
/// Enough for integers of 1024 bits.
const MAX_DIGITS: usize = 310;
const MAX_EXPONENT: u32 = 1024;

thread_local! {
    static FIRST_ERROR: Cell<Option<Error>> = const { Cell::new(None) };
}

/// `build/patches.rs` has isl's parser call this. Later errors only follow from the first.
#[unsafe(no_mangle)]
unsafe extern "C" fn hedra_syntax_error(column: c_int, message: *const c_char) {
    // SAFETY: isl passes a C string.
    let message = unsafe { CStr::from_ptr(message) }.to_string_lossy().into_owned();
    let error = Error::Syntax { column: column.try_into().unwrap_or(0), message };
    FIRST_ERROR.set(FIRST_ERROR.take().or(Some(error)));
}

/// Runs `read`, which is one of isl's parsers on `text`.
pub(crate) fn parse<T>(text: &str, read: impl FnOnce() -> Result<T>) -> Result<T> {
    admit(text)?;
    FIRST_ERROR.take();
    read().map_err(|error| if error == Error::Budget { error } else { FIRST_ERROR.take().unwrap_or(error) })
}

fn admit(text: &str) -> Result<()> {
    let is_large = |exponent: &str| {
        let digits = exponent.trim_start().split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
        !digits.parse().is_ok_and(|exponent: u32| exponent <= MAX_EXPONENT)
    };
    if nesting(text) > MAX_NESTING {
        Err(Error::TooLarge(format!("it nests more than {MAX_NESTING} deep")))
    } else if text.split(|it: char| !it.is_ascii_digit()).any(|number| number.len() > MAX_DIGITS) {
        Err(Error::TooLarge(format!("a number has more than {MAX_DIGITS} digits")))
    } else if text.split(['[', ']', ':', ';']).any(|list| list.matches(',').count() >= MAX_ITEMS) {
        Err(Error::TooLarge(format!("a list has more than {MAX_ITEMS} items")))
    } else if text.split('^').skip(1).any(is_large) {
        Err(Error::TooLarge(format!("an exponent is not a number up to {MAX_EXPONENT}")))
    } else {
        Ok(())
    }
}

fn nesting(text: &str) -> usize {
    let (mut depth, mut deepest, mut outside_brackets) = (0, 0, Vec::new());
    for (at, next) in text.char_indices() {
        let starts =
            |word: &&str| text.get(at..at + word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        match next {
            '(' | '[' | '{' => {
                outside_brackets.push(depth);
                depth += 1;
            }
            ')' | ']' | '}' => depth = outside_brackets.pop().unwrap_or(depth),
            ';' => depth = outside_brackets.last().map_or(depth, |outside| outside + 1),
            '?' => depth += 1,
            '!' if !text[at..].starts_with("!=") => depth += 1,
            _ if NESTING_WORDS.iter().any(starts) => depth += 1,
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}
