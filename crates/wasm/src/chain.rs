//! The counting chain of a small corpus. Each call names its corpus, so the page has nothing to free.

use std::cell::RefCell;

use serde::Deserialize;
use tiquira_trace::counting::{
    CellTrace, Chain, Comparison, Matrix, Outline, PairMeasure, Plane, RebuiltCell, RowTrace, Spectrum,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};

#[derive(PartialEq, Deserialize, Tsify)]
pub struct ChainInput {
    text: String,
    window: u32,
    k: u32,
}

thread_local! {
    /// A screen asks several things of one corpus, and they share its SVDs.
    static LATEST: RefCell<Option<(ChainInput, Chain)>> = const { RefCell::new(None) };
}

fn with_chain<T>(input: Ts<ChainInput>, ask: impl FnOnce(&Chain) -> tiquira_core::Result<T>) -> Result<T> {
    let input = from_js(input)?;
    let chain = match LATEST.take() {
        Some((latest, chain)) if latest == input => chain,
        _ => Chain::new(&input.text, input.window, input.k)?,
    };
    let answer = ask(&chain);
    LATEST.set(Some((input, chain)));
    Ok(answer?)
}

#[wasm_bindgen(js_name = chainOutline)]
pub fn outline(input: Ts<ChainInput>) -> Result<Ts<Outline>> {
    with_chain(input, |chain| Ok(to_js(&chain.outline())))
}

/// Row by row.
#[wasm_bindgen(js_name = chainMatrix)]
pub fn matrix(input: Ts<ChainInput>, matrix: Ts<Matrix>) -> Result<Vec<f32>> {
    let matrix = from_js(matrix)?;
    with_chain(input, |chain| Ok(chain.matrix(matrix).iter().copied().collect()))
}

#[wasm_bindgen(js_name = chainCell)]
pub fn cell(input: Ts<ChainInput>, word: &str, context: &str) -> Result<Ts<CellTrace>> {
    with_chain(input, |chain| Ok(to_js(&chain.cell(word, context)?)))
}

#[wasm_bindgen(js_name = chainRebuiltCell)]
pub fn rebuilt_cell(input: Ts<ChainInput>, word: &str, context: &str) -> Result<Ts<RebuiltCell>> {
    with_chain(input, |chain| Ok(to_js(&chain.rebuilt_cell(word, context)?)))
}

#[wasm_bindgen(js_name = chainRow)]
pub fn row(input: Ts<ChainInput>, word: &str) -> Result<Ts<RowTrace>> {
    with_chain(input, |chain| Ok(to_js(&chain.row(word)?)))
}

#[wasm_bindgen(js_name = chainSpectrum)]
pub fn spectrum(input: Ts<ChainInput>) -> Result<Ts<Spectrum>> {
    with_chain(input, |chain| Ok(to_js(&chain.spectrum())))
}

#[wasm_bindgen(js_name = chainCompare)]
pub fn compare(input: Ts<ChainInput>, a: &str, b: &str) -> Result<Ts<Comparison>> {
    with_chain(input, |chain| Ok(to_js(&chain.compare(a, b)?)))
}

#[wasm_bindgen(js_name = chainByLikeness)]
pub fn by_likeness(input: Ts<ChainInput>, word: &str) -> Result<Vec<String>> {
    with_chain(input, |chain| chain.by_likeness(word))
}

/// Aligned with an earlier map's words and points, where there are any.
#[wasm_bindgen(js_name = chainPlane)]
pub fn plane(input: Ts<ChainInput>, weighted: bool, words: Vec<String>, points: &[f32]) -> Result<Ts<Plane>> {
    with_chain(input, |chain| {
        let mut plane = chain.plane(weighted);
        plane.align_with(&words, points);
        Ok(to_js(&plane))
    })
}

/// The cosine of any two vectors of one length, with its operands.
#[wasm_bindgen(js_name = measurePair)]
pub fn measure_pair(a: Vec<f32>, b: Vec<f32>) -> Ts<PairMeasure> {
    to_js(&PairMeasure::of([a, b]))
}
