//! Typed 32-bit ids and the tables that they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

pub trait Key: Copy {
    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);

        impl Key for $name {
            fn from_index(index: usize) -> Self {
                Self(index as u32)
            }
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
ids!(ArrayId, BlockId, LoopId, StmtId, TypeId, ValueId);

/// Entries in the order of their insertion. An id stays valid until its own entry is removed.
#[derive(Clone, Debug)]
pub struct Table<K, T> {
    entries: Vec<Option<T>>,
    key: PhantomData<K>,
}

impl<K, T> Default for Table<K, T> {
    fn default() -> Self {
        Self { entries: Vec::new(), key: PhantomData }
    }
}

impl<K: Key, T> Table<K, T> {
    pub fn push(&mut self, entry: T) -> K {
        self.entries.push(Some(entry));
        K::from_index(self.entries.len() - 1)
    }

    pub fn get(&self, id: K) -> Option<&T> {
        self.entries.get(id.index())?.as_ref()
    }

    pub fn remove(&mut self, id: K) -> Option<T> {
        self.entries.get_mut(id.index())?.take()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (K, &T)> {
        self.entries
            .iter()
            .enumerate()
            .filter_map(|(index, entry)| Some((K::from_index(index), entry.as_ref()?)))
    }

    /// A copy of the ids, so that the caller may change the table while it iterates.
    pub fn ids(&self) -> Vec<K> {
        self.iter().map(|(id, _)| id).collect()
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.entries.iter().flatten()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().flatten()
    }

    pub fn len(&self) -> usize {
        self.values().count()
    }

    pub fn is_empty(&self) -> bool {
        self.values().next().is_none()
    }
}

impl<K: Key, T> Index<K> for Table<K, T> {
    type Output = T;
    fn index(&self, id: K) -> &T {
        self.get(id).expect("the id of a removed entry")
    }
}

impl<K: Key, T> IndexMut<K> for Table<K, T> {
    fn index_mut(&mut self, id: K) -> &mut T {
        self.entries[id.index()].as_mut().expect("the id of a removed entry")
    }
}
