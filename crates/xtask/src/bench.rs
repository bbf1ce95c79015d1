//! Runs tests/bench on the full site.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::fixtures::Fixtures;
use crate::setup::{self, programs};

pub fn run(text8: Option<PathBuf>, may_download: bool, playwright_arguments: &[String]) -> Result<()> {
    let mut fixtures = Fixtures::prepare(text8, may_download)?;
    ensure!(fixtures.sources.text8.is_some(), "the benchmark needs text8. Supply it with --text8 PATH");
    fixtures.add_program(&programs::CHROMIUM)?;
    fixtures.add_full_site()?;
    let mut playwright = setup::node::tool("playwright")?;
    playwright.args(["test", "--config", "tests/bench/playwright.config.ts"]).args(playwright_arguments);
    // These would keep the reference's BLAS from choosing its fastest kernels.
    fixtures.run(playwright.env_remove("OPENBLAS_CORETYPE").env_remove("OPENBLAS_L2_SIZE"))
}
