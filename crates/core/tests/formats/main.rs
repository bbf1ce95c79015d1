//! Files of vectors: as people save them, as programs write them, and damaged.

#[path = "../common/mod.rs"]
mod common;
mod laws;
mod saved;

use tiquira_core::formats::{Budget, Notice, Opened, VectorReader};
use tiquira_core::{Result, Space};

/// Everything that a reading gives, in a form that can be compared.
type Contents = (Vec<(String, Vec<f32>)>, Vec<Notice>);

fn rows_of(space: &Space) -> Vec<(String, Vec<f32>)> {
    space.words().iter().enumerate().map(|(row, word)| (word.into(), space.row(row).into())).collect()
}

fn budget(bytes: &[u8]) -> Budget {
    Budget { bytes: bytes.len() as f64, ..Budget::default() }
}

fn feed(mut reader: VectorReader, bytes: &[u8], piece_size: usize) -> Result<Contents> {
    for piece in bytes.chunks(piece_size) {
        if !reader.push(piece)? {
            break;
        }
    }
    let Opened { space, notices } = reader.finish()?;
    Ok((rows_of(&space), notices))
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Contents> {
    feed(VectorReader::new(budget(bytes.as_ref())), bytes.as_ref(), usize::MAX)
}

fn read_pair(tensors: impl AsRef<[u8]>, labels: &str) -> Result<Contents> {
    feed(VectorReader::with_labels(budget(tensors.as_ref()), labels), tensors.as_ref(), usize::MAX)
}
