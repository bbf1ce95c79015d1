//! Values and errors crossing between Rust and JavaScript.

use js_sys::Reflect;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Failure>;

/// Thrown as an `Error` whose `detail` lets the page say the same in the reader's language.
pub struct Failure(js_sys::Error);

impl Failure {
    fn new(message: &str, detail: &impl Serialize) -> Self {
        let error = js_sys::Error::new(message);
        let detail = serde_wasm_bindgen::to_value(detail).unwrap_or_default();
        Reflect::set(&error, &"detail".into(), &detail).expect("a new error takes properties");
        Self(error)
    }
}

impl From<tiquira_core::Error> for Failure {
    fn from(error: tiquira_core::Error) -> Self {
        Self::new(&error.to_string(), &error)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.into()
    }
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::from_rust(value).expect("the core's types are plain data")
}

pub fn list_to_js<T: Tsify + Serialize>(values: &[T]) -> Vec<Ts<T>> {
    values.iter().map(to_js).collect()
}

/// A bad value is an error that names its option.
pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T> {
    #[derive(Serialize)]
    #[serde(tag = "kind", rename = "badOption")]
    struct BadOption {
        name: String,
    }
    serde_path_to_error::deserialize(serde_wasm_bindgen::Deserializer::from(value.js_value())).map_err(
        |error| {
            let (name, cause) = (error.path().to_string(), error.inner().to_string());
            Failure::new(&format!("{name}: {}", cause.trim_start_matches("Error: ")), &BadOption { name })
        },
    )
}
