//! CECP and UCI, spoken to the real binary as GUIs and match runners speak them.

mod both;
mod cecp;
mod client;
mod python_chess;
mod uci;
