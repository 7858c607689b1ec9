//! Listening, on every network but mobile data.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;
use std::{future, io};

use ataxx_protocol::USUAL_PORTS;
use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::task;
use tokio::time::sleep;

use crate::local::is_on_mobile_data;

const BACKLOG: i32 = 1024;
const PAUSE_AFTER_ACCEPT_ERROR: Duration = Duration::from_millis(50);

/// On every interface. A busy port falls back to one of the next, or else to any.
pub fn listen(port: u16) -> io::Result<TcpListener> {
    let listen_on = |port| match listen_at((Ipv6Addr::UNSPECIFIED, port).into()) {
        // This system has no IPv6.
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => {
            listen_at((Ipv4Addr::UNSPECIFIED, port).into())
        }
        result => result,
    };
    let usual = (0..USUAL_PORTS).find_map(|step| listen_on(port.checked_add(step)?).ok());
    usual.map_or_else(|| listen_on(0), Ok)
}

pub(crate) fn listen_at(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this option would let two programs share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// It hangs up on calls over mobile data. Without a listener it waits for ever.
pub async fn accept(listener: Option<&TcpListener>) -> (TcpStream, SocketAddr) {
    let Some(listener) = listener else { return future::pending().await };
    loop {
        match listener.accept().await {
            Ok((stream, _)) if stream.local_addr().is_ok_and(is_on_mobile_data) => {
                task::yield_now().await;
            }
            Ok(connection) => return connection,
            // The caller has gone, or the process is short of descriptors for the moment.
            Err(_) => sleep(PAUSE_AFTER_ACCEPT_ERROR).await,
        }
    }
}
