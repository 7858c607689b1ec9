//! What the session needs from a phone, and what the phone has told it.

use ataxx_protocol::{Input, Node};

use super::Session;
use crate::api::{Access, Insets, Needs, Order};
use crate::nearby::Nearby;

pub(super) struct Phone {
    take_order: Box<dyn FnMut(Order) + Send>,
    provided: Option<Needs>,
    access: Access,
    pub(super) insets: Option<Insets>,
}

impl Phone {
    pub(super) fn new(take_order: Box<dyn FnMut(Order) + Send>) -> Self {
        Self { take_order, provided: None, access: Access::Allowed, insets: None }
    }
}

impl Session {
    pub(super) fn order(&mut self, order: Order) {
        if let Some(phone) = &mut self.phone {
            (phone.take_order)(order);
        }
    }

    pub(super) fn tell_phone_of_needs(&mut self) {
        let runs_by_itself = self.runs_by_itself();
        let Some(phone) = &mut self.phone else { return };
        let online = self.nearby.as_ref().filter(|nearby| nearby.is_online()).map(Nearby::node);
        let needs = Needs {
            wifi: online.is_some(),
            multicast: online.is_some_and(Node::is_searching),
            screen_on: runs_by_itself || online.is_some_and(is_in_use),
            theme: self.options.preferences.theme,
        };
        if phone.provided.replace(needs) != Some(needs) {
            self.order(Order::Provide(needs));
        }
    }

    pub(super) fn access(&self) -> Access {
        self.phone.as_ref().map_or(Access::Allowed, |phone| phone.access)
    }

    pub(super) fn set_access(&mut self, access: Access) {
        if let Some(phone) = &mut self.phone {
            phone.access = access;
            self.tell_nearby(Input::Tick);
        }
    }

    pub(super) fn set_insets(&mut self, insets: Insets) {
        if let Some(phone) = &mut self.phone {
            phone.insets = Some(insets);
            self.show_any_change(0);
        }
    }
}

fn is_in_use(node: &Node) -> bool {
    let is_linked = node.opponent().is_some_and(|opponent| opponent.whereabouts.is_linked());
    let goes_on = node.watched().is_some_and(|table| table.game().verdict().is_none());
    node.is_looking() || goes_on && (is_linked || node.runs_a_clock())
}
