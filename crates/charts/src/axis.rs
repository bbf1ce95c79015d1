//! The range and the ticks of an axis.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
pub struct Axis {
    pub title: String,
    pub log: bool,
    #[tsify(optional)]
    pub min: Option<f64>,
    #[tsify(optional)]
    pub max: Option<f64>,
}

/// An axis fitted to its data. On a log axis `low` and `high` are exponents of ten.
pub struct Scale {
    low: f64,
    high: f64,
    log: bool,
}

impl Axis {
    /// Covers the drawable `values`, with `margin` (a share of the range) at each end that isn't fixed or zero.
    pub fn fit(&self, values: &[f64], margin: f64) -> Scale {
        let warp = |value: f64| if self.log { value.log10() } else { value };
        let drawable = || values.iter().map(|&value| warp(value)).filter(|value| value.is_finite());
        let low = drawable().reduce(f64::min).unwrap_or(0.0);
        let high = drawable().reduce(f64::max).unwrap_or(1.0);
        let pad = (high - low) * margin;
        let fixed = |end: Option<f64>| end.map(warp).filter(|end| end.is_finite());
        let low = fixed(self.min).unwrap_or(if low == 0.0 && !self.log { low } else { low - pad });
        let high = fixed(self.max).unwrap_or(high + pad);
        // Plotters' tick search never ends on a range that rounding or overflow has swallowed.
        let (low, high) = (low.clamp(-1e100, 1e100), high.clamp(-1e100, 1e100));
        let is_flat = high - low <= 1e-9 * low.abs().max(1.0);
        Scale { low, high: if is_flat { low + low.abs().max(1.0) } else { high }, log: self.log }
    }
}

impl Scale {
    /// Where `value` lies, from 0 to 1; `None` if it can't be drawn, like zero on a log axis.
    pub fn share(&self, value: f64) -> Option<f64> {
        let value = if self.log { value.log10() } else { value };
        value.is_finite().then(|| ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0))
    }

    pub fn ends(&self) -> [f64; 2] {
        [self.low, self.high].map(|end| if self.log { 10f64.powf(end) } else { end })
    }

    pub fn ticks(&self, at_most: usize) -> Vec<f64> {
        let at_most = at_most.max(3);
        let (first, last) = (self.low.ceil() as i32, self.high.floor() as i32);
        if self.log && last > first {
            let stride = ((last - first + 1) as usize).div_ceil(at_most);
            return (first..=last).step_by(stride).map(|exponent| 10f64.powi(exponent)).collect();
        }
        let [low, high] = self.ends();
        RangedCoordf64::from(low..high).key_points(at_most)
    }
}
