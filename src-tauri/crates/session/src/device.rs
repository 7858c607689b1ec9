//! What the session knows of the device that it runs on, and what it needs from a phone.

use crate::api::{Access, Insets, Needs, Order};
use crate::context::Context;
use crate::shell::Effect;

pub(crate) struct Device {
    pub(crate) in_front: bool,
    /// Whether a sheet lies over the game.
    pub(crate) covered: bool,
    phone: Option<Phone>,
}

struct Phone {
    provided: Option<Needs>,
    access: Access,
    insets: Option<Insets>,
}

impl Device {
    pub(crate) fn new(is_phone: bool) -> Self {
        let phone = Phone { provided: None, access: Access::Allowed, insets: None };
        Self { in_front: true, covered: false, phone: is_phone.then_some(phone) }
    }

    pub(crate) fn is_phone(&self) -> bool {
        self.phone.is_some()
    }

    pub(crate) fn order(&self, order: Order, cx: &mut Context) {
        if self.is_phone() {
            cx.emit(Effect::Phone(order));
        }
    }

    pub(crate) fn need(&mut self, needs: Needs, cx: &mut Context) {
        if self.phone.as_mut().is_some_and(|phone| phone.provided.replace(needs) != Some(needs)) {
            self.order(Order::Provide(needs), cx);
        }
    }

    pub(crate) fn access(&self) -> Access {
        self.phone.as_ref().map_or(Access::Allowed, |phone| phone.access)
    }

    pub(crate) fn set_access(&mut self, access: Access) {
        self.phone.iter_mut().for_each(|phone| phone.access = access);
    }

    pub(crate) fn insets(&self) -> Option<Insets> {
        self.phone.as_ref()?.insets
    }

    pub(crate) fn set_insets(&mut self, insets: Insets) {
        self.phone.iter_mut().for_each(|phone| phone.insets = Some(insets));
    }
}
