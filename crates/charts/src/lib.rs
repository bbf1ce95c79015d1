//! Charts on a canvas. The page supplies the numbers, the colours and the number formats.

mod axis;
mod heat_map;
mod plot;
mod surface;

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::heat_map::HeatMap;
use crate::plot::Plot;
use crate::surface::{Surface, Theme};

/// Draws lines, bars and dots on two axes. The functions turn a tick's value into its label.
#[wasm_bindgen(js_name = drawPlot)]
pub fn draw_plot(
    canvas: HtmlCanvasElement,
    theme: Ts<Theme>,
    plot: Ts<Plot>,
    format_x: &Function,
    format_y: &Function,
) -> Result<(), JsError> {
    plot.to_rust()?.draw(&Surface::new(canvas, theme.to_rust()?)?, format_x, format_y)
}

/// Draws the visible part of a matrix whose `values` are given row by row.
#[wasm_bindgen(js_name = drawHeatMap)]
pub fn draw_heat_map(
    canvas: HtmlCanvasElement,
    theme: Ts<Theme>,
    map: Ts<HeatMap>,
    values: &[f64],
    format: &Function,
) -> Result<(), JsError> {
    map.to_rust()?.draw(&Surface::new(canvas, theme.to_rust()?)?, values, format)
}
