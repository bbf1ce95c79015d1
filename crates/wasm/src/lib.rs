//! The engine that the page's workers load. It only converts values: the work is in `tiquira-core`.

mod blocks;
mod chain;
mod convert;
mod corpus;
mod formats;
mod geometry;
mod map;
mod space;
mod survey;
mod train;
mod word2vec;
