//! Carries out the session's commands on real sockets.

use std::{future, io};

use ataxx_door::Door;
use ataxx_lan::Network;
use ataxx_protocol::Advert;
use ataxx_session::network::{Command, Report, Status, Visibility};
use ataxx_session::{Input, door};
use tokio::sync::mpsc;

pub(crate) struct Sockets {
    /// None until it is first opened.
    network: Option<Network>,
    door: Door,
    advert: Option<Advert>,
    status: Status,
    reporter: mpsc::UnboundedSender<Input>,
}

impl Sockets {
    pub(crate) fn new(reporter: mpsc::UnboundedSender<Input>) -> Self {
        let (network, door, advert, status) = Default::default();
        Self { network, door, advert, status, reporter }
    }

    /// Gives what is known at once.
    pub(crate) fn carry_out(&mut self, command: Command) -> Option<Report> {
        if let Command::Open { secret, .. } = command {
            self.network.get_or_insert_with(|| Network::new(secret));
        }
        let network = self.network.as_mut()?;
        match command {
            Command::Open { port, .. } => {
                let discovery = network.start_discovery().map_err(Into::into);
                let port = port.map_or(Ok(0), |port| network.listen(port)).map_err(Into::into);
                (self.advert, self.status) = (None, survey(network));
                return Some(Report::Opened { port, discovery, status: self.status.clone() });
            }
            Command::Close => network.close_all(),
            Command::Show(Visibility { advert, audience, opponents }) => {
                network.show_to(audience);
                network.expect(opponents);
                self.advert = advert;
                return self.advertise();
            }
            Command::Survey => {
                let status = Some(survey(network)).filter(|status| *status != self.status)?;
                self.status = status.clone();
                // The advert changes with the addresses.
                if let Some(failure) = self.advertise() {
                    let _ = self.reporter.send(Input::Network(failure));
                }
                return Some(Report::Status(status));
            }
            Command::Door(command) => return use_door(&mut self.door, command).map(Report::Door),
            Command::Search => return failure(network.search()),
            Command::Dial { address, expected } => network.dial(address, expected),
            Command::Send(link, message) => network.send(link, message),
            Command::Keep(link) => network.keep(link),
            Command::HangUp(link) => network.close(link),
            Command::Resolve { invitation, machine, port } => {
                let reporter = self.reporter.clone();
                ataxx_lan::look_up(&machine, port, move |addresses| {
                    // The service may have stopped meanwhile.
                    let _ =
                        reporter.send(Input::Network(Report::Resolved { invitation, addresses }));
                });
            }
        }
        None
    }

    fn advertise(&mut self) -> Option<Report> {
        failure(self.network.as_mut()?.advertise(self.advert.clone()?, &self.status.hosts))
    }

    /// Dropping the future loses nothing.
    pub(crate) async fn next(&mut self) -> Report {
        match &mut self.network {
            Some(network) => tokio::select! {
                event = network.next() => Report::Event(event),
                report = self.door.next() => Report::Door(report),
            },
            None => future::pending().await,
        }
    }

    /// Gives the goodbyes a moment to go out.
    pub(crate) async fn flush(mut self) {
        if let Some(mut network) = self.network {
            tokio::join!(network.flush(), self.door.flush());
        }
    }
}

fn use_door(door: &mut Door, command: door::Command) -> Option<door::Report> {
    match command {
        door::Command::Open { port } => {
            let opened = ataxx_lan::listen(port).and_then(|listener| door.open(listener));
            return Some(door::Report::Opened(opened.map_err(Into::into)));
        }
        door::Command::Admit(codes) => door.admit(codes),
        door::Command::Close => door.close(),
        door::Command::Send(visit, news) => door.send(visit, news),
        door::Command::HangUp(visit) => door.hang_up(visit),
    }
    None
}

fn survey(network: &mut Network) -> Status {
    Status {
        hosts: ataxx_lan::local_hosts(),
        interfaces: ataxx_lan::local_interfaces(),
        is_forbidden: network.is_forbidden(),
        multicast_fault: network.discovery_fault().map(|words| io::Error::other(words).into()),
    }
}

fn failure(discovery: io::Result<()>) -> Option<Report> {
    discovery.err().map(|error| Report::DiscoveryFailed(error.into()))
}
