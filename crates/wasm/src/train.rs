//! Training, a step at a time.

use serde::Deserialize;
use tiquira_core::train::{self, Method, Progress, Settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};
use crate::corpus::Corpus;
use crate::space::Space;

#[derive(Deserialize, Tsify)]
pub struct MethodChoice {
    method: Method,
}

#[wasm_bindgen(js_name = defaultSettings)]
pub fn default_settings(choice: Ts<MethodChoice>) -> Result<Ts<Settings>> {
    Ok(to_js(&Settings::new(from_js(choice)?.method)))
}

#[wasm_bindgen(js_name = checkSettings)]
pub fn check_settings(settings: Ts<Settings>) -> Result<()> {
    Ok(from_js(settings)?.validate()?)
}

#[wasm_bindgen]
pub struct Trainer(Box<dyn train::Trainer>);

#[wasm_bindgen]
impl Trainer {
    #[wasm_bindgen(constructor)]
    pub fn new(corpus: Corpus, settings: Ts<Settings>) -> Result<Self> {
        Ok(Self(train::trainer(&corpus.0, &from_js(settings)?)?))
    }

    pub fn step(&mut self, budget: usize) -> Result<Ts<Progress>> {
        Ok(to_js(&self.0.step(budget)?))
    }

    pub fn space(&self) -> Result<Space> {
        Ok(Space(self.0.space()?))
    }
}
