//! What the shell's network has been told, and what it has said of itself.

use ataxx_protocol::Secret;

use crate::api::{SystemError, Trouble};
use crate::context::Context;
use crate::network::{Command, Status, Visibility};
use crate::shell::Effect;

#[derive(Default)]
pub(super) struct Sockets {
    is_open: bool,
    visibility: Option<Visibility>,
    pub(super) status: Status,
    /// It lasts until they are closed.
    trouble: Option<Trouble>,
}

impl Sockets {
    pub(super) fn open(&mut self, secret: Secret, port: Option<u16>, cx: &mut Context) {
        self.is_open = true;
        self.order(Command::Open { secret, port }, cx);
    }

    pub(super) fn close(&mut self, cx: &mut Context) {
        self.order(Command::Close, cx);
        *self = Self::default();
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn order(&self, command: Command, cx: &mut Context) {
        if self.is_open {
            cx.emit(Effect::Network(command));
        }
    }

    pub(super) fn show(&mut self, visibility: Visibility, cx: &mut Context) {
        if self.visibility.as_ref() != Some(&visibility) {
            self.visibility = Some(visibility.clone());
            self.order(Command::Show(visibility), cx);
        }
    }

    pub(super) fn cant_listen(&mut self, cause: SystemError) {
        self.trouble = Some(Trouble::CantListen { cause });
    }

    pub(super) fn cant_discover(&mut self, cause: SystemError) {
        self.trouble.get_or_insert(Trouble::CantDiscover { cause });
    }

    pub(super) fn trouble(&self) -> Option<Trouble> {
        let passing = self.status.multicast_fault.clone();
        self.trouble.clone().or(passing.map(|cause| Trouble::CantDiscover { cause }))
    }
}
