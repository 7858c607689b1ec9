//! One request on each connection: for a file of the page, or for the WebSocket.

use std::io::Write;
use std::net::SocketAddr;

use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;

const MAX_REQUEST: usize = 8192;
/// More than fit in a request.
const MAX_HEADERS: usize = MAX_REQUEST / 3;
const SOCKET: &str = "/seat";

macro_rules! built {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/page/", $name))
    };
}

/// Each one's path and contents.
const SCRIPTS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/scripts.rs"));

pub(crate) enum Wanted {
    /// The whole response.
    File(Vec<u8>),
    /// The request, for the WebSocket's own handshake.
    Socket(Vec<u8>),
}

#[derive(Clone, Copy)]
pub(crate) enum Rejection {
    Malformed,
    NotLocal,
    WrongHost,
    WrongOrigin,
    NotFound,
    WrongMethod,
    Slow,
    TooLong,
    Crowded,
}

/// `own` is the address that was called.
pub(crate) async fn read(stream: &mut TcpStream, own: SocketAddr) -> Result<Wanted, Rejection> {
    let mut bytes = Vec::new();
    loop {
        let room = (MAX_REQUEST - bytes.len()) as u64;
        match (&mut *stream).take(room).read_buf(&mut bytes).await {
            _ if room == 0 => return Err(Rejection::TooLong),
            Ok(0) | Err(_) => return Err(Rejection::Malformed),
            Ok(_) => {}
        }
        let mut headers = vec![httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        if request.parse(&bytes).or(Err(Rejection::Malformed))?.is_complete() {
            return Ok(route(&request, own)?.map_or(Wanted::Socket(bytes), Wanted::File));
        }
    }
}

/// The response, or nothing for the WebSocket.
fn route(request: &httparse::Request, own: SocketAddr) -> Result<Option<Vec<u8>>, Rejection> {
    let values = |name: &str| {
        let named = request.headers.iter().filter(|header| header.name.eq_ignore_ascii_case(name));
        named.map(|header| header.value).collect::<Vec<_>>()
    };
    // Only the bare address counts, so that no site can point a name of its own at this device.
    let address = own.to_string();
    let host = address.strip_suffix(":80").unwrap_or(&address);
    if values("host") != [host.as_bytes()] {
        return Err(Rejection::WrongHost);
    }
    // Some scanners add a query to the address.
    let path = request.path.and_then(|target| target.split('?').next());
    let (origins, is_socket) = (values("origin"), path == Some(SOCKET));
    if origins != [format!("http://{host}").as_bytes()] && (is_socket || !origins.is_empty()) {
        return Err(Rejection::WrongOrigin);
    }
    if request.method != Some("GET") {
        return Err(Rejection::WrongMethod);
    }
    if is_socket {
        return Ok(None);
    }
    let (headers, body) = path.and_then(file).ok_or(Rejection::NotFound)?;
    // Safari 15 does not count a WebSocket as 'self'.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; \
         connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    Ok(Some(response("200 OK", &format!("{headers}\r\nContent-Security-Policy: {policy}"), body)))
}

/// Its headers and contents.
fn file(path: &str) -> Option<(&'static str, &'static [u8])> {
    Some(match path {
        "/" => ("Content-Type: text/html; charset=utf-8", built!("guest.html")),
        "/guest.css" => {
            ("Content-Type: text/css\r\nContent-Encoding: gzip", built!("guest.css.gz"))
        }
        _ => {
            let (_, script) = SCRIPTS.iter().find(|it| it.0 == path)?;
            ("Content-Type: text/javascript\r\nContent-Encoding: gzip", script)
        }
    })
}

fn response(status: &str, headers: &str, body: &[u8]) -> Vec<u8> {
    let head = format!(
        "HTTP/1.1 {status}\r\n{headers}\r\nContent-Length: {}\r\nCache-Control: no-store\r\n\
         X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n",
        body.len()
    );
    [head.as_bytes(), body].concat()
}

impl Rejection {
    pub(crate) fn response(self) -> Vec<u8> {
        let (status, why) = match self {
            Self::Malformed => ("400 Bad Request", "This is not an HTTP request."),
            Self::NotLocal => ("403 Forbidden", "Only the local network is served."),
            Self::WrongHost => ("403 Forbidden", "Host must be the address that the app shows."),
            Self::WrongOrigin => {
                ("403 Forbidden", "Origin must be the address that the app shows.")
            }
            Self::NotFound => ("404 Not Found", "There is no such page."),
            Self::WrongMethod => ("405 Method Not Allowed", "Only GET is served."),
            Self::Slow => ("408 Request Timeout", "A request must be sent within 10 s."),
            Self::TooLong => ("431 Request Header Fields Too Large", "A request has at most 8 KB."),
            Self::Crowded => ("503 Service Unavailable", "At most 16 connections are served."),
        };
        response(status, "Content-Type: text/plain\r\nAllow: GET", format!("{why}\n").as_bytes())
    }

    /// For a connection that is not counted, and so must not linger.
    pub(crate) fn tell_at_once(self, stream: TcpStream) {
        // The caller may have gone.
        let _ = stream.into_std().and_then(|mut stream| stream.write(&self.response()));
    }
}
