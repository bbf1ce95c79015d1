//! Tiquira's own format, for packs and for models saved in the browser. All numbers are little-endian.
//!
//! | Part | Holds |
//! |---|---|
//! | header | `TIQV`, then as u32: version, bytes a value (2 or 4), words, dimensions, bytes of text, n-gram rows |
//! | words | UTF-8, each ended by a line feed |
//! | vectors | row after row: f32, or f16 as all the low bytes and then all the high bytes, which gzips better |
//! | n-grams, if any | as u32: shortest, longest, buckets, each row's bucket; then their vectors |

use half::f16;
use ndarray::{Array2, ArrayView2};

use crate::space::{NgramScheme, SpaceBuilder, Subwords};
use crate::{Error, Result, Space};

const MAGIC: &[u8] = b"TIQV";
const VERSION: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Precision {
    Half = 2,
    Single = 4,
}

pub fn write(space: &Space, precision: Precision) -> Vec<u8> {
    let text: String = space.words().iter().flat_map(|word| [word, "\n"]).collect();
    let ngram_rows = space.subwords().map_or(0, |subwords| subwords.buckets.len());
    let header =
        [VERSION as usize, precision as usize, space.len(), space.dimensions(), text.len(), ngram_rows];
    let values = (space.len() + ngram_rows) * space.dimensions();
    let mut bytes = Vec::with_capacity(64 + text.len() + 4 * ngram_rows + values * precision as usize);
    bytes.extend(MAGIC);
    bytes.extend(header.iter().flat_map(|&number| (number as u32).to_le_bytes()));
    bytes.extend(text.as_bytes());
    write_matrix(&mut bytes, space.vectors(), precision);
    if let Some(Subwords { scheme, buckets, vectors }) = space.subwords().filter(|_| ngram_rows > 0) {
        let numbers = [scheme.shortest, scheme.longest, scheme.buckets];
        bytes.extend(numbers.iter().chain(buckets).flat_map(|number| number.to_le_bytes()));
        write_matrix(&mut bytes, vectors.view(), precision);
    }
    bytes
}

fn write_matrix(bytes: &mut Vec<u8>, matrix: ArrayView2<f32>, precision: Precision) {
    let matrix = matrix.as_standard_layout();
    let values = matrix.as_slice().expect("the layout is standard");
    match precision {
        Precision::Single => bytes.extend(values.iter().flat_map(|value| value.to_le_bytes())),
        Precision::Half => {
            for plane in 0..2 {
                bytes.extend(values.iter().map(|&value| f16::from_f32(value).to_le_bytes()[plane]));
            }
        }
    }
}

pub fn read(bytes: &[u8]) -> Result<Space> {
    let file = StoredFile::open(bytes)?;
    let mut builder = SpaceBuilder::new(file.dimensions);
    let subwords = file.append_to(&mut builder)?;
    let space = builder.finish()?;
    Ok(match subwords {
        Some(subwords) => space.with_subwords(subwords),
        None => space,
    })
}

/// Adds one part of a pack to the space being built.
pub fn append(bytes: &[u8], builder: &mut SpaceBuilder) -> Result<()> {
    StoredFile::open(bytes)?.append_to(builder).map(drop)
}

struct StoredFile<'a> {
    rest: Cursor<'a>,
    precision: Precision,
    words: usize,
    dimensions: usize,
    text_bytes: usize,
    ngram_rows: usize,
}

impl<'a> StoredFile<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut rest = Cursor(bytes.strip_prefix(MAGIC).ok_or(Error::DamagedStore)?);
        match rest.number()? {
            VERSION => {}
            0 => return Err(Error::DamagedStore),
            version => return Err(Error::NewerStore { version }),
        }
        let precision = match rest.number()? {
            2 => Precision::Half,
            4 => Precision::Single,
            _ => return Err(Error::DamagedStore),
        };
        let mut size = || rest.number().map(|number| number as usize);
        let (words, dimensions, text_bytes, ngram_rows) = (size()?, size()?, size()?, size()?);
        Ok(Self { rest, precision, words, dimensions, text_bytes, ngram_rows })
    }

    fn append_to(mut self, builder: &mut SpaceBuilder) -> Result<Option<Subwords>> {
        let text = std::str::from_utf8(self.rest.take(self.text_bytes)?).map_err(|_| Error::DamagedStore)?;
        let matrix = self.matrix(self.words)?;
        if text.split_terminator('\n').count() != self.words || self.dimensions != builder.dimensions() {
            return Err(Error::DamagedStore);
        }
        builder.reserve(self.words)?;
        let mut vector = vec![0.0; self.dimensions.min(matrix.len())];
        for (row, word) in text.split_terminator('\n').enumerate() {
            self.decode(matrix, row * self.dimensions, &mut vector);
            builder.push(word, &vector)?;
        }
        (self.ngram_rows > 0).then(|| self.subwords()).transpose()
    }

    fn subwords(&mut self) -> Result<Subwords> {
        let mut number = || self.rest.number();
        let scheme = NgramScheme { shortest: number()?, longest: number()?, buckets: number()?.max(1) };
        let buckets = (0..self.ngram_rows).map(|_| number()).collect::<Result<_>>()?;
        let matrix = self.matrix(self.ngram_rows)?;
        let mut vectors = Array2::zeros((self.ngram_rows, self.dimensions));
        self.decode(matrix, 0, vectors.as_slice_mut().expect("a new array is contiguous"));
        Ok(Subwords { scheme, buckets, vectors })
    }

    fn matrix(&mut self, rows: usize) -> Result<&'a [u8]> {
        self.rest.take(rows.saturating_mul(self.dimensions).saturating_mul(self.precision as usize))
    }

    /// Fills `values` from the matrix, starting at its value number `first`.
    fn decode(&self, matrix: &[u8], first: usize, values: &mut [f32]) {
        match self.precision {
            Precision::Single => {
                let stored = &matrix.as_chunks().0[first..];
                values.iter_mut().zip(stored).for_each(|(value, &bytes)| *value = f32::from_le_bytes(bytes));
            }
            Precision::Half => {
                let (low, high) = matrix.split_at(matrix.len() / 2);
                for (value, (&low, &high)) in values.iter_mut().zip(low[first..].iter().zip(&high[first..])) {
                    *value = f16::from_le_bytes([low, high]).to_f32();
                }
            }
        }
    }
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or(Error::DamagedStore)
    }

    fn number(&mut self) -> Result<u32> {
        Ok(u32::from_le_bytes(self.take(4)?.try_into().expect("four bytes were taken")))
    }
}
