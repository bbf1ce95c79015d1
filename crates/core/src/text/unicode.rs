//! Unicode's two spellings of an accented letter, as one character (NFC) or as a letter and a mark (NFD), and
//! the words and sentences of scripts that don't mark them as Latin does.
//!
//! In the page these are JavaScript's own, whose tables would otherwise be megabytes of the download.

#[cfg(target_arch = "wasm32")]
mod forms {
    #[wasm_bindgen::prelude::wasm_bindgen(raw_module = "../engine/segment.ts")]
    extern "C" {
        pub fn segmented(line: &str) -> String;
    }

    pub fn nfc(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFC").into()
    }

    pub fn nfd(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFD").into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod forms {
    use unicode_normalization::UnicodeNormalization;

    /// The commands read only Latin text.
    pub fn segmented(line: &str) -> String {
        line.into()
    }

    pub fn nfc(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn nfd(text: &str) -> String {
        text.nfd().collect()
    }
}

pub use forms::{nfd, segmented};

/// Below this code point, every string is already in NFC.
const FIRST_COMBINING_MARK: char = '\u{300}';

pub fn nfc(text: String) -> String {
    if text.chars().all(|letter| letter < FIRST_COMBINING_MARK) { text } else { forms::nfc(&text) }
}
