//! Sound for the Aardwolf engine: OPL2, PC speaker, samples and mixing.
