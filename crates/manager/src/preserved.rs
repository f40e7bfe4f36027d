//! The answer of a pass: which analyses still hold after it.

use std::any::TypeId;

/// A set of analyses, each named by its type.
#[derive(Clone, Debug)]
#[must_use]
pub struct Preserved {
    by_default: bool,
    exceptions: Vec<TypeId>,
}

impl Preserved {
    /// The pass changed nothing.
    pub fn all() -> Self {
        Self { by_default: true, exceptions: Vec::new() }
    }

    /// The pass may have changed anything.
    pub fn none() -> Self {
        Self { by_default: false, exceptions: Vec::new() }
    }

    /// No analysis is preserved if the pass `changed` its unit, and all are otherwise.
    pub fn unless(changed: bool) -> Self {
        if changed { Self::none() } else { Self::all() }
    }

    /// This set and `A`.
    pub fn with<A: 'static>(self) -> Self {
        self.set(TypeId::of::<A>(), true)
    }

    /// This set but for `A`.
    pub fn without<A: 'static>(self) -> Self {
        self.set(TypeId::of::<A>(), false)
    }

    /// Whether `A` still holds.
    pub fn contains<A: 'static>(&self) -> bool {
        self.keeps(TypeId::of::<A>())
    }

    /// Whether the pass changed its unit, rather than only dropping some results.
    pub fn changed(&self) -> bool {
        !self.by_default
    }

    /// What holds after two passes in a row.
    pub fn intersect(&self, other: &Self) -> Self {
        let named = self.exceptions.iter().chain(&other.exceptions);
        let start = Self::unless(self.changed() || other.changed());
        named.fold(start, |both, &id| both.set(id, self.keeps(id) && other.keeps(id)))
    }

    pub(crate) fn keeps(&self, id: TypeId) -> bool {
        self.by_default != self.exceptions.contains(&id)
    }

    fn set(mut self, id: TypeId, kept: bool) -> Self {
        self.exceptions.retain(|&other| other != id);
        if kept != self.by_default {
            self.exceptions.push(id);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::Preserved;

    struct A;
    struct B;

    #[test]
    fn intersection_keeps_what_both_keep() {
        let both = Preserved::none().with::<A>().with::<B>().intersect(&Preserved::all().without::<B>());
        assert!(both.contains::<A>());
        assert!(!both.contains::<B>());
        assert!(!both.contains::<()>());
        assert!(both.changed());
    }

    #[test]
    fn dropping_a_result_is_no_change() {
        let preserved = Preserved::all().without::<A>();
        assert!(!preserved.changed());
        assert!(!preserved.contains::<A>());
        assert!(preserved.contains::<B>());
    }
}
