//! DNS-SD, through the back end that each system allows.

#[cfg(any(target_vendor = "apple", feature = "bonjour"))]
mod bonjour;
mod common;
#[cfg(not(any(target_vendor = "apple", feature = "bonjour")))]
mod mdns;

#[cfg(any(target_vendor = "apple", feature = "bonjour"))]
pub(crate) use bonjour::start;
pub(crate) use common::Discovery;
#[cfg(not(any(target_vendor = "apple", feature = "bonjour")))]
pub(crate) use mdns::start;
