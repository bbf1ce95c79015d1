//! eˣ for the inner loops.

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
