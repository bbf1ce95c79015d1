//! Fills www/index.html in, as the hosted page and as the single file.

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::files::{Files, SiteFile};
use crate::packs::Pack;

pub const SITE_TAG: &str = r#"<script type="application/json" id="site">"#;

/// What the page knows about its build. www/engine/site.ts reads it.
#[derive(Serialize, Clone)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    pub release: String,
    pub single_file: bool,
    pub worker: SiteFile,
    pub reader: SiteFile,
    pub engine: SiteFile,
    pub reader_engine: SiteFile,
    pub charts: SiteFile,
    pub text_font: SiteFile,
    pub app: Vec<SiteFile>,
    pub packs: Vec<Pack>,
}

/// The path and bytes of `app/NAME-DIGEST.ENDING`.
pub fn find<'a>(app: &'a Files, name: &str, ending: &str) -> Result<(&'a str, &'a [u8])> {
    let is_it = |path: &str| path.starts_with(&format!("app/{name}-")) && path.ends_with(ending);
    let (path, bytes) =
        app.iter().find(|(path, _)| is_it(path)).with_context(|| format!("no {name}.{ending}"))?;
    Ok((path, bytes))
}

/// It has no script or style of its own, which a strict Content-Security-Policy would refuse.
pub fn hosted(template: &str, site: &Site, app: &Files) -> Result<String> {
    let checked = |ending| -> Result<String> {
        let (path, bytes) = find(app, "main", ending)?;
        Ok(format!(r#""{path}" integrity="sha256-{}""#, BASE64_STANDARD.encode(Sha256::digest(bytes))))
    };
    let mut head = format!(r#"<link rel="stylesheet" href={}>"#, checked("css")?);
    // From a disk, where it must run to forward the page, a script can't be checked.
    head += &format!(r#"<script defer src="{}"></script>"#, find(app, "boot", "js")?.0);
    head += &format!("<script defer src={}></script>", checked("js")?);
    for font in ["text", "heading"] {
        head +=
            &format!(r#"<link rel="preload" as="font" crossorigin href="{}">"#, find(app, font, "woff2")?.0);
    }
    fill(template, &head, site, "")
}

pub fn single_file(template: &str, site: &Site, app: &Files, packs: &Files) -> Result<String> {
    let abridged = site.packs.iter().cloned().map(Pack::abridged).collect();
    let site = Site { single_file: true, app: Vec::new(), packs: abridged, ..site.clone() };
    let programs =
        [&site.worker, &site.reader, &site.engine, &site.reader_engine, &site.charts, &site.text_font];
    let programs = programs.map(|file| (file.path.as_str(), &app[&file.path]));
    let mut body = String::new();
    for (path, bytes) in
        site.packs.iter().flat_map(Pack::paths).map(|path| (path, &packs[path])).chain(programs)
    {
        body += &format!(r#"<script type="application/octet-stream" data-path="{path}">"#);
        BASE64_STANDARD.encode_string(bytes, &mut body);
        body += "</script>\n";
    }

    // The main script goes last, and finds that every chunk has already arrived.
    let (boot, main) = (find(app, "boot", "js")?.0, find(app, "main", "js")?.0);
    let chunks =
        app.keys().map(String::as_str).filter(|path| path.ends_with(".js") && ![boot, main].contains(path));
    for path in [boot].into_iter().chain(chunks).chain([main]) {
        // Either of these, even in a string, would move the end of the element.
        let script =
            str::from_utf8(&app[path])?.replace("<!--", r"\x3C!--").replace("</script", r"\x3C/script");
        body += &format!("<script>{script}</script>\n");
    }

    let mut style = str::from_utf8(find(app, "main", "css")?.1)?.to_owned();
    for (path, font) in app.iter().filter(|(path, _)| path.ends_with(".woff2")) {
        let data = format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font));
        style = style.replace(&path.replacen("app/", "./", 1), &data);
    }
    fill(template, &format!("<style>{style}</style>"), &site, &body)
}

fn fill(template: &str, head: &str, site: &Site, body: &str) -> Result<String> {
    let json = serde_json::to_string(site)?.replace('<', r"\u003c");
    let (start, rest) = template.split_once("<!-- head -->").context("www/index.html lacks <!-- head -->")?;
    let (middle, end) = rest.split_once("<!-- script -->").context("www/index.html lacks <!-- script -->")?;
    Ok([start, head, SITE_TAG, &json, "</script>", middle, body, end].concat())
}
