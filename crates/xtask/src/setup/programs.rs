//! The browsers and the server that the tests drive.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell;

pub struct Program {
    name: &'static str,
    /// Names its file, both to xtask and to the tests.
    pub variable: &'static str,
    debian_packages: &'static [&'static str],
    /// Commands on PATH, then the usual places on macOS and Windows.
    programs: &'static [&'static str],
}

pub const CHROMIUM: Program = Program {
    name: "Chromium or Chrome",
    variable: "TIQUIRA_CHROMIUM",
    debian_packages: &["chromium", "fonts-dejavu-core"],
    programs: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
    ],
};

pub const FIREFOX: Program = Program {
    name: "Firefox",
    variable: "TIQUIRA_FIREFOX",
    debian_packages: &["firefox-esr"],
    programs: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
};

/// With these the tests check Safari's engine and a real host. They run on Linux only.
pub const ON_LINUX: [Program; 3] = [
    Program {
        name: "WebKit's driver",
        variable: "TIQUIRA_WEBKIT",
        debian_packages: &["webkit2gtk-driver"],
        programs: &["WebKitWebDriver"],
    },
    Program {
        name: "xvfb-run",
        variable: "TIQUIRA_XVFB",
        debian_packages: &["xvfb", "xauth"],
        programs: &["xvfb-run"],
    },
    Program {
        name: "nginx",
        variable: "TIQUIRA_NGINX",
        debian_packages: &["nginx-light"],
        programs: &["nginx", "/usr/sbin/nginx"],
    },
];

impl Program {
    pub fn path(&self) -> Result<PathBuf> {
        let Self { name, variable, debian_packages, .. } = self;
        let debian_package = debian_packages.join(" ");
        if let Some(chosen) = std::env::var_os(variable) {
            return which::which(&chosen).with_context(|| format!("{variable} is {}", chosen.display()));
        }
        if self.find().is_none() && can_use_apt() {
            eprintln!("Installing {debian_package}");
            apt(&["update"])?;
            apt(&[&["install", "--no-install-recommends"], *debian_packages].concat())?;
        }
        self.find().with_context(|| {
            format!(
                "{name} is missing. Install it (Debian: {debian_package}), or set {variable} to its program"
            )
        })
    }

    fn find(&self) -> Option<PathBuf> {
        self.programs.iter().find_map(|program| which::which(program).ok())
    }
}

fn can_use_apt() -> bool {
    which::which("apt-get").is_ok() && shell::probe(shell::command("id").arg("-u")).as_deref() == Some("0")
}

fn apt(arguments: &[&str]) -> Result<()> {
    let mut apt = shell::command("apt-get");
    shell::output(apt.args(arguments).args(["-y", "-qq"]).env("DEBIAN_FRONTEND", "noninteractive")).map(drop)
}
