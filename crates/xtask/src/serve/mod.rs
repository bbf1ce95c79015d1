//! A static file server for the loopback interface.

mod reload;
mod watch;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::header::{CACHE_CONTROL, HeaderValue};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::packs::Sources;
use crate::site::Builder;

/// The browser keeps saved work by port, so the same one is used whenever it is free.
const USUAL_PORT: u16 = 8143;

pub fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => {
            bind(port).with_context(|| format!("can't listen on port {port}. Choose another --port"))
        }
        None => bind(USUAL_PORT).or_else(|_| bind(0)).context("can't listen on 127.0.0.1"),
    }
}

/// Builds the site, serves it, and builds it again whenever a source changes.
pub fn until_interrupted(listener: TcpListener, sources: &Sources, out: &Path) -> Result<()> {
    let changes = watch::Changes::watch()?;
    let mut builder = Builder::new(sources)?;
    let (announcer, releases) = tokio::sync::watch::channel(builder.write(out)?);
    println!("Tiquira is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    spawn(listener, out, reload::routes(out, releases));
    changes.rebuild(builder, sources, out, |release| drop(announcer.send(release)));
    Ok(())
}

/// Serves `folder` for as long as xtask runs, and returns its address.
pub fn in_background(folder: &Path) -> Result<String> {
    let listener = listen(Some(0))?;
    let address = format!("http://{}/", listener.local_addr()?);
    spawn(listener, folder, Router::new());
    Ok(address)
}

fn spawn(listener: TcpListener, folder: &Path, routes: Router) {
    let revalidate = SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    let routes = routes.fallback_service(ServeDir::new(folder)).layer(revalidate);
    std::thread::spawn(move || run(listener, routes).expect("the server runs until xtask ends"));
}

fn run(listener: TcpListener, routes: Router) -> Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        Ok(axum::serve(listener, routes).await?)
    })
}
