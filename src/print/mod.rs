//! Printing moves in a judge's format, as fast as the kernel takes them.

pub mod listing;
mod numbered;
mod printer;
#[doc(hidden)]
pub mod template;
mod writing;
