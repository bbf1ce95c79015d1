//! The documents × words matrix, plain and weighted by TF-IDF.

use crate::Result;
use crate::linalg::{RowSums, Sparse};
use crate::text::Vocabulary;

pub fn bag_of_words<'a>(
    documents: impl IntoIterator<Item = &'a [u32]>,
    vocabulary: &Vocabulary,
) -> Result<Sparse> {
    let mut matrix = Sparse::with_columns(vocabulary.len());
    let mut row = RowSums::new(vocabulary.len());
    for document in documents {
        for &token in document {
            row.add(vocabulary.index_of_token(token).min(vocabulary.len() as u32), 1.0);
        }
        matrix.push_row(&mut row)?;
    }
    Ok(matrix)
}

/// count · (ln((1 + documents) / (1 + documents with the word)) + 1), each document then scaled to
/// length 1: scikit-learn's default.
pub fn tf_idf(mut bag: Sparse) -> Sparse {
    let mut containing = vec![0.0; bag.columns()];
    for (_, word, _) in bag.cells() {
        containing[word] += 1.0;
    }
    let documents = bag.rows() as f64;
    let idf: Vec<f32> =
        containing.iter().map(|n| libm::log((1.0 + documents) / (1.0 + n)) as f32 + 1.0).collect();
    bag.map_positive(|_, word, count| count * idf[word]);

    let mut squares = vec![0.0; bag.rows()];
    for (document, _, weight) in bag.cells() {
        squares[document] += f64::from(weight * weight);
    }
    bag.map_positive(|document, _, weight| weight / squares[document].sqrt() as f32);
    bag
}
