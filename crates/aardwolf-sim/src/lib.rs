//! The rules of Wolfenstein 3D as a deterministic simulation.
