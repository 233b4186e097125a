//! The public items of each release, with their signatures and traits. If this stops compiling, so
//! do the programs of a release's users: mend the library, not these files.

mod v0_1;
mod v0_2;
