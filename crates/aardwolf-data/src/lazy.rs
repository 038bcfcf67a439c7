//! Values that are made when they are first used, so that start-up need not wait for them.

use std::{
    fmt,
    ops::Deref,
    sync::{Arc, LazyLock},
};

/// A `T` that may not have been decoded yet. It is used as a `&T`, and made with `into`.
#[derive(Clone)]
pub struct Lazy<T>(State<T>);

#[derive(Clone)]
enum State<T> {
    Ready(T),
    /// Clones share the work.
    Later(Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>),
}

/// A type whose contents can wait.
pub(crate) trait Defer: Sized + 'static {
    /// What `make` would give. It is called when the contents are first looked at.
    fn defer(make: impl FnOnce() -> Self + Send + 'static) -> Self;
}

impl<T: Clone + 'static> Defer for Lazy<T> {
    fn defer(make: impl FnOnce() -> Self + Send + 'static) -> Self {
        let value = move || match make().0 {
            State::Ready(value) => value,
            State::Later(value) => T::clone(&value),
        };
        Self(State::Later(Arc::new(LazyLock::new(Box::new(value)))))
    }
}

impl<T> From<T> for Lazy<T> {
    fn from(value: T) -> Self {
        Self(State::Ready(value))
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match &self.0 {
            State::Ready(value) => value,
            State::Later(value) => value,
        }
    }
}

impl<T: PartialEq> PartialEq for Lazy<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for Lazy<T> {}

impl<T: fmt::Debug> fmt::Debug for Lazy<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        T::fmt(self, out)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_value_is_made_at_first_use_and_once_for_all_clones() {
        let (report, made) = mpsc::channel();
        let lazy = Lazy::defer(move || {
            report.send(()).unwrap();
            Lazy::from(7)
        });
        let clone = lazy.clone();
        assert_eq!(made.try_iter().count(), 0);
        assert_eq!((*lazy, clone), (7, 7.into()));
        assert_eq!(made.try_iter().count(), 1);
    }
}
