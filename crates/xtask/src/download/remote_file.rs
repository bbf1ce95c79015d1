//! A file on a web server, read and sought like a local one.

use std::fs;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ureq::http::{Response, StatusCode};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use super::Patience;

const SMALLEST_BLOCK: u64 = 64 << 10;
const LARGEST_BLOCK: u64 = 8 << 20;

pub trait ReadSeek: Read + Seek {}
impl<T: Read + Seek> ReadSeek for T {}

/// Fetches only what is read, and keeps it in the folder `received`, where a later attempt finds it.
/// From a server that ignores Range, it fetches all to a temporary file.
/// `on_answer` is called once the server has answered, before anything large is transferred.
pub fn open(
    url: &str,
    received: &Path,
    patience: Patience,
    on_answer: impl FnOnce(),
) -> io::Result<Box<dyn ReadSeek>> {
    let agent = agent(patience.answer);
    let mut response = Some(patience.retry(is_passing, || request(&agent, url, 0, 0))?);
    on_answer();
    if let Some(response) = response.take_if(|response| response.status() == StatusCode::PARTIAL_CONTENT) {
        let length = content_range(&response)
            .and_then(|range| range.rsplit_once('/')?.1.parse().ok())
            .ok_or_else(|| io::Error::other("the server didn't give the file's size"))?;
        let (url, received) = (url.to_owned(), received.to_owned());
        let (position, block_start, block) = (0, 0, Vec::new());
        return Ok(Box::new(RemoteFile {
            agent,
            url,
            received,
            patience,
            length,
            position,
            block_start,
            block,
        }));
    }
    patience.retry(
        |_| true,
        || {
            let response = response.take().map_or_else(|| request(&agent, url, 0, 0), Ok)?;
            let mut file = tempfile::tempfile()?;
            io::copy(&mut response.into_body().into_reader(), &mut file)?;
            file.rewind()?;
            Ok(Box::new(file) as Box<dyn ReadSeek>)
        },
    )
}

/// A busy server or a dropped connection. With no network, or no such file, the build should go on at once.
fn is_passing(error: &io::Error) -> bool {
    use io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    let cause = error.get_ref().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(ureq::Error::StatusCode(408 | 429 | 500..)))
        || matches!(error.kind(), BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof)
}

#[allow(deprecated, reason = "ring compiles in seconds, and what we fetch is public and checked by digest")]
fn agent(patience: Duration) -> Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    Agent::config_builder()
        .tls_config(tls.build())
        .timeout_resolve(Some(patience))
        .timeout_connect(Some(patience))
        .timeout_recv_response(Some(patience))
        .timeout_per_read(Some(patience * 4))
        .build()
        .new_agent()
}

fn request(agent: &Agent, url: &str, first: u64, last: u64) -> io::Result<Response<Body>> {
    agent.get(url).header("Range", format!("bytes={first}-{last}")).call().map_err(ureq::Error::into_io)
}

fn content_range(response: &Response<Body>) -> Option<&str> {
    response.headers().get("Content-Range")?.to_str().ok()
}

struct RemoteFile {
    agent: Agent,
    url: String,
    received: PathBuf,
    patience: Patience,
    length: u64,
    position: u64,
    block_start: u64,
    block: Vec<u8>,
}

impl RemoteFile {
    fn block_end(&self) -> u64 {
        self.block_start + self.block.len() as u64
    }

    /// Blocks double while reading goes straight on, so a long read takes few requests.
    fn load_block(&mut self) -> io::Result<()> {
        let (start, size) = if self.position == self.block_end() {
            (self.position, (2 * self.block.len() as u64).clamp(SMALLEST_BLOCK, LARGEST_BLOCK))
        } else {
            (self.position - self.position % SMALLEST_BLOCK, SMALLEST_BLOCK)
        };
        let end = self.length.min(start + size);
        let kept = self.received.join(format!("{start}-{end}-{}", self.length));
        let mut block = fs::read(&kept).unwrap_or_default();
        let was_kept = block.len();
        let mut fetched = Ok(());
        while fetched.is_ok() && start + (block.len() as u64) < end {
            fetched = self.patience.retry(|_| true, || self.fetch_more(&mut block, start, end));
        }
        if block.len() > was_kept {
            fs::create_dir_all(&self.received)?;
            fs::write(kept, &block)?;
        }
        fetched?;
        (self.block_start, self.block) = (start, block);
        Ok(())
    }

    /// Carries on from the end of `block`. A transfer that is cut off has failed only if it brought nothing.
    fn fetch_more(&self, block: &mut Vec<u8>, start: u64, end: u64) -> io::Result<()> {
        let next = start + block.len() as u64;
        let response = request(&self.agent, &self.url, next, end - 1)?;
        if !content_range(&response).is_some_and(|range| range.starts_with(&format!("bytes {next}-"))) {
            return Err(io::Error::other("the server sent another part of the file"));
        }
        let outcome = response.into_body().into_reader().take(end - next).read_to_end(block);
        if start + block.len() as u64 > next {
            return Ok(());
        }
        let cause = outcome.err().map_or("it was empty".into(), |error| error.to_string());
        Err(io::Error::other(format!("the transfer was cut off: {cause}")))
    }
}

impl Read for RemoteFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.length {
            return Ok(0);
        }
        if !(self.block_start..self.block_end()).contains(&self.position) {
            self.load_block()?;
        }
        let read = (&self.block[(self.position - self.block_start) as usize..]).read(buffer)?;
        self.position += read as u64;
        Ok(read)
    }
}

impl Seek for RemoteFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
