//! Reads a file of vectors piece by piece, so that it never has to be in memory whole.

use super::binary::{BinaryReader, Tensor};
use super::detect::{Format, HEAD_BYTES, detect};
use super::foreign::without_mark;
use super::labels::read_labels;
use super::notices::Notice;
use super::rows::{Budget, Opened, Rows};
use super::text::TextReader;
use crate::{Error, Result};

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
    labels: Option<Vec<String>>,
    /// What has been pushed and not yet read: the head of the file at first, later the start of a row.
    pending: Vec<u8>,
    started: Option<Started>,
}

impl VectorReader {
    /// For a file that holds both the words and their vectors.
    pub fn new(budget: Budget) -> Self {
        Self { budget, labels: None, pending: Vec::new(), started: None }
    }

    /// For the Projector's tensors, given the text of its metadata.
    pub fn with_labels(budget: Budget, labels: &str) -> Self {
        Self { labels: Some(read_labels(labels, None)), ..Self::new(budget) }
    }

    /// For a safetensors file, given the text of its vocabulary.
    pub fn with_tensor(budget: Budget, labels: &str, tensor: Tensor) -> Result<Self> {
        let labels = read_labels(labels, Some(tensor.rows));
        if labels.len() != tensor.rows {
            return Err(Error::CountMismatch { words: labels.len(), vectors: tensor.rows });
        }
        let rows = Rows::new(tensor.dimensions, tensor.rows, Some(labels), budget)?;
        let body = Body::Binary(BinaryReader::tensor(tensor));
        Ok(Self { started: Some(Started { body, rows, promised: None }), ..Self::new(budget) })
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
        let format = detect(&self.pending)?;
        self.pending.drain(..self.pending.len() - without_mark(&self.pending).len());
        let (budget, labels) = (self.budget, self.labels.take());
        // A header is believed only as far as the size of the file bears it out.
        let expected = |promised: Option<usize>, bytes_a_row: f64| {
            let estimate = (budget.bytes / bytes_a_row) as usize;
            promised.map_or(estimate, |promised| promised.min(estimate.saturating_mul(2)))
        };
        match format {
            Format::Text { mut layout, header, line_end, bytes_a_row } => {
                if layout.word_column.is_none() && labels.is_none() {
                    layout = layout.starts_with_id.then(|| layout.with_ids()).ok_or(Error::MissingWords)?;
                }
                let promised = header.map(|header| header.words);
                let mut rows = Rows::new(layout.dimensions, expected(promised, bytes_a_row), labels, budget)?;
                if layout.ignored_columns > 0 {
                    rows.notices.push(Notice::IgnoredColumns { count: layout.ignored_columns });
                }
                Ok(Started { body: Body::Text(Box::new(TextReader::new(layout, line_end))), rows, promised })
            }
            Format::Word2vecBinary { header, header_bytes } => {
                let promised = Some(header.words);
                let expected = expected(promised, 4.0 * header.dimensions as f64);
                let rows = Rows::new(header.dimensions, expected, None, budget)?;
                Ok(Started {
                    body: Body::Binary(BinaryReader::word2vec(header.dimensions, header_bytes)),
                    rows,
                    promised,
                })
            }
            Format::Safetensors => Err(Error::MissingWords),
            Format::Words => Err(Error::MissingVectors),
        }
    }
}
