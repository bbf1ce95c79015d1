//! Assembles the static site: index.html with its files, the service worker, and tiquira.html.

mod bundle;
mod notebooks;
mod output;
mod page;
mod panics;
pub mod wasm;

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;

use self::bundle::Bundler;
pub use self::bundle::course;
pub use self::output::check as check_folder;
use self::page::Site;
use crate::files::{self, Files, SiteFile};
use crate::packs::{self, Pack, Sources};

pub fn build(sources: &Sources, out: &Path) -> Result<()> {
    Builder::new(sources)?.write(out).map(drop)
}

/// Holds what takes long to make, so that a change under www/ costs only the bundling.
pub struct Builder {
    packs: Vec<Pack>,
    pack_files: Files,
    notebooks: Files,
    /// Gzipped, since many hosts would not compress them.
    modules: [Vec<u8>; 3],
    bundler: Bundler,
}

impl Builder {
    pub fn new(sources: &Sources) -> Result<Self> {
        let (packs, pack_files) = packs::build(sources)?;
        wasm::build()?;
        bundle::fonts()?;
        let notebooks = notebooks::build()?;
        let module = |name| files::read(&wasm::generated(&wasm::gzipped(name)));
        let modules = [module("engine")?, module("reader")?, module("charts")?];
        Ok(Self { packs, pack_files, notebooks, modules, bundler: Bundler::start()? })
    }

    /// Returns the release's id.
    pub fn write(&mut self, out: &Path) -> Result<String> {
        output::check(out)?;
        let mut bundled = self.bundler.build()?;
        let mut take = |name| bundled.remove(name).with_context(|| format!("the bundler wrote no {name}"));
        let (boot, worker, reader, service_worker) =
            (take("boot.js")?, take("worker.js")?, take("reader.js")?, take("service-worker.js")?);

        let mut app: Files =
            bundled.into_iter().map(|(name, bytes)| (format!("app/{name}"), bytes)).collect();
        let mut add = |name: &str, ending: &str, bytes: Vec<u8>| {
            let file = SiteFile::named_by_content(&format!("app/{name}"), ending, &bytes);
            app.insert(file.path.clone(), bytes);
            file
        };
        add("boot", "js", boot);
        let worker = add("worker", "bin", files::gzip(&worker));
        let reader = add("reader", "bin", files::gzip(&reader));
        let [engine, reader_engine, charts] = self.modules.clone();
        let (engine, charts) = (add("engine", "bin", engine), add("charts", "bin", charts));
        let reader_engine = add("formats", "bin", reader_engine);
        let (path, bytes) = page::find(&app, "text", "woff2")?;
        let mut site = Site {
            release: String::new(),
            single_file: false,
            worker,
            reader,
            engine,
            reader_engine,
            charts,
            text_font: SiteFile::at(path, bytes),
            app: app.iter().map(|(path, bytes)| SiteFile::at(path, bytes)).collect(),
            packs: self.packs.clone(),
        };
        let template = files::read_text(&files::root().join("www/index.html"))?;
        // The page lists every other file with its digest.
        site.release = files::short_digest(page::hosted(&template, &site, &app)?);

        let mut all = Files::from([
            ("index.html".into(), page::hosted(&template, &site, &app)?.into()),
            ("service-worker.js".into(), [release_for_worker(&site).into(), service_worker].concat()),
            ("tiquira.html".into(), page::single_file(&template, &site, &app, &self.pack_files)?.into()),
        ]);
        all.extend(app);
        all.extend(self.notebooks.clone());
        output::write(out, &all.iter().chain(&self.pack_files).collect())?;

        let size = files::megabytes(all.values().chain(self.pack_files.values()).map(Vec::len).sum());
        let single_size = files::megabytes(all["tiquira.html"].len());
        let titles = site.packs.iter().map(|pack| pack.about.title.as_str()).collect::<Vec<_>>().join(", ");
        println!("Built {} ({size}; tiquira.html {single_size}) with {titles}", out.display());
        Ok(site.release)
    }
}

/// Tells www/engine/offline/service-worker.ts what this release is made of.
fn release_for_worker(site: &Site) -> String {
    let release = json!({
        "id": site.release,
        "first": site.app.iter().chain(site.packs.iter().flat_map(Pack::explorer_files)).collect::<Vec<_>>(),
        "packs": site.packs.iter().flat_map(Pack::paths).collect::<Vec<_>>(),
    });
    format!("const RELEASE={release};\n")
}
