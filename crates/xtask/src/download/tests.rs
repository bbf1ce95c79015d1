//! The downloader against a server on the loopback interface.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use sha2::{Digest, Sha256};
use tempfile::{TempDir, tempdir};

use super::{DigestOf, Download, Patience};
use crate::files;

const PATIENT: Patience = Patience { answer: Duration::from_secs(60), first_pause: Duration::from_millis(1) };
const KINDS: [DigestOf; 3] = [DigestOf::Archive, DigestOf::Member, DigestOf::Parts];

#[derive(Clone, Copy, Default)]
struct Behaviour {
    ignores_range: bool,
    /// Every nth answer stops halfway.
    cuts_off_every: Option<usize>,
    answers_from_the_start: bool,
    status: Option<&'static str>,
    /// These answers, counted from 1, are a 503…
    busy: &'static [usize],
    /// …or a connection that closes with none.
    drops: &'static [usize],
}

struct Mock {
    url: String,
    sent: Arc<AtomicUsize>,
}

/// Bytes that don't compress.
fn noise(label: &str, length: usize) -> Vec<u8> {
    (0..length / 32).flat_map(|block| Sha256::digest(format!("{label}{block}"))).collect()
}

fn wanted() -> Vec<u8> {
    noise("wanted", 200_000)
}

fn archive_with(member: &[u8]) -> Vec<u8> {
    let padding = noise("other", 1_000_000);
    files::zip([("before.txt", &padding[..]), ("wanted.txt", member), ("after.txt", &padding)])
}

/// Serves `file` behind a redirect, as the hub does.
fn serve(file: Vec<u8>, behaviour: Behaviour) -> Mock {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mock = Mock { url: format!("http://{}/moved", listener.local_addr().unwrap()), sent: Arc::default() };
    let sent = mock.sent.clone();
    std::thread::spawn(move || {
        let mut answers = 0;
        for mut stream in listener.incoming().flatten() {
            let request: Vec<_> = BufReader::new(&stream)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            if request[0].starts_with("GET /moved") {
                reply(&mut stream, "302 Found\r\nLocation: /file.zip", 0, &[]);
                continue;
            }
            answers += 1;
            if behaviour.busy.contains(&answers) {
                reply(&mut stream, "503 Service Unavailable", 0, &[]);
            }
            if [behaviour.busy, behaviour.drops].concat().contains(&answers) {
                continue;
            }
            let (head, body) = answer(&request, &file, behaviour);
            let is_cut = behaviour.cuts_off_every.is_some_and(|every| answers % every == 0);
            sent.fetch_add(if is_cut { body.len() / 2 } else { body.len() }, SeqCst);
            reply(&mut stream, &head, body.len(), if is_cut { &body[..body.len() / 2] } else { body });
        }
    });
    mock
}

fn answer<'a>(request: &[String], file: &'a [u8], behaviour: Behaviour) -> (String, &'a [u8]) {
    if let Some(status) = behaviour.status {
        return (status.into(), b"<html>\nSorry\n</html>");
    }
    let range =
        request.iter().find_map(|line| line.to_lowercase().strip_prefix("range: bytes=").map(String::from));
    let Some((first, last)) =
        range.as_deref().filter(|_| !behaviour.ignores_range).and_then(|r| r.split_once('-'))
    else {
        return ("200 OK".into(), file);
    };
    let first = if behaviour.answers_from_the_start { 0 } else { first.parse().unwrap() };
    let last: usize = last.parse().unwrap();
    (
        format!("206 Partial Content\r\nContent-Range: bytes {first}-{last}/{}", file.len()),
        &file[first..=last],
    )
}

fn reply(stream: &mut TcpStream, head: &str, promised: usize, body: &[u8]) {
    let head = format!("HTTP/1.1 {head}\r\nContent-Length: {promised}\r\nConnection: close\r\n\r\n");
    // The client may have hung up.
    stream.write_all(&[head.as_bytes(), body].concat()).ok();
}

fn published(digest_of: DigestOf) -> Vec<u8> {
    match digest_of {
        DigestOf::Archive | DigestOf::Parts => archive_with(&wanted()),
        DigestOf::Member => wanted(),
    }
}

fn download(url: &str, digest_of: DigestOf) -> Download {
    let sha256 = vec![files::sha256("another edition"), files::sha256(published(digest_of))];
    Download {
        url: url.into(),
        member: "wanted.txt".into(),
        digest_of,
        sha256,
        parts: [("wanted.txt".into(), files::sha256(wanted()))].into(),
        ..Download::default()
    }
}

fn assert_arrives(mock: &Mock, digest_of: DigestOf, cache: &TempDir) {
    let path = download(&mock.url, digest_of).fetch(cache.path(), "--wanted", PATIENT).unwrap();
    assert!(fs::read(path).unwrap() == published(digest_of));
    assert_eq!(fs::read_dir(cache).unwrap().count(), 1);
}

/// Returns the message, having checked its form and that nothing was cached.
fn failure(url: &str, digest_of: DigestOf, patience: Patience) -> String {
    let cache = tempdir().unwrap();
    let message = download(url, digest_of).fetch(cache.path(), "--wanted", patience).unwrap_err();
    assert!(message.contains("127.0.0.1") && message.ends_with("--wanted PATH"), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    let is_unfinished = |entry: fs::DirEntry| entry.file_name() == "wanted.txt.part";
    assert!(fs::read_dir(&cache).unwrap().flatten().all(is_unfinished));
    message
}

#[test]
fn transfers_only_the_member_through_a_redirect() {
    let archive = archive_with(&wanted());
    let mock = serve(archive.clone(), Behaviour::default());
    assert_arrives(&mock, DigestOf::Member, &tempdir().unwrap());
    assert!(mock.sent.load(SeqCst) < archive.len() / 3, "{} bytes", mock.sent.load(SeqCst));
}

#[test]
fn works_whether_or_not_the_server_honours_range() {
    for ignores_range in [false, true] {
        let mock = serve(archive_with(&wanted()), Behaviour { ignores_range, ..Behaviour::default() });
        KINDS.into_iter().for_each(|digest_of| assert_arrives(&mock, digest_of, &tempdir().unwrap()));
    }
}

#[test]
fn finishes_a_block_that_was_cut_off() {
    let mock = serve(archive_with(&wanted()), Behaviour { cuts_off_every: Some(2), ..Behaviour::default() });
    KINDS.into_iter().for_each(|digest_of| assert_arrives(&mock, digest_of, &tempdir().unwrap()));
}

#[test]
fn outlasts_a_busy_server_and_dropped_connections() {
    for (ignores_range, digest_of) in
        [(false, DigestOf::Member), (false, DigestOf::Archive), (true, DigestOf::Archive)]
    {
        let behaviour =
            Behaviour { ignores_range, busy: &[1, 2, 5, 6, 7], drops: &[3, 8], ..Behaviour::default() };
        assert_arrives(&serve(archive_with(&wanted()), behaviour), digest_of, &tempdir().unwrap());
    }
    let behaviour =
        Behaviour { ignores_range: true, busy: &[1], cuts_off_every: Some(2), ..Behaviour::default() };
    assert_arrives(&serve(archive_with(&wanted()), behaviour), DigestOf::Archive, &tempdir().unwrap());
}

#[test]
fn resumes_where_a_transfer_or_a_build_stopped() {
    let archive = archive_with(&wanted());
    let behaviour = Behaviour { cuts_off_every: Some(3), drops: &[7, 8, 9, 10, 11], ..Behaviour::default() };
    let (mock, cache) = (serve(archive.clone(), behaviour), tempdir().unwrap());
    download(&mock.url, DigestOf::Archive).fetch(cache.path(), "--wanted", PATIENT).unwrap_err();
    assert!(mock.sent.load(SeqCst) > archive.len() / 10);
    assert_arrives(&mock, DigestOf::Archive, &cache);
    // Each build also asks for one byte, to learn the size.
    assert!(mock.sent.load(SeqCst) <= archive.len() + 2, "{} bytes", mock.sent.load(SeqCst));
}

#[test]
fn a_wrong_download_is_not_resumed() {
    let (wrong, cache) =
        (serve(archive_with(&noise("wrong", 200_000)), Behaviour::default()), tempdir().unwrap());
    download(&wrong.url, DigestOf::Archive).fetch(cache.path(), "--wanted", PATIENT).unwrap_err();
    assert_eq!(fs::read_dir(&cache).unwrap().count(), 0);
}

#[test]
fn uses_the_cache_and_replaces_a_damaged_one() {
    let (mock, cache) = (serve(archive_with(&wanted()), Behaviour::default()), tempdir().unwrap());
    assert_arrives(&mock, DigestOf::Member, &cache);
    let sent = mock.sent.load(SeqCst);
    assert_arrives(&mock, DigestOf::Member, &cache);
    assert_eq!(mock.sent.load(SeqCst), sent);

    fs::write(cache.path().join("wanted.txt"), &wanted()[..1000]).unwrap();
    assert_eq!(download(&mock.url, DigestOf::Member).cached(cache.path()), None);
    assert_arrives(&mock, DigestOf::Member, &cache);
}

#[test]
fn a_server_that_always_cuts_off_leaves_no_cache() {
    for ignores_range in [false, true] {
        let behaviour = Behaviour { ignores_range, cuts_off_every: Some(1), ..Behaviour::default() };
        let mock = serve(archive_with(&wanted()), behaviour);
        for digest_of in KINDS {
            failure(&mock.url, digest_of, PATIENT);
        }
    }
}

#[test]
fn wrong_bytes_leave_no_cache() {
    let other_file = serve(archive_with(b"not the vectors"), Behaviour::default());
    let other_range =
        serve(archive_with(&wanted()), Behaviour { answers_from_the_start: true, ..Behaviour::default() });
    let login_page = serve(Vec::new(), Behaviour { status: Some("200 OK"), ..Behaviour::default() });
    for digest_of in KINDS {
        assert!(failure(&other_file.url, digest_of, PATIENT).contains("SHA-256"));
        failure(&other_range.url, digest_of, PATIENT);
        failure(&login_page.url, digest_of, PATIENT);
    }
}

#[test]
fn names_the_status_of_a_refusal() {
    let mock = serve(Vec::new(), Behaviour { status: Some("403 Forbidden"), ..Behaviour::default() });
    assert!(failure(&mock.url, DigestOf::Member, PATIENT).contains("403"));
}

#[test]
fn gives_up_on_a_server_that_never_answers() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/file.zip", silent.local_addr().unwrap());
    assert!(
        failure(&url, DigestOf::Member, Patience { answer: Duration::from_millis(100), ..PATIENT })
            .contains("timeout")
    );
}
