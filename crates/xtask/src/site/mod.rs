//! Assembles the static site: index.html with its files, the service worker, and tiquira.html.

mod bundle;
mod output;
mod page;
pub mod wasm;

use std::path::Path;

use anyhow::Result;
use serde_json::json;

use self::page::Site;
use crate::files::{self, Files};
use crate::packs::{self, Pack, Sources};

pub fn build(sources: &Sources, out: &Path) -> Result<()> {
    output::check(out)?;
    let (packs, pack_files) = packs::build(sources)?;
    wasm::build()?;
    let modules = bundle::app_modules()?;
    let template = files::read_text(&files::root().join("www/index.html"))?;

    let mut app = modules.scripts.clone();
    let mut add = |name: &str, extension: &str, bytes: Vec<u8>| {
        let path = format!("app/{name}-{}.{extension}", files::short_digest(&bytes));
        app.insert(path.clone(), bytes);
        path
    };
    let stylesheet = add("main", "css", modules.style.clone().into());
    let mut site = Site {
        release: String::new(),
        single_file: false,
        worker: add("worker", "js", bundle::script("www/engine/worker.ts")?.into()),
        engine: add("engine", "wasm", files::read(&wasm::generated("engine_bg.wasm"))?),
        light_engine: add("light-engine", "wasm", wasm::light_engine()?),
        charts: add("charts", "wasm", files::read(&wasm::generated("charts_bg.wasm"))?),
        packs,
    };
    // Every other file is named by its content, so the page and these names identify the release.
    let paths: Vec<_> = app.keys().collect();
    site.release =
        files::short_digest(format!("{}{paths:?}", page::hosted(&template, &site, &modules, &stylesheet)?));

    let index = page::hosted(&template, &site, &modules, &stylesheet)?;
    let service_worker = service_worker(&site, &app)?;
    let titles = site.packs.iter().map(|pack| pack.about.title.as_str()).collect::<Vec<_>>().join(", ");
    let mut all = app;
    all.extend(pack_files);
    let single_file = single_file(&template, site, &modules.style, &all)?;
    let single_size = files::megabytes(single_file.len());
    all.insert("index.html".into(), index.into());
    all.insert("service-worker.js".into(), service_worker.into());
    all.insert("tiquira.html".into(), single_file.into());

    output::write(out, &all)?;
    let size = files::megabytes(all.values().map(Vec::len).sum());
    println!("Built {} ({size}; tiquira.html {single_size}) with {titles}", out.display());
    Ok(())
}

/// www/offline/service-worker.ts, told what this release is made of.
fn service_worker(site: &Site, app: &Files) -> Result<String> {
    let paths = |parts: fn(&Pack) -> Vec<&str>| site.packs.iter().flat_map(parts).collect::<Vec<_>>();
    let release = json!({
        "id": site.release,
        "app": app.keys().collect::<Vec<_>>(),
        "packs": paths(Pack::paths),
        "firstPacks": paths(Pack::explorer_paths),
    });
    Ok(format!("const RELEASE={release};\n{}", bundle::script("www/offline/service-worker.ts")?))
}

fn single_file(template: &str, site: Site, style: &str, all: &Files) -> Result<String> {
    let packs = site.packs.into_iter().map(Pack::abridged).collect();
    // With everything in one file, a light engine would only add to it.
    let site = Site { single_file: true, light_engine: site.engine.clone(), packs, ..site };
    let programs =
        [&site.worker, &site.engine, &site.charts].map(|path| (path.as_str(), files::gzip(&all[path])));
    let packs = site.packs.iter().flat_map(Pack::paths).map(|path| (path, all[path].clone()));
    let data: Vec<_> = programs.into_iter().chain(packs).collect();
    page::single_file(template, &site, style, &bundle::app_script()?, &data)
}
