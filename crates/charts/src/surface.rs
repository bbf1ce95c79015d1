//! A plotters canvas addressed in CSS pixels: plotters-canvas itself knows nothing of the pixel ratio.

use js_sys::Function;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters_canvas::CanvasBackend;
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub type Drawn = Result<(), JsError>;
pub type Point = (f64, f64);

/// 0xRRGGBB.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Colour(u32);

impl Colour {
    pub fn rgb(self) -> RGBColor {
        let [_, red, green, blue] = self.0.to_be_bytes();
        RGBColor(red, green, blue)
    }
}

#[derive(Deserialize, Tsify)]
pub struct Theme {
    pub ratio: f64,
    pub font: String,
    /// The text size in CSS pixels, which is also the unit of all spacing.
    pub em: f64,
    pub paper: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub line: Colour,
    pub mark: Colour,
    pub positive: Colour,
    pub negative: Colour,
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Left,
    Centre,
    Right,
    /// Reads upwards, starting at the point.
    Above,
    /// Reads upwards, ending at the point.
    Below,
}

pub struct Surface {
    pub theme: Theme,
    pub width: f64,
    pub height: f64,
    area: DrawingArea<CanvasBackend, Shift>,
    context: CanvasRenderingContext2d,
}

fn refused<E>(_: E) -> JsError {
    JsError::new("the browser refused to draw on the canvas")
}

pub fn label(format: &Function, value: f64) -> String {
    format.call1(&JsValue::NULL, &value.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

impl Surface {
    pub fn new(canvas: HtmlCanvasElement, theme: Theme) -> Result<Self, JsError> {
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d").map_err(refused)?.ok_or_else(|| refused(()))?.unchecked_into();
        context.set_line_join("round");
        let width = f64::from(canvas.width()) / theme.ratio;
        let height = f64::from(canvas.height()) / theme.ratio;
        let area = CanvasBackend::with_canvas_object(canvas).ok_or_else(|| refused(()))?.into_drawing_area();
        area.fill(&theme.paper.rgb()).map_err(refused)?;
        Ok(Self { theme, width, height, area, context })
    }

    pub fn device(&self, length: f64) -> i32 {
        (length * self.theme.ratio).round() as i32
    }

    fn at(&self, (x, y): Point) -> (i32, i32) {
        (self.device(x), self.device(y))
    }

    pub fn stroke(&self, colour: Colour, width: f64) -> ShapeStyle {
        colour.rgb().stroke_width(self.device(width).max(1) as u32)
    }

    pub fn path(&self, points: &[Point], style: ShapeStyle) -> Drawn {
        let points: Vec<_> = points.iter().map(|&point| self.at(point)).collect();
        self.area.draw(&PathElement::new(points, style)).map_err(refused)
    }

    pub fn dashed(&self, points: &[Point], style: ShapeStyle) -> Drawn {
        let dash = js_sys::Array::of1(&self.device(self.theme.em * 0.35).into());
        self.context.set_line_dash(&dash).map_err(refused)?;
        self.path(points, style)?;
        self.context.set_line_dash(&js_sys::Array::new()).map_err(refused)
    }

    pub fn rectangle(&self, from: Point, to: Point, style: ShapeStyle) -> Drawn {
        self.area.draw(&Rectangle::new([self.at(from), self.at(to)], style)).map_err(refused)
    }

    pub fn circle(&self, centre: Point, radius: f64, style: ShapeStyle) -> Drawn {
        self.area.draw(&Circle::new(self.at(centre), self.device(radius), style)).map_err(refused)
    }

    pub fn text(&self, text: &str, at: Point, size: f64, colour: Colour, anchor: Anchor) -> Drawn {
        let (side, turn) = match anchor {
            Anchor::Left => (HPos::Left, FontTransform::None),
            Anchor::Centre => (HPos::Center, FontTransform::None),
            Anchor::Right => (HPos::Right, FontTransform::None),
            Anchor::Above => (HPos::Left, FontTransform::Rotate270),
            Anchor::Below => (HPos::Right, FontTransform::Rotate270),
        };
        let font =
            FontDesc::new(FontFamily::Name(&self.theme.font), size * self.theme.ratio, FontStyle::Normal);
        let style = font.transform(turn).color(&colour.rgb()).pos(Pos::new(side, VPos::Center));
        self.area.draw_text(text, &style, self.at(at)).map_err(refused)
    }

    /// The width at the theme's size. Plotters would measure in the DOM, forcing a layout for each label.
    pub fn measure(&self, text: &str) -> f64 {
        self.context.set_font(&format!("{}px {}", self.theme.em, self.theme.font));
        self.context.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    pub fn widest(&self, texts: &[String]) -> f64 {
        texts.iter().map(|text| self.measure(text)).fold(0.0, f64::max)
    }

    /// Copies RGBA device pixels, `width` to a row, in one call.
    pub fn pixels(&self, corner: Point, width: usize, pixels: &[[u8; 4]]) -> Drawn {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)
            .map_err(refused)?;
        let (x, y) = self.at(corner);
        self.context.put_image_data(&image, x.into(), y.into()).map_err(refused)
    }
}
