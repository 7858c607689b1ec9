//! A host with a door, and the pages of its guests.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use ataxx_session::Input;
use ataxx_session::api::*;
use ataxx_session::door::{self, Code, Ticket, VisitId};
use ataxx_session::network::{Command, Report, Status};

use crate::device::Device;

pub(crate) struct Host {
    pub(crate) device: Device,
    /// While the door is open.
    pub(crate) port: Option<u16>,
    pub(crate) codes: Vec<Code>,
    /// Whether an advert has ever held a name.
    pub(crate) was_named: bool,
    pages: BTreeMap<VisitId, Page>,
}

#[derive(Default)]
pub(crate) struct Page {
    pub(crate) state: Option<State>,
    pub(crate) pgn: Option<String>,
    pub(crate) refusal: Option<Refusal>,
    pub(crate) dismissal: Option<Dismissal>,
}

impl Host {
    pub(crate) fn on(device: Device) -> Self {
        let (port, codes, was_named, pages) = Default::default();
        let mut host = Self { device, port, codes, was_named, pages };
        host.settle();
        host
    }

    /// Carries out all that the session has asked for.
    pub(crate) fn settle(&mut self) {
        self.device.finish_tasks();
        while let Some(command) = self.device.commands.pop_front() {
            if let Some(report) = self.carry_out(command) {
                self.device.tell(Input::Network(report));
            }
            self.device.finish_tasks();
        }
    }

    fn carry_out(&mut self, command: Command) -> Option<Report> {
        match command {
            Command::Open { .. } => {
                let hosts = vec![[203, 0, 113, 7].into(), [192, 168, 1, 23].into()];
                let status = Status { hosts, ..Status::default() };
                return Some(Report::Opened { port: Ok(28299), discovery: Ok(()), status });
            }
            Command::Show(it) => self.was_named |= it.advert.is_some_and(|it| it.name.is_some()),
            Command::Send(..) | Command::Dial { .. } => panic!("a guest needs no socket"),
            Command::Door(door::Command::Open { port }) => {
                self.port = Some(port);
                return Some(Report::Door(door::Report::Opened(Ok(port))));
            }
            Command::Door(door::Command::Admit(codes)) => self.codes = codes,
            Command::Door(door::Command::Close) => self.port = None,
            Command::Door(door::Command::Send(visit, news)) => {
                let page = self.pages.get_mut(&visit).unwrap();
                match *news {
                    GuestNews::Update { update, pgn, .. } => {
                        (page.state, page.pgn) = (Some(update.state), pgn);
                    }
                    GuestNews::Reply { refusal } => page.refusal = refusal,
                    GuestNews::Dismissed { reason } => page.dismissal = Some(reason),
                }
            }
            _ => {}
        }
        None
    }

    pub(crate) fn send(&mut self, request: Request) {
        self.device.tell(Input::Request(request));
        self.settle();
        self.device.replies.pop_front().unwrap().unwrap();
    }

    pub(crate) fn act(&mut self, action: Action) {
        let game = self.device.game().id;
        self.send(Request::Act { game, action });
    }

    pub(crate) fn wait(&mut self, time: Duration) {
        self.device.wait(time);
        self.settle();
    }

    /// Gives the code in the address that is then shown.
    pub(crate) fn show(&mut self, request: DoorRequest) -> Code {
        self.send(Request::Door { request });
        let Some(DoorView::Open { addresses, .. }) = self.device.state().door else { panic!() };
        let code = self.codes[0].clone();
        assert_eq!(
            addresses,
            [format!("http://192.168.1.23:{}/#{}", self.port.unwrap(), code.as_str())]
        );
        code
    }

    pub(crate) fn answer(&mut self, accept: bool) {
        let invitation = self.device.state().nearby.unwrap().incoming.unwrap().id;
        self.send(Request::Nearby { request: NearbyRequest::Answer { invitation, accept } });
    }

    pub(crate) fn report(&mut self, report: door::Report) {
        self.device.tell(Input::Network(Report::Door(report)));
        self.settle();
    }

    /// A page in the browser that has this number.
    pub(crate) fn visit(&mut self, code: &Code, browser: u8) -> VisitId {
        assert!(self.port.is_some() && self.codes.contains(code), "the door lets nobody in so");
        let (visit, ticket) = (VisitId(self.pages.len() as u32), Ticket([browser; 32]));
        self.pages.insert(visit, Page::default());
        let from = IpAddr::from([192, 168, 1, browser]);
        self.report(door::Report::Arrived { visit, code: code.clone(), ticket, from });
        visit
    }

    pub(crate) fn page(&self, visit: VisitId) -> &Page {
        &self.pages[&visit]
    }

    pub(crate) fn seen_by(&self, visit: VisitId) -> State {
        self.page(visit).state.clone().unwrap()
    }

    pub(crate) fn ask(&mut self, visit: VisitId, request: GuestRequest) {
        self.report(door::Report::Asked(visit, request));
    }

    pub(crate) fn guest_acts(&mut self, visit: VisitId, action: Action) {
        self.ask(visit, GuestRequest::Act { game: self.seen_by(visit).game.id, action });
    }

    /// The host moves first, and the guest answers.
    pub(crate) fn play(&mut self, visit: VisitId, moves: &[(&str, &str)]) {
        for &(from, to) in moves {
            let (ours, theirs) = (self.device.game(), self.seen_by(visit).game);
            let action = |request| Action::Move { request, from: from.into(), to: to.into() };
            match ours.targets.is_empty() {
                true => self.guest_acts(visit, action(theirs.request)),
                false => self.act(action(ours.request)),
            }
            assert_ne!(self.device.game().fen, ours.fen);
        }
    }
}
