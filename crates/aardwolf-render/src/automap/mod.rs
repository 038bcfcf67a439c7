//! The automap view.
