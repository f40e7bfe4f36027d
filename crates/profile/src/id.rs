//! What a nest is known by from one build to the next.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a function and its loops")]
pub struct NestId {
    /// Its symbol, without the parts that change from build to build.
    pub function: String,
    pub loops: Loops,
}

/// A nest within its function, written as `NUMBER:HASH`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Loops {
    /// `3` for the third loop of the function, `3-7` for a run of neighbours.
    pub number: String,
    /// A hash of its IR, before Hedra has changed any.
    pub hash: Digest,
}

/// A hash that is the same on every machine and with every release of Rust.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Digest(pub u64);

impl NestId {
    /// It leaves out the number, so that a nest keeps its entry when loops are added before it.
    pub fn key(&self) -> Digest {
        self.loops.key_in(&self.function)
    }
}

impl Loops {
    pub fn key_in(&self, function: &str) -> Digest {
        Digest::of(format!("{function} {}", self.hash))
    }
}

impl Digest {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(bytes.as_ref());
        Self(hasher.finish())
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        digest.to_string()
    }
}

impl TryFrom<String> for Digest {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number = u64::from_str_radix(&text, 16).ok().filter(|_| text.len() == 16);
        number.map(Self).ok_or_else(|| format!("{text:?} is not a hash of 16 hexadecimal digits"))
    }
}

impl From<Loops> for String {
    fn from(Loops { number, hash }: Loops) -> Self {
        format!("{number}:{hash}")
    }
}

impl TryFrom<String> for Loops {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (number, hash) = text.split_once(':').ok_or_else(|| format!("{text:?} is not NUMBER:HASH"))?;
        Ok(Self { number: number.into(), hash: hash.to_owned().try_into()? })
    }
}
