//! Lines, bars and dots on two axes.

use js_sys::Function;
use plotters::style::Color;
use serde::Deserialize;
use tsify::Tsify;

use crate::axis::{Axis, Scale};
use crate::surface::{Anchor, Colour, Drawn, Point, Surface, label};

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Line,
    Dashed,
    Dots,
    Bars,
}

#[derive(Deserialize, Tsify)]
pub struct Series {
    /// Shown in the legend, unless empty.
    name: String,
    shape: Shape,
    colour: Colour,
    x: Vec<f64>,
    y: Vec<f64>,
}

/// A labelled point, or a rule across the plot when one coordinate is missing.
#[derive(Deserialize, Tsify)]
pub struct Marker {
    #[tsify(optional)]
    x: Option<f64>,
    #[tsify(optional)]
    y: Option<f64>,
    label: String,
}

#[derive(Deserialize, Tsify)]
pub struct Plot {
    x: Axis,
    y: Axis,
    series: Vec<Series>,
    markers: Vec<Marker>,
    /// Names for x = 0, 1, 2…, in place of numbered ticks.
    categories: Vec<String>,
    /// Gives both axes one range and draws y = x.
    diagonal: bool,
}

/// The rectangle inside the axes.
struct Frame {
    x: Scale,
    y: Scale,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
}

impl Frame {
    fn across(&self, x: f64) -> Option<f64> {
        Some(self.left + self.x.share(x)? * (self.right - self.left))
    }

    fn up(&self, y: f64) -> Option<f64> {
        Some(self.bottom - self.y.share(y)? * (self.bottom - self.top))
    }

    fn place(&self, x: f64, y: f64) -> Option<Point> {
        self.across(x).zip(self.up(y))
    }
}

impl Plot {
    pub fn draw(&self, surface: &Surface, format_x: &Function, format_y: &Function) -> Drawn {
        let theme = &surface.theme;
        let em = theme.em;
        let (x, y) = self.scales();
        let top = self.draw_legend(surface)? + 0.7 * em;
        let y_ticks = y.ticks(((surface.height - top - 3.0 * em) / (1.7 * em)).min(8.0) as usize);
        let y_labels: Vec<_> = y_ticks.iter().map(|&tick| label(format_y, tick)).collect();
        let (left, right) = (surface.widest(&y_labels) + 0.6 * em, surface.width - 0.8 * em);

        let (x_ticks, x_labels) = if self.categories.is_empty() {
            let ticks = x.ticks(((right - left) / (3.2 * em)) as usize);
            let labels = ticks.iter().map(|&tick| label(format_x, tick)).collect();
            (ticks, labels)
        } else {
            ((0..self.categories.len()).map(|index| index as f64).collect(), self.categories.clone())
        };
        let widest = surface.widest(&x_labels);
        let slot = (right - left) / x_labels.len().max(1) as f64;
        let upright = !self.categories.is_empty() && widest + 0.4 * em > slot && widest > 2.0 * em;
        let label_height = if upright { widest.min(surface.height / 3.0) } else { em };
        let title_height = if self.x.title.is_empty() { 0.0 } else { 1.4 * em };
        let bottom = (surface.height - label_height - title_height - 0.6 * em).max(top + 1.0);
        let frame = Frame { x, y, left, right, top, bottom };

        for (&tick, text) in y_ticks.iter().zip(&y_labels) {
            let Some(y) = frame.up(tick) else { continue };
            let colour = if tick == 0.0 { theme.muted } else { theme.line };
            surface.path(&[(left, y), (right, y)], surface.stroke(colour, 1.0))?;
            surface.text(text, (left - 0.4 * em, y), em, theme.muted, Anchor::Right)?;
        }
        let stride = ((if upright { 1.05 * em } else { widest + 0.4 * em }) / slot).ceil().max(1.0) as usize;
        for (&tick, text) in x_ticks.iter().zip(&x_labels).step_by(stride) {
            let Some(x) = frame.across(tick) else { continue };
            if self.categories.is_empty() {
                surface.path(&[(x, top), (x, bottom + 0.25 * em)], surface.stroke(theme.line, 1.0))?;
            }
            if upright {
                surface.text(text, (x, bottom + 0.4 * em), em, theme.muted, Anchor::Below)?;
            } else {
                let x = x.min(surface.width - surface.measure(text) / 2.0);
                surface.text(text, (x, bottom + em), em, theme.muted, Anchor::Centre)?;
            }
        }
        let title_at = ((left + right) / 2.0, surface.height - 0.65 * em);
        surface.text(&self.x.title, title_at, em, theme.muted, Anchor::Centre)?;

        if self.diagonal {
            let ends: Vec<_> = frame.x.ends().iter().filter_map(|&end| frame.place(end, end)).collect();
            surface.dashed(&ends, surface.stroke(theme.muted, 1.0))?;
        }
        self.series.iter().try_for_each(|series| series.draw(surface, &frame))?;
        self.markers.iter().try_for_each(|marker| marker.draw(surface, &frame))
    }

    fn scales(&self) -> (Scale, Scale) {
        let mut xs: Vec<f64> = self.markers.iter().filter_map(|marker| marker.x).collect();
        let mut ys: Vec<f64> = self.markers.iter().filter_map(|marker| marker.y).collect();
        for series in &self.series {
            xs.extend(&series.x);
            ys.extend(&series.y);
            if series.shape == Shape::Bars {
                xs.extend(series.x.iter().flat_map(|x| [x - 0.5, x + 0.5]));
                ys.push(0.0);
            }
        }
        if self.diagonal {
            xs.append(&mut ys);
            return (self.x.fit(&xs, 0.05), self.y.fit(&xs, 0.05));
        }
        (self.x.fit(&xs, 0.0), self.y.fit(&ys, 0.05))
    }

    /// Writes the y axis's title and the series' names along the top, and returns the height that they take.
    fn draw_legend(&self, surface: &Surface) -> Result<f64, wasm_bindgen::JsError> {
        let theme = &surface.theme;
        let em = theme.em;
        let (mut x, mut y) = (0.0, 0.8 * em);
        if !self.y.title.is_empty() {
            surface.text(&self.y.title, (x, y), em, theme.muted, Anchor::Left)?;
            x += surface.measure(&self.y.title) + 1.2 * em;
        }
        for series in self.series.iter().filter(|series| !series.name.is_empty()) {
            let width = 1.5 * em + surface.measure(&series.name);
            // The page's table button sits in the top right corner.
            if x > 0.0 && x + width > surface.width - 2.5 * em {
                (x, y) = (0.0, y + 1.3 * em);
            }
            match series.shape {
                Shape::Line | Shape::Dashed => series.draw_line(surface, &[(x, y), (x + 1.1 * em, y)])?,
                _ => surface.circle((x + 0.7 * em, y), 0.3 * em, series.colour.rgb().filled())?,
            }
            surface.text(&series.name, (x + 1.5 * em, y), em, theme.ink, Anchor::Left)?;
            x += width + em;
        }
        Ok(y + 0.7 * em)
    }
}

impl Series {
    fn draw(&self, surface: &Surface, frame: &Frame) -> Drawn {
        let em = surface.theme.em;
        let colour = self.colour.rgb();
        let points: Vec<_> = self.x.iter().zip(&self.y).filter_map(|(&x, &y)| frame.place(x, y)).collect();
        match self.shape {
            Shape::Line | Shape::Dashed if points.len() > 1 => self.draw_line(surface, &points),
            Shape::Bars => {
                let [low, high] = frame.x.ends();
                let half = (0.38 * (frame.right - frame.left) / (high - low)).clamp(0.5, 2.0 * em);
                let base = frame.up(0.0).unwrap_or(frame.bottom);
                points.iter().try_for_each(|&(x, y)| {
                    surface.rectangle((x - half, y), (x + half, base), colour.filled())
                })
            }
            _ => {
                let (radius, opacity) = if points.len() > 500 { (0.12, 0.4) } else { (0.24, 0.75) };
                points
                    .iter()
                    .try_for_each(|&at| surface.circle(at, radius * em, colour.mix(opacity).filled()))
            }
        }
    }

    fn draw_line(&self, surface: &Surface, points: &[Point]) -> Drawn {
        let style = surface.stroke(self.colour, surface.theme.em / 7.0);
        if self.shape == Shape::Dashed { surface.dashed(points, style) } else { surface.path(points, style) }
    }
}

impl Marker {
    fn draw(&self, surface: &Surface, frame: &Frame) -> Drawn {
        let theme = &surface.theme;
        let em = theme.em;
        let rule = surface.stroke(theme.ink, 1.0);
        let (x, y) = match (self.x.and_then(|x| frame.across(x)), self.y.and_then(|y| frame.up(y))) {
            (Some(x), Some(y)) => {
                surface.circle((x, y), 0.4 * em, theme.paper.rgb().filled())?;
                surface.circle((x, y), 0.28 * em, theme.ink.rgb().filled())?;
                (x, y)
            }
            (Some(x), None) => {
                surface.dashed(&[(x, frame.top), (x, frame.bottom)], rule)?;
                (x, frame.top)
            }
            (None, Some(y)) => {
                surface.dashed(&[(frame.left, y), (frame.right, y)], rule)?;
                (frame.right, y)
            }
            (None, None) => return Ok(()),
        };
        let width = surface.measure(&self.label);
        let x = if x + width + em > surface.width { (x - width - 0.5 * em).max(0.0) } else { x + 0.5 * em };
        let y = if y - 1.3 * em < frame.top { y + 0.9 * em } else { y - 0.9 * em };
        surface.rectangle(
            (x, y - 0.6 * em),
            (x + width, y + 0.6 * em),
            theme.paper.rgb().mix(0.8).filled(),
        )?;
        surface.text(&self.label, (x, y), em, theme.ink, Anchor::Left)
    }
}
