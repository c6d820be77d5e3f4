//! The rules that an answer is checked by: the board, the games, and the formats of listings.

pub mod board;
pub mod format;
pub mod game;
