//! A registry that keeps nothing. `scripts/build-web` puts it in place of the `inventory` crate.
//!
//! Bevy submits every reflected type to that crate even when, as here, `reflect_auto_register` is off and nobody
//! reads them. The linker must then keep all their code, which is a fifth of the download.

#![no_std]

#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

#[macro_export]
macro_rules! collect {
    ($kind:ty) => {};
}

/// `iter::<T>` is the entries of a kind.
pub use core::option::Option::None as iter;
