use std::net::{SocketAddr, ToSocketAddrs};
use std::thread;

/// Asks the system for `name`, and for `name.local`. A resolver can hang for a minute where there is
/// no internet, so each question has a thread of its own, for which nothing waits.
pub fn look_up(name: &str, port: u16, found: impl Fn(Vec<SocketAddr>) + Clone + Send + 'static) {
    let local = (!name.contains('.') && name != "localhost").then(|| format!("{name}.local"));
    for name in local.into_iter().chain([name.to_owned()]) {
        let found = found.clone();
        let ask =
            move || (name, port).to_socket_addrs().map(|addresses| found(addresses.collect()));
        // Without an answer, the search ends as not found.
        let _ = thread::Builder::new().name("resolver".into()).spawn(ask);
    }
}
