//! Reads a file of vectors piece by piece, so that it never has to be in memory whole.

use std::ops::ControlFlow::{Break, Continue};

use super::binary::{BinaryReader, Tensor};
use super::detect::{Detected, Format, HEAD_BYTES, detect};
use super::foreign::without_mark;
use super::records::Splitter;
use super::rows::{Budget, Opened, Rows};
use super::text::{Layout, TextReader};
use crate::{Error, Result};

/// How many rows tell the size of the others.
const MEASURED_ROWS: usize = 300;

enum Body {
    Text(Box<TextReader>),
    Binary(BinaryReader),
}

struct Started {
    body: Body,
    rows: Rows,
    promised: Option<usize>,
}

/// How the pieces are cut never changes the result.
pub struct VectorReader {
    budget: Budget,
    layout: Option<Layout>,
    labels: Option<Vec<String>>,
    /// What has been pushed and not yet read: the head of the file at first, later the start of a row.
    pending: Vec<u8>,
    started: Option<Started>,
}

impl VectorReader {
    /// Without a `layout`, for word2vec's and GloVe's formats. `labels` are the words, if the file has none.
    pub fn new(budget: Budget, layout: Option<Layout>, labels: Option<Vec<String>>) -> Self {
        Self { budget, layout, labels, pending: Vec::new(), started: None }
    }

    /// For a safetensors or NumPy file.
    pub fn with_tensor(budget: Budget, labels: Vec<String>, tensor: Tensor) -> Result<Self> {
        if labels.len() != tensor.rows {
            return Err(Error::CountMismatch { words: labels.len(), vectors: tensor.rows });
        }
        let rows = Rows::new(tensor.dimensions, tensor.rows, Some(labels), budget)?;
        let body = Body::Binary(BinaryReader::tensor(tensor));
        Ok(Self { started: Some(Started { body, rows, promised: None }), ..Self::new(budget, None, None) })
    }

    /// Returns false once it has all the words that were asked for.
    pub fn push(&mut self, piece: &[u8]) -> Result<bool> {
        self.pending.try_reserve(piece.len())?;
        self.pending.extend_from_slice(piece);
        if self.started.is_none() && self.pending.len() < HEAD_BYTES {
            return Ok(true);
        }
        let started = self.read(false)?;
        Ok(!self.started.insert(started).rows.has_stopped())
    }

    /// From 0 to 1, as far as it can be told.
    pub fn progress(&self) -> f32 {
        self.started.as_ref().map_or(0.0, |started| started.rows.progress())
    }

    pub fn finish(mut self) -> Result<Opened> {
        let Started { rows, promised, .. } = self.read(true)?;
        rows.finish(promised)
    }

    fn read(&mut self, is_last: bool) -> Result<Started> {
        let mut started = match self.started.take() {
            Some(started) => started,
            None => self.start()?,
        };
        let used = match &mut started.body {
            Body::Text(reader) => reader.read(&self.pending, is_last, &mut started.rows)?,
            Body::Binary(reader) => reader.read(&self.pending, is_last, &mut started.rows)?,
        };
        self.pending.drain(..used);
        Ok(started)
    }

    fn start(&mut self) -> Result<Started> {
        let Detected { format, promised, layout } = match self.layout.take() {
            Some(layout) => Detected { format: Format::Table, promised: None, layout },
            None => detect(&self.pending)?,
        };
        self.pending.drain(..self.pending.len() - without_mark(&self.pending).len());
        let (head, dimensions) = (&self.pending[..self.pending.len().min(HEAD_BYTES)], layout.dimensions);
        let mut splitter = Splitter::new(layout.dialect, head);
        let (body, bytes_a_row) = match format {
            Format::Safetensors | Format::Numpy => return Err(Error::MissingWords),
            Format::Word2vecBinary => {
                let lines = head.split_inclusive(|&byte| byte == b'\n').take(layout.skipped_lines[0]);
                let reader = BinaryReader::word2vec(dimensions, lines.map(<[u8]>::len).sum());
                (Body::Binary(reader), 4.0 * dimensions as f64)
            }
            Format::Word2vec | Format::Table => {
                let (mut count, mut bytes) = (0, 0);
                splitter.each(head, true, &mut |_, record| {
                    (count, bytes) = (count + 1, bytes + record.text.len());
                    if count < MEASURED_ROWS { Continue(()) } else { Break(()) }
                });
                (Body::Text(Box::new(TextReader::new(layout, splitter))), bytes as f64 / count as f64)
            }
        };
        // A header is believed only as far as the size of the file bears it out.
        let estimate = (self.budget.bytes / bytes_a_row) as usize;
        let expected = promised.map_or(estimate, |promised| promised.min(estimate.saturating_mul(2)));
        Ok(Started {
            body,
            rows: Rows::new(dimensions, expected, self.labels.take(), self.budget)?,
            promised,
        })
    }
}
