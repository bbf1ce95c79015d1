//! Makes open pages reload after a build. The script goes into the served page, never into the site's files.

use std::path::Path;

use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::Message;
use axum::response::Html;
use axum::routing::get;
use tokio::sync::watch::Receiver;

use crate::files;

/// It is told each release in turn. The service worker goes first, or it would answer with the old page.
const SCRIPT: &str =
    "<script>new WebSocket(`ws://${location.host}/releases`).onmessage = async ({ data }) => {
  if (document.getElementById('site').text.includes(data)) return;
  await (await navigator.serviceWorker?.getRegistration())?.unregister();
  location.reload();
}</script></body>";

pub fn routes(folder: &Path, releases: Receiver<String>) -> Router {
    let index = folder.join("index.html");
    let page =
        get(async move || Html(files::read_text(&index).unwrap_or_default().replace("</body>", SCRIPT)));
    let announce = async move |request: WebSocketUpgrade| {
        let mut releases = releases.clone();
        releases.mark_changed();
        request.on_upgrade(async move |mut socket| {
            while releases.changed().await.is_ok() {
                let release = releases.borrow_and_update().clone();
                if socket.send(Message::text(release)).await.is_err() {
                    break;
                }
            }
        })
    };
    Router::new().route("/", page.clone()).route("/index.html", page).route("/releases", get(announce))
}
