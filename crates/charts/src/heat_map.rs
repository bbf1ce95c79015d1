//! A matrix as coloured cells. Only the part in view is drawn, under labels that stay put as it scrolls.

use std::ops::Range;

use js_sys::Function;
use plotters::style::{Color, RGBColor};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::surface::{Anchor, Drawn, Point, Surface, Theme, label};

/// The rows or the columns, in CSS pixels.
#[derive(Deserialize, Tsify)]
pub struct Band {
    labels: Vec<String>,
    /// The room before the first cell, which the other band's labels take.
    margin: f64,
    cell: f64,
    scroll: f64,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HeatMap {
    rows: Band,
    columns: Band,
    /// The magnitude that gets the full colour.
    limit: f64,
    label_size: f64,
    /// Zero leaves the numbers out.
    number_size: f64,
    upright_labels: bool,
    /// Cells, as indices into the values.
    highlighted: Vec<u32>,
    #[tsify(optional)]
    selected: Option<u32>,
}

/// The strongest tint over which ink still has a contrast of 4.5, in both themes.
const FULL_TINT: f64 = 0.62;

impl Band {
    fn start(&self, index: usize) -> f64 {
        self.margin + index as f64 * self.cell - self.scroll
    }

    fn middle(&self, index: usize) -> f64 {
        self.start(index) + self.cell / 2.0
    }

    fn visible(&self, extent: f64) -> Range<usize> {
        let end = ((extent - self.margin + self.scroll) / self.cell).ceil() as usize;
        (self.scroll / self.cell) as usize..end.min(self.labels.len())
    }

    /// For each device pixel past the margin, the cell that covers it; `None` in the gaps between cells.
    fn cell_of_each_pixel(&self, surface: &Surface, extent: f64) -> Vec<Option<usize>> {
        let gap = if self.cell >= 8.0 { 1.0 } else { 0.0 };
        (0..surface.device(extent - self.margin))
            .map(|pixel| {
                let offset = (f64::from(pixel) + 0.5) / surface.theme.ratio + self.scroll;
                let index = (offset / self.cell) as usize;
                (index < self.labels.len() && offset % self.cell < self.cell - gap).then_some(index)
            })
            .collect()
    }

    /// The labels to write: as many as fit, making way for the selected one.
    fn labelled(&self, extent: f64, size: f64, selected: Option<usize>) -> impl Iterator<Item = usize> {
        let stride = (size / self.cell).ceil().max(1.0) as usize;
        let centred_in_view = move |&index: &usize| (self.margin..extent).contains(&self.middle(index));
        self.visible(extent).filter(centred_in_view).filter(move |&index| match selected {
            Some(selected) if index.abs_diff(selected) < stride => index == selected,
            _ => index % stride == 0,
        })
    }
}

fn blend(from: RGBColor, to: RGBColor, share: f64) -> [u8; 4] {
    let channel = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share) as u8;
    [channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2), u8::MAX]
}

impl HeatMap {
    pub fn draw(&self, surface: &Surface, values: &[f64], format: &Function) -> Drawn {
        if values.len() != self.rows.labels.len() * self.columns.labels.len() {
            return Err(JsError::new("a heat map needs one value for each row and column"));
        }
        if values.is_empty() {
            return Ok(());
        }
        self.draw_cells(surface, values)?;
        if self.number_size > 0.0 {
            self.draw_numbers(surface, values, format)?;
        }
        let theme = &surface.theme;
        let outlines = self.highlighted.iter().map(|&cell| (cell, surface.stroke(theme.ink, 1.0)));
        for (cell, style) in outlines.chain(self.selected.map(|cell| (cell, surface.stroke(theme.mark, 3.0))))
        {
            let (row, column) = self.position(cell);
            let corner = |step| (self.columns.start(column + step) - 0.5, self.rows.start(row + step) - 0.5);
            surface.rectangle(corner(0), corner(1), style)?;
        }
        self.draw_labels(surface)
    }

    fn position(&self, cell: u32) -> (usize, usize) {
        (cell as usize / self.columns.labels.len(), cell as usize % self.columns.labels.len())
    }

    fn colour(&self, theme: &Theme, value: f64) -> [u8; 4] {
        if value == 0.0 || !value.is_finite() {
            return blend(theme.paper.rgb(), theme.line.rgb(), 0.3);
        }
        let hue = if value > 0.0 { theme.positive } else { theme.negative };
        let full = if self.number_size > 0.0 { FULL_TINT } else { 1.0 };
        blend(theme.paper.rgb(), hue.rgb(), 0.06 + (full - 0.06) * (value.abs() / self.limit).min(1.0))
    }

    /// Paints into one image: 40,000 rectangles would each cost a call into the browser.
    fn draw_cells(&self, surface: &Surface, values: &[f64]) -> Drawn {
        let across = self.columns.cell_of_each_pixel(surface, surface.width);
        let down = self.rows.cell_of_each_pixel(surface, surface.height);
        if across.is_empty() || down.is_empty() {
            return Ok(());
        }
        let paper = blend(surface.theme.paper.rgb(), surface.theme.paper.rgb(), 0.0);
        let mut pixels = Vec::with_capacity(across.len() * down.len());
        for run in down.chunk_by(|a, b| a == b) {
            let row = run[0].and_then(|row| values.chunks(self.columns.labels.len()).nth(row));
            let colours: Vec<_> =
                row.into_iter().flatten().map(|&v| self.colour(&surface.theme, v)).collect();
            let line: Vec<_> =
                across.iter().map(|column| *column.and_then(|c| colours.get(c)).unwrap_or(&paper)).collect();
            run.iter().for_each(|_| pixels.extend_from_slice(&line));
        }
        surface.pixels((self.columns.margin, self.rows.margin), across.len(), &pixels)
    }

    fn draw_numbers(&self, surface: &Surface, values: &[f64], format: &Function) -> Drawn {
        for row in self.rows.visible(surface.height) {
            for column in self.columns.visible(surface.width) {
                let value = values[row * self.columns.labels.len() + column];
                let colour =
                    if value == 0.0 || !value.is_finite() { surface.theme.muted } else { surface.theme.ink };
                let at = (self.columns.middle(column), self.rows.middle(row));
                surface.text(&label(format, value), at, self.number_size, colour, Anchor::Centre)?;
            }
        }
        Ok(())
    }

    fn draw_labels(&self, surface: &Surface) -> Drawn {
        let theme = &surface.theme;
        let size = self.label_size;
        let (left, top) = (self.columns.margin - 2.0, self.rows.margin - 2.0);
        let clear = |to: Point| surface.rectangle((0.0, 0.0), to, theme.paper.rgb().filled());
        let (selected_row, selected_column) = self.selected.map(|cell| self.position(cell)).unzip();
        let ink = |index, selected| if Some(index) == selected { theme.mark } else { theme.ink };

        clear((left, surface.height))?;
        clear((surface.width, top))?;
        for row in self.rows.labelled(surface.height, size, selected_row) {
            let at = (left - 0.3 * size, self.rows.middle(row));
            surface.text(&self.rows.labels[row], at, size, ink(row, selected_row), Anchor::Right)?;
        }
        let (lift, anchor) = if self.upright_labels { (0.3, Anchor::Above) } else { (0.7, Anchor::Centre) };
        for column in self.columns.labelled(surface.width, size, selected_column) {
            let at = (self.columns.middle(column), top - lift * size);
            surface.text(&self.columns.labels[column], at, size, ink(column, selected_column), anchor)?;
        }
        Ok(())
    }
}
