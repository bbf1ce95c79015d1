//! Compiles the WebAssembly modules into www/generated.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use super::panics;
use crate::setup::rust::WASM;
use crate::{cache, files, setup, shell};

struct Module {
    name: &'static str,
    package: &'static str,
    /// The JavaScript that calls it.
    bindings: &'static str,
    /// It lacks the exports whose names start so, and whatever only they need.
    without: &'static [&'static str],
    optimisation: &'static [&'static str],
}

/// The hot loops run faster with constant offsets folded into their loads, and left in small functions.
const ENGINE: Module = Module {
    name: "engine",
    package: "tiquira-wasm",
    bindings: "engine",
    without: &["vectorreader_", "openedfile_", "fileFormat", "tableHead", "tableColumn"],
    optimisation: &["-O3", "--converge", "--low-memory-unused", "--one-caller-inline-max-function-size=40"],
};

const MODULES: [Module; 3] = [
    ENGINE,
    // For the worker that reads the user's files, and then holds the vectors that were in them.
    Module {
        name: "reader",
        without: &[
            "corpus_",
            "counts_",
            "documentcolumns_",
            "trainer_",
            "schedule_",
            "shard_",
            "chain",
            "sentenceExamples",
            "runWord2Vec",
            "word2vecrun_",
        ],
        ..ENGINE
    },
    Module {
        name: "charts",
        package: "tiquira-charts",
        bindings: "charts",
        without: &[],
        optimisation: &["-Oz"],
    },
];

/// What rustc emits. Never relaxed SIMD, whose results differ between devices.
const FEATURES: [&str; 7] = [
    "--enable-simd",
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Cargo's arguments for their crates.
pub fn cargo_selection() -> impl Iterator<Item = &'static str> {
    MODULES.iter().flat_map(|module| ["--package", module.package]).chain(["--target", WASM])
}

pub fn generated(file: &str) -> PathBuf {
    files::root().join("www/generated").join(file)
}

pub fn build() -> Result<()> {
    setup::node::packages()?;
    setup::rust::wasm_target()?;
    let mut cargo = shell::cargo();
    cargo.args(["build", "--release", "--target-dir"]).arg(files::target()).args(cargo_selection());
    // Either would replace the flags in .cargo/config.toml, and so turn SIMD off.
    shell::run(cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS"))?;
    std::thread::scope(|scope| {
        let jobs = MODULES.each_ref().map(|module| scope.spawn(|| module.publish()));
        jobs.into_iter().try_for_each(|job| job.join().expect("binding doesn't panic"))
    })
}

/// The name of a module's file in www/generated.
pub fn gzipped(module: &str) -> String {
    format!("{module}.wasm.gz")
}

impl Module {
    fn publish(&self) -> Result<()> {
        let Self { name, package, bindings, .. } = self;
        let compiled = files::target().join(WASM).join(format!("release/{}.wasm", package.replace('-', "_")));
        let tools = files::sha256(files::read(&files::root().join("package-lock.json"))?);
        let key = format!(
            "{} {tools} {}",
            files::sha256(files::read(&compiled)?),
            files::sha256(concat!(include_str!("wasm.rs"), include_str!("panics.rs")))
        );
        let folder = cache::folder(name, &key, |folder| self.bind_and_optimise(&compiled, folder))?;
        let scripts = [format!("{name}.js"), format!("{name}.d.ts")].into_iter().filter(|_| name == bindings);
        for file in scripts.chain([gzipped(name)]) {
            files::write(&generated(&file), files::read(&folder.join(&file))?)?;
        }
        Ok(())
    }

    fn bind_and_optimise(&self, compiled: &Path, folder: &Path) -> Result<()> {
        eprintln!("Optimising the {} module", self.name);
        let mut bindgen = Bindgen::new();
        bindgen.input_path(compiled).out_name(self.bindings).web(true)?.typescript(true);
        let mut output =
            bindgen.omit_default_module_path(true).remove_name_section(true).generate_output()?;
        panics::silence(output.wasm_mut());
        let exports = &mut output.wasm_mut().exports;
        let unwanted =
            exports.iter().filter(|export| self.without.iter().any(|start| export.name.starts_with(start)));
        for export in unwanted.map(|export| export.id()).collect::<Vec<_>>() {
            exports.delete(export);
        }
        output.emit(folder)?;
        let module = folder.join(format!("{}_bg.wasm", self.bindings));
        let mut optimiser = setup::node::tool("wasm-opt")?;
        shell::run(optimiser.args(self.optimisation).args(FEATURES).arg(&module).arg("-o").arg(&module))?;
        // Zopfli takes some seconds, once, and saves every student a twentieth of the download.
        let options = zopfli::Options {
            iteration_count: NonZero::new(3).expect("it is not zero"),
            maximum_block_splits: 100,
            ..Default::default()
        };
        let (plain, mut packed) = (files::read(&module)?, Vec::new());
        zopfli::compress(options, zopfli::Format::Gzip, &plain[..], &mut packed)?;
        files::write(&folder.join(gzipped(self.name)), packed)
    }
}
