//! The engine that the page's workers load. It only converts values: the work is in `tiquira-core`.

mod convert;
mod counts;
mod formats;
mod map;
mod space;
mod train;
