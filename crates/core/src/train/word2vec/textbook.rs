//! The update of negative sampling as the slides write it, one number at a time.
//!
//! Read this one. Training runs [`super::Update`], which does the same sums four at a time and is tested
//! against it.

/// One step of gradient descent on one example.
///
/// `input` is W and `output` is W′, with a row for each word. `inputs` are the rows that make h: the centre
/// word in skip-gram, its window in CBOW, its n-grams in fastText. `rate` is α.
pub fn textbook_update(
    input: &mut [Vec<f32>],
    output: &mut [Vec<f32>],
    inputs: &[usize],
    true_word: usize,
    negatives: &[usize],
    rate: f32,
) {
    let dimensions = input[0].len();

    // h = the mean of the input rows
    let mut h = vec![0.0; dimensions];
    for &word in inputs {
        for i in 0..dimensions {
            h[i] += input[word][i] / inputs.len() as f32;
        }
    }

    // δ = σ(w′ · h) − label: what the model said, minus what it should have said
    let mut errors = Vec::new();
    for (word, label) in [(true_word, 1.0)].into_iter().chain(negatives.iter().map(|&word| (word, 0.0))) {
        let score: f32 = (0..dimensions).map(|i| output[word][i] * h[i]).sum();
        errors.push((word, 1.0 / (1.0 + (-score).exp()) - label));
    }

    // w ← w − α · Σ δ · w′, with W′ as it was before this update
    for &word in inputs {
        for &(other, error) in &errors {
            for i in 0..dimensions {
                input[word][i] -= rate * error * output[other][i];
            }
        }
    }

    // w′ ← w′ − α · δ · h
    for &(word, error) in &errors {
        for i in 0..dimensions {
            output[word][i] -= rate * error * h[i];
        }
    }
}
