//! An 8-bit copy of the unit vectors: a quarter of the memory to read in a search.
//!
//! Its error is known, so it only ever rules out rows that cannot be among the best: results stay exact.

use wide::{i16x8, i32x4};

use super::table::Table;

const ROW_SCALE: f32 = 127.0;
const QUERY_SCALE: f32 = 32_767.0;

/// This many rows lie side by side, four dimensions at a time, so that no sum has to cross SIMD lanes.
const BLOCK: usize = 8;

pub struct Sketch {
    values: Vec<[i16x8; 2]>,
    rows: usize,
    /// The most by which a cosine from the sketch can be off.
    error: f32,
}

impl Sketch {
    pub fn new(table: &Table) -> Self {
        let (rows, dimensions) = table.vectors.dim();
        let quads = dimensions.div_ceil(4);
        let mut values = vec![[i16x8::ZERO; 2]; rows.div_ceil(BLOCK) * quads];
        let cells: &mut [[i8; 4]] = bytemuck::cast_slice_mut(&mut values);
        let mut rounded = vec![0i8; 4 * quads];
        for row in 0..rows {
            let scale = ROW_SCALE * table.inverse_lengths[row];
            rounded
                .iter_mut()
                .zip(table.row(row))
                .for_each(|(byte, value)| *byte = round(value * scale) as i8);
            let block = &mut cells[row / BLOCK * quads * BLOCK + row % BLOCK..];
            block.iter_mut().step_by(BLOCK).zip(rounded.as_chunks().0).for_each(|(cell, &quad)| *cell = quad);
        }
        // Each value is off by half a step at most, and the other vector has length 1.
        let error = (dimensions as f32).sqrt() * (0.5 / ROW_SCALE + 1.0 / QUERY_SCALE);
        Self { values, rows, error }
    }

    /// Calls `consider` with each row that may beat the cosine that `consider` last returned.
    pub fn scan(&self, query: &[f32], mut consider: impl FnMut(usize) -> f32) {
        let spread = |quad: &[f32], byte: usize| {
            let value =
                |lane: usize| quad.get(lane % 2 * 2 + byte).map_or(0, |x| round(x * QUERY_SCALE) as i16);
            i16x8::from_array(std::array::from_fn(value))
        };
        let query: Vec<[i16x8; 2]> = query.chunks(4).map(|quad| [spread(quad, 0), spread(quad, 1)]).collect();
        let mut floor = i32::MIN;
        for (block, values) in self.values.chunks_exact(query.len()).enumerate() {
            let mut sums = [i32x4::ZERO; 2];
            for (values, &[for_low_bytes, for_high_bytes]) in values.iter().zip(&query) {
                for (sum, &bytes) in sums.iter_mut().zip(values) {
                    let (low, high): (i16x8, i16x8) = ((bytes << 8) >> 8, bytes >> 8);
                    *sum += low.dot(for_low_bytes) + high.dot(for_high_bytes);
                }
            }
            if sums[0].max(sums[1]).reduce_max() < floor {
                continue;
            }
            for (row, sum) in (block * BLOCK..self.rows).zip(bytemuck::cast::<_, [i32; BLOCK]>(sums)) {
                if sum >= floor {
                    floor = ((consider(row) - self.error) * ROW_SCALE * QUERY_SCALE) as i32;
                }
            }
        }
    }
}

/// Adding 1.5 · 2²³ leaves the nearest whole number in the low bits, and vectorises where `round` does not.
#[inline]
fn round(value: f32) -> i32 {
    const SHIFT: f32 = 12_582_912.0;
    (value + SHIFT).to_bits() as i32 - SHIFT.to_bits() as i32
}
