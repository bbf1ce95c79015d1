//! Fills www/index.html in, as the hosted page and as the single file.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

use super::bundle::Modules;
use crate::packs::Pack;

pub const SITE_TAG: &str = r#"<script type="application/json" id="site">"#;

/// A page opened from a file may load neither modules nor packs.
const FORWARD_TO_SINGLE_FILE: &str = "<script>if(location.protocol==='file:')location.replace('tiquira.html'+location.search+location.hash)</script>";

/// What the page knows about its build. www/engine/site.ts reads it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub release: String,
    pub single_file: bool,
    pub worker: String,
    pub engine: String,
    pub light_engine: String,
    pub charts: String,
    pub packs: Vec<Pack>,
}

pub fn hosted(template: &str, site: &Site, modules: &Modules, stylesheet: &str) -> Result<String> {
    let preload = |path| format!(r#"<link rel="modulepreload" href="{path}">"#);
    let preloads: String = modules.eager.iter().map(preload).collect();
    let head = format!(r#"{FORWARD_TO_SINGLE_FILE}<link rel="stylesheet" href="{stylesheet}">{preloads}"#);
    fill(template, &head, site, &format!(r#"<script type="module" src="{}"></script>"#, modules.entry))
}

pub fn single_file(
    template: &str,
    site: &Site,
    style: &str,
    script: &str,
    data: &[(&str, Vec<u8>)],
) -> Result<String> {
    let mut body = String::new();
    for (path, bytes) in data {
        body += &format!(r#"<script type="application/octet-stream" data-path="{path}">"#);
        BASE64_STANDARD.encode_string(bytes, &mut body);
        body += "</script>\n";
    }
    // esbuild escapes `</script`. After `<!--`, a `<script` in a string would still hide the closing tag.
    body += &format!("<script>{}</script>", script.replace("<!--", r"\x3C!--"));
    fill(template, &format!("<style>{style}</style>"), site, &body)
}

fn fill(template: &str, head: &str, site: &Site, body: &str) -> Result<String> {
    let json = serde_json::to_string(site)?.replace('<', r"\u003c");
    let (start, rest) = template.split_once("<!-- head -->").context("www/index.html lacks <!-- head -->")?;
    let (middle, end) = rest.split_once("<!-- script -->").context("www/index.html lacks <!-- script -->")?;
    Ok([start, head, SITE_TAG, &json, "</script>", middle, body, end].concat())
}
