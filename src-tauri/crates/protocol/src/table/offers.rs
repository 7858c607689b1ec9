//! Offers of a draw or a takeback, as our player should hear of them.

use super::Table;
use crate::{Act, Offer, OfferNews, StoredEntry};

impl Table {
    /// The opponent's offer that waits for our answer.
    pub fn their_offer(&self) -> Option<Offer> {
        self.log.open_offer(!self.terms.side).filter(|&offer| self.may(Act::Accept(offer)))
    }

    pub fn our_offer(&self) -> Option<Offer> {
        match self.wishes.first() {
            Some(&Act::Offer(offer)) => Some(offer),
            _ => self.log.open_offer(self.terms.side),
        }
    }

    /// Our offer that the opponent has just declined.
    pub fn declined_offer(&self) -> Option<Offer> {
        match *self.log.entries().last()? {
            StoredEntry { by, act: Act::Decline(offer), .. } if by != self.terms.side => {
                Some(offer)
            }
            _ => None,
        }
    }

    pub fn offer_news(&self) -> Option<OfferNews> {
        let (&StoredEntry { by, act, .. }, side) = (self.log.entries().last()?, self.terms.side);
        let passed_over = self.log.lapsed_offer(side).filter(|_| by != side);
        (passed_over.map(OfferNews::PassedOver))
            .or(self.log.lapsed_offer(by).map(|_| OfferNews::Withdrawn))
            .or((act == Act::Accept(Offer::Takeback)).then_some(OfferNews::TakenBack))
    }
}
