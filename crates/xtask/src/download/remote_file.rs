//! A file on a web server, read and sought like a local one.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::time::Duration;

use ureq::http::{Response, StatusCode};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

const SMALLEST_BLOCK: u64 = 64 << 10;
const LARGEST_BLOCK: u64 = 8 << 20;
const ATTEMPTS: usize = 3;

pub trait ReadSeek: Read + Seek {}
impl<T: Read + Seek> ReadSeek for T {}

/// Fetches only what is read. From a server that ignores Range, it fetches all to a temporary file.
/// `on_answer` is called once the server has answered, before anything large is transferred.
pub fn open(url: &str, patience: Duration, on_answer: impl FnOnce()) -> io::Result<Box<dyn ReadSeek>> {
    let agent = agent(patience);
    let response = request(&agent, url, 0, 0)?;
    on_answer();
    if response.status() != StatusCode::PARTIAL_CONTENT {
        let mut file = tempfile::tempfile()?;
        io::copy(&mut response.into_body().into_reader(), &mut file)?;
        file.rewind()?;
        return Ok(Box::new(file));
    }
    let length = content_range(&response)
        .and_then(|range| range.rsplit_once('/')?.1.parse().ok())
        .ok_or_else(|| io::Error::other("the server didn't give the file's size"))?;
    Ok(Box::new(RemoteFile {
        agent,
        url: url.to_owned(),
        length,
        position: 0,
        block_start: 0,
        block: Vec::new(),
    }))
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
        self.block =
            (1..ATTEMPTS).fold(self.fetch(start, end), |got, _| got.or_else(|_| self.fetch(start, end)))?;
        self.block_start = start;
        Ok(())
    }

    fn fetch(&self, start: u64, end: u64) -> io::Result<Vec<u8>> {
        let response = request(&self.agent, &self.url, start, end - 1)?;
        if !content_range(&response).is_some_and(|range| range.starts_with(&format!("bytes {start}-"))) {
            return Err(io::Error::other("the server sent another part of the file"));
        }
        let mut block = vec![0; (end - start) as usize];
        let received = response.into_body().into_reader().read_exact(&mut block);
        received.map_err(|error| io::Error::other(format!("the transfer was cut off: {error}")))?;
        Ok(block)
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
