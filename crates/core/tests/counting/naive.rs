use ndarray::{Array2, Axis};
use proptest::prelude::*;
use tiquira_trace::counting::{Chain, Evidence, Matrix};

use crate::common::seeded;
use crate::{assert_close, small_corpus};

fn dense_count(text: &str, words: &[String], window: usize) -> Array2<f32> {
    let mut counts = Array2::zeros((words.len(), words.len()));
    for line in text.lines() {
        let ids: Vec<usize> =
            line.split(' ').map(|word| words.iter().position(|w| w == word).unwrap()).collect();
        for (i, &word) in ids.iter().enumerate() {
            for (j, &context) in ids.iter().enumerate() {
                counts[[word, context]] += f32::from(i != j && i.abs_diff(j) <= window);
            }
        }
    }
    counts
}

fn pairs(evidence: &[Evidence]) -> f32 {
    evidence.iter().map(|sentence| sentence.pairs as f32).sum()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_matrices_match_a_dense_count(text in small_corpus(), window in 1..6u32) {
        let chain = Chain::new(&text, window, 2).unwrap();
        let counts = dense_count(&text, &chain.outline().words, window as usize);
        assert_eq!(chain.matrix(Matrix::Counts), counts);
        let (rows, columns) = (counts.sum_axis(Axis(1)), counts.sum_axis(Axis(0)));
        let (pmi, ppmi) = (chain.matrix(Matrix::Pmi), chain.matrix(Matrix::Ppmi));
        for (cell @ (word, context), &count) in counts.indexed_iter() {
            if count == 0.0 {
                assert!(pmi[cell].is_nan() && ppmi[cell] == 0.0);
                continue;
            }
            let wanted = (count * counts.sum() / (rows[word] * columns[context])).log2();
            assert_close(pmi[cell], wanted, 1e-5);
            assert_close(ppmi[cell], wanted.max(0.0), 1e-5);
        }
    }

    #[test]
    fn a_rows_windows_and_evidence_add_up_to_its_numbers(text in small_corpus(), window in 1..6u32) {
        let chain = Chain::new(&text, window, 2).unwrap();
        let outline = chain.outline();
        let counts = dense_count(&text, &outline.words, window as usize);
        for (at, word) in outline.words.iter().enumerate() {
            let row = chain.row(word).unwrap();
            assert_eq!(row.windows.len(), text.matches(word).count());
            assert_eq!(row.cells.len(), counts.row(at).iter().filter(|&&count| count > 0.0).count());
            assert_eq!((pairs(&row.row_evidence), pairs(&row.total_evidence)), (counts.row(at).sum(), counts.sum()));
            for cell in &row.cells {
                let column = outline.words.binary_search(&cell.trace.context).unwrap();
                assert_eq!([cell.filled_by.len() as f32, pairs(&cell.trace.evidence)], [counts[[at, column]]; 2]);
                assert_eq!(pairs(&cell.column_evidence), counts.column(column).sum());
                for evidence in &cell.trace.evidence {
                    let sentence = &outline.sentences[evidence.sentence];
                    assert!(evidence.centres.iter().all(|&place| sentence[place] == *word));
                    assert!(evidence.contexts.iter().all(|&place| sentence[place] == cell.trace.context));
                }
            }
            assert!(row.by_ppmi.is_sorted_by_key(|&at| -row.cells[at].trace.cell.ppmi));
        }
    }

    #[test]
    fn every_explanation_gives_the_number_that_it_explains(text in small_corpus(), k in 1..20u32) {
        let chain = Chain::new(&text, 2, k).unwrap();
        let (plane, ppmi, rebuilt) = (chain.plane(true), chain.matrix(Matrix::Ppmi), chain.matrix(Matrix::Rebuilt));
        for ((word, context), &value) in rebuilt.indexed_iter() {
            let cell = chain.rebuilt_cell(&plane.words[word], &plane.words[context]).unwrap();
            assert_close(cell.terms.iter().map(|(a, b)| a * b).sum::<f32>(), value, 1e-4);
            assert_close(cell.value, value, 1e-4);
        }
        for (row, point) in ppmi.rows().into_iter().zip(&plane.points) {
            for axis in 0..2 {
                let sum: f32 = row.iter().zip(&plane.weights).map(|(ppmi, weights)| ppmi * weights[axis]).sum();
                assert_close(sum, point[axis], 1e-4);
            }
        }
        assert!((0.0..=1.0001).contains(&chain.spectrum().share));
    }
}
