//! Sets up, builds, serves, tests and benchmarks Tiquira.

mod assets;
mod bench;
mod cache;
mod check;
mod download;
mod files;
mod fixtures;
mod packs;
mod serve;
mod setup;
mod shell;
mod site;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use argh::FromArgs;

use crate::packs::Sources;

/// Sets up, builds, serves, tests and benchmarks Tiquira.
#[derive(FromArgs)]
struct Arguments {
    #[argh(subcommand)]
    task: Task,
}

#[derive(FromArgs)]
#[argh(subcommand)]
enum Task {
    Serve(Serve),
    Build(Build),
    Test(Test),
    Bench(Bench),
    Assets(Assets),
}

/// Declares a command that builds the site. argh can't flatten one struct of options into another.
macro_rules! site_command {
    (#[$about:meta] $command:ident $name:literal { $($own_options:tt)* }) => {
        #[derive(FromArgs)]
        #[$about]
        #[argh(subcommand, name = $name)]
        struct $command {
            /// a file, archive or folder that holds glove.6B.50d.txt
            #[argh(option, arg_name = "path")]
            glove: Option<PathBuf>,
            /// a file, archive or folder that holds text8
            #[argh(option, arg_name = "path")]
            text8: Option<PathBuf>,
            /// the wheel of spaCy's pt_core_news_md 3.8.0, or a folder that holds the model
            #[argh(option, arg_name = "path")]
            portuguese: Option<PathBuf>,
            /// download nothing; earlier downloads are still used
            #[argh(switch)]
            no_download: bool,
            /// the folder for the site (default: dist)
            #[argh(option, arg_name = "folder", default = "files::root().join(\"dist\")")]
            out: PathBuf,
            $($own_options)*
        }

        impl $command {
            fn sources(&self) -> Result<Sources> {
                site::check_folder(&self.out)?;
                let [glove, text8, portuguese] = [&self.glove, &self.text8, &self.portuguese].map(Clone::clone);
                Sources::gather(&Sources { glove, text8, portuguese }, !self.no_download)
            }
        }
    };
}

site_command! {
    /// Builds the site, serves it on 127.0.0.1, and rebuilds it when a file changes.
    Serve "serve" {
        /// the port (default: 8143, or a free one when that is taken)
        #[argh(option)]
        port: Option<u16>,
    }
}

site_command! {
    /// Writes the static site.
    Build "build" {
        /// fail, and write nothing, rather than build without GloVe, text8 or the Portuguese vectors
        #[argh(switch)]
        require_packs: bool,
        /// a course for the site to open on: its Markdown file, its zip or its folder
        #[argh(option, arg_name = "path")]
        course: Option<PathBuf>,
    }
}

/// Checks format, lint and types, then runs the Rust and browser tests.
#[derive(FromArgs)]
#[argh(subcommand, name = "test")]
struct Test {
    /// only these of: rustfmt clippy biome tsc ruff mypy rust browser
    #[argh(positional, arg_name = "stage")]
    stages: Vec<String>,
    /// only the browser specs whose path holds this text; may be repeated
    #[argh(option, arg_name = "text")]
    spec: Vec<String>,
}

/// Times the page in Chromium beside gensim and scikit-learn.
#[derive(FromArgs)]
#[argh(subcommand, name = "bench")]
struct Bench {
    /// a file, archive or folder that holds text8 (default: TIQUIRA_TEXT8, or the download)
    #[argh(option, arg_name = "path")]
    text8: Option<PathBuf>,
    /// don't download text8
    #[argh(switch)]
    no_download: bool,
    /// arguments for Playwright; put `--` before any that starts with a dash
    #[argh(positional, greedy)]
    playwright: Vec<String>,
}

/// Rebuilds an embedded pack in assets/ from its source.
#[derive(FromArgs)]
#[argh(subcommand, name = "assets")]
struct Assets {
    /// starter, machado, wikipedia, questions-en, questions-pt or wordsim
    #[argh(positional)]
    name: String,
    /// for machado: the nltk_data folder (default: NLTK_DATA)
    #[argh(option, arg_name = "folder")]
    nltk_data: Option<PathBuf>,
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Serve(options) => {
            let listener = serve::listen(options.port)?;
            serve::until_interrupted(listener, &options.sources()?, &options.out)
        }
        Task::Build(options) => {
            let course = |site| options.course.iter().try_for_each(|path| site::course(path, site));
            course(None)?;
            let sources = options.sources()?;
            if options.require_packs {
                sources.require_all()?;
            }
            site::build(&sources, &options.out)?;
            course(Some(&options.out))
        }
        Task::Test(options) => check::run(&options.stages, &options.spec),
        Task::Bench(options) => bench::run(options.text8, !options.no_download, &options.playwright),
        Task::Assets(options) => assets::rebuild(&options.name, options.nltk_data),
    }
}

fn main() -> ExitCode {
    match run(argh::from_env::<Arguments>().task) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
