//! A static file server for the loopback interface.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::header::{CACHE_CONTROL, HeaderValue};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeader;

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

pub fn until_interrupted(listener: TcpListener, folder: &Path) -> Result<()> {
    println!("Tiquira is at http://{}/ (Ctrl+C stops it)", listener.local_addr()?);
    run(listener, folder)
}

/// Serves `folder` for as long as xtask runs, and returns its address.
pub fn in_background(folder: &Path) -> Result<String> {
    let listener = listen(Some(0))?;
    let address = format!("http://{}/", listener.local_addr()?);
    let folder = folder.to_owned();
    std::thread::spawn(move || run(listener, &folder).expect("the server runs until xtask ends"));
    Ok(address)
}

fn run(listener: TcpListener, folder: &Path) -> Result<()> {
    let revalidate = HeaderValue::from_static("no-cache");
    let files = SetResponseHeader::overriding(ServeDir::new(folder), CACHE_CONTROL, revalidate);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        Ok(axum::serve(listener, Router::new().fallback_service(files)).await?)
    })
}
