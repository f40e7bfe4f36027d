//! One instrumented build. `hedra tune` and the plugin talk through the folder that `-hedra-instrument` names.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{Digest, Error, NestId, Place, Recipe, Values, file};

pub struct Round(pub PathBuf);

/// By their keys, the nests to instrument. The others are cold.
pub type Requests = BTreeMap<Digest, Request>;

/// The versions that a nest is to get, besides its untuned one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    None,
    /// A copy of its loops, which records the values that they read.
    Observer,
    Variants {
        most: usize,
        sizes: Values,
        /// Sets of values, for each of which some of the variants are compiled.
        constants: Vec<Values>,
    },
}

/// What the plugin did to a nest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Site {
    pub id: NestId,
    pub name: String,
    pub place: Option<Place>,
    pub remark: String,
    pub reach: Reach,
    /// The keys of the nests in it, inlined ones too.
    pub encloses: Vec<Digest>,
    /// The first has the number 1. The untuned version has 0.
    pub variants: Vec<Variant>,
    /// The paths of the values that its samples hold.
    pub inputs: Vec<String>,
    /// What its failed checks mean.
    pub checks: Vec<String>,
}

/// How far a nest gets through the stages without a profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Reach {
    Hindered,
    Copied,
    Modelled,
    Optimized,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variant {
    pub recipe: Recipe,
    pub remark: String,
}

impl Site {
    /// A nest of which nothing is known.
    pub fn new(id: NestId) -> Self {
        let (name, place, remark, encloses, variants, inputs, checks) = Default::default();
        Self { id, name, place, remark, reach: Reach::Hindered, encloses, variants, inputs, checks }
    }
}

impl Round {
    fn requests_path(&self) -> PathBuf {
        self.0.join("requests")
    }

    /// Without requests, all nests are instrumented.
    pub fn create(folder: PathBuf, requests: Option<&Requests>) -> Result<Self, Error> {
        fs::create_dir(&folder).map_err(|cause| Error::Write { path: folder.clone(), cause })?;
        let round = Self(folder);
        requests.map(|all| file::write(&round.requests_path(), &file::to_json(all))).transpose()?;
        Ok(round)
    }

    pub fn requests(&self) -> Result<Option<Requests>, Error> {
        self.requests_path().exists().then(|| file::read(&self.requests_path())).transpose()
    }

    /// Compilers that run at once write different files, or the same text.
    pub fn add_module(&self, sites: &[Site]) -> Result<(), Error> {
        let text = file::to_json(&sites);
        file::write(&self.0.join(format!("{}.json", Digest::of(&text))), &text)
    }

    pub fn modules(&self) -> Result<Vec<Vec<Site>>, Error> {
        file::read_folder(&self.0)
    }
}
