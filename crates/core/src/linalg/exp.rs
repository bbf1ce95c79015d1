//! eˣ and log₂ for the inner loops.

use wide::{f32x4, i32x4};

/// Right to about four parts in a million for |x| < 80. It takes half the time of `wide`'s, which handles
/// every special case, and fuses no operations, so it gives the same digits on every processor.
#[inline(always)]
pub fn exp(x: f32x4) -> f32x4 {
    // eˣ = 2ⁿ · eʳ, with n whole and |r| ≤ ln 2 / 2. Adding 1.5 · 2²³ rounds, and leaves n in the low bits.
    let (splat, shift) = (f32x4::splat, f32x4::splat(12_582_912.0));
    let shifted = x * splat(std::f32::consts::LOG2_E) + shift;
    let r = x - (shifted - shift) * splat(std::f32::consts::LN_2);
    let square = r * r;
    let high_terms =
        (splat(1.0 / 2.0) + r * splat(1.0 / 6.0)) + square * (splat(1.0 / 24.0) + r * splat(1.0 / 120.0));
    let series = (f32x4::ONE + r) + square * high_terms;
    let exponent: i32x4 = bytemuck::cast::<_, i32x4>(shifted) << 23;
    bytemuck::cast(bytemuck::cast::<_, i32x4>(series) + exponent)
}

/// For a positive normal number, right to the last digit or two. With no special cases it has no branches,
/// and takes half the time of `libm`'s.
#[inline(always)]
pub fn log2(x: f32) -> f32 {
    // x = 2ⁿ · m, with m within √2 of 1, and ln m = 2 · (s + s³/3 + s⁵/5 + …) for s = (m − 1) / (m + 1).
    let n = (x.to_bits() as i32 - std::f32::consts::FRAC_1_SQRT_2.to_bits() as i32) >> 23;
    let m = f32::from_bits((x.to_bits() as i32 - (n << 23)) as u32);
    let s = (m - 1.0) / (m + 1.0);
    let z = s * s;
    let series = (1.0 + z * (1.0 / 3.0)) + z * z * (1.0 / 5.0 + z * (1.0 / 7.0 + z * (1.0 / 9.0)));
    n as f32 + 2.0 * std::f32::consts::LOG2_E * s * series
}

#[cfg(test)]
mod tests {
    #[test]
    fn log2_is_the_logarithm() {
        for x in (-4000..4000).map(|step| 1.007f32.powi(step)) {
            let exact = f64::from(x).log2();
            assert!((f64::from(super::log2(x)) - exact).abs() <= 3e-7 * exact.abs(), "{x}");
        }
    }
}
