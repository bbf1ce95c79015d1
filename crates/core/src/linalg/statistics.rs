//! Means and correlations of short lists.

use super::cosine;

/// 0 for an empty list.
pub fn mean(values: &[f32]) -> f32 {
    (values.iter().copied().map(f64::from).sum::<f64>() / values.len().max(1) as f64) as f32
}

/// Pearson's r: the cosine of the lists once each is centred. None when either is the same throughout.
pub fn correlation(a: &[f32], b: &[f32]) -> Option<f32> {
    cosine(&centred(a), &centred(b))
}

fn centred(values: &[f32]) -> Vec<f32> {
    let mean = mean(values);
    values.iter().map(|value| value - mean).collect()
}

#[cfg(test)]
mod tests {
    use super::correlation;

    #[test]
    fn agrees_with_a_sum_by_hand() {
        let r = correlation(&[1.0, 2.0, 3.0, 4.0], &[2.0, 1.0, 4.0, 3.0]).unwrap();
        assert!((r - 3.0 / 5.0).abs() < 1e-6, "{r}");
    }

    /// Summed in single precision, the mean of ten 0.1s is not 0.1, and the rounding would pass for a spread.
    #[test]
    fn a_constant_list_has_no_correlation() {
        assert_eq!(correlation(&[0.1; 10], &[0.1; 10]), None);
    }
}
