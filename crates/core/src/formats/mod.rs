//! Reading and writing files of vectors.

pub mod stored;

use crate::space::SpaceBuilder;
use crate::{Error, Result, Space};

/// Reads a whole GloVe text file.
pub fn read_vectors(bytes: &[u8]) -> Result<Space> {
    let text = std::str::from_utf8(bytes).map_err(|_| Error::DamagedStore)?;
    let mut builder = SpaceBuilder::new(text.lines().next().map_or(0, |line| line.split(' ').count() - 1));
    for line in text.lines() {
        let (word, values) = line.split_once(' ').ok_or(Error::DamagedStore)?;
        let vector: Vec<f32> = values.split(' ').filter_map(|value| fast_float2::parse(value).ok()).collect();
        if vector.len() != builder.dimensions() {
            return Err(Error::DamagedStore);
        }
        builder.push(word, &vector)?;
    }
    builder.finish()
}
