//! Training, a step at a time.

use serde::Deserialize;
use tiquira_core::train::{self, Method, Progress, Settings};
use tiquira_trace::health::{self, Health};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, from_js, to_js};
use crate::corpus::Corpus;
use crate::space::Space;

#[derive(Deserialize, Tsify)]
pub struct MethodChoice {
    method: Method,
    /// In the text. Without it, the defaults are those of a long one.
    #[tsify(optional)]
    words: Option<usize>,
}

#[wasm_bindgen(js_name = defaultSettings)]
pub fn default_settings(choice: Ts<MethodChoice>) -> Result<Ts<Settings>> {
    let MethodChoice { method, words } = from_js(choice)?;
    Ok(to_js(&Settings::for_text(method, words.unwrap_or(usize::MAX))))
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

#[wasm_bindgen]
pub struct Start(health::Start);

#[wasm_bindgen]
impl Start {
    #[wasm_bindgen(js_name = appliesTo)]
    pub fn applies_to(settings: Ts<Settings>) -> Result<bool> {
        Ok(from_js(settings)?.method.descends())
    }

    #[wasm_bindgen(constructor)]
    pub fn new(space: &Space) -> Self {
        Self(health::Start::new(&space.0))
    }

    pub fn health(&self, trained: &Space) -> Ts<Health> {
        to_js(&self.0.health(&trained.0))
    }
}
