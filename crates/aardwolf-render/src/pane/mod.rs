//! The pane view.
