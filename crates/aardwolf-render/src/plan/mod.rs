//! The plan view.
