//! PCA and t-SNE maps.

use tiquira_core::map::{self, MapSettings, WordMap};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};
use crate::space::Space;

#[wasm_bindgen]
pub struct Mapper(map::Mapper);

#[wasm_bindgen]
impl Space {
    pub fn mapper(&self, words: Vec<String>, settings: Ts<MapSettings>) -> Result<Mapper> {
        Ok(Mapper(map::Mapper::of_words(&self.0, &words, from_js(settings)?)?))
    }
}

#[wasm_bindgen]
impl Mapper {
    /// Runs up to `iterations` more, and returns the map as it then stands.
    pub fn step(&mut self, iterations: usize) -> Ts<WordMap> {
        self.0.step(iterations);
        to_js(&self.0.map())
    }
}
