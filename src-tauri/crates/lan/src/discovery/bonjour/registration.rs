//! Our advert, registered through Bonjour's C interface, which async-dnssd links. Its own `register`
//! aborts the process when Bonjour calls back twice, as it does if anyone claims the same name.

#![expect(unsafe_code, reason = "platform calls")]

use std::ffi::{CString, c_char, c_void};
use std::io;
use std::net::IpAddr;
use std::ptr::{null, null_mut};

use async_dnssd::TxtRecord;
use if_addrs::Interface;

pub(super) const SERVICE: &str = "_ataxx._tcp";
/// Left out, Bonjour would also use any wide-area domain that the network offers.
pub(super) const DOMAIN: &str = "local.";

// As in dns_sd.h.
const UNIQUE: u32 = 0x20;
const CLASS_IN: u16 = 1;
const TYPE_A: u16 = 1;
const TYPE_AAAA: u16 = 28;

unsafe extern "C" {
    fn DNSServiceCreateConnection(connection: *mut *mut c_void) -> i32;
    fn DNSServiceRegisterRecord(
        connection: *mut c_void,
        record: *mut *mut c_void,
        flags: u32,
        interface: u32,
        name: *const c_char,
        kind: u16,
        class: u16,
        length: u16,
        data: *const u8,
        time_to_live: u32,
        callback: extern "C" fn(*mut c_void, *mut c_void, u32, i32, *mut c_void),
        context: *mut c_void,
    ) -> i32;
    fn DNSServiceRegister(
        service: *mut *mut c_void,
        flags: u32,
        interface: u32,
        name: *const c_char,
        service_type: *const c_char,
        domain: *const c_char,
        host: *const c_char,
        port_big_endian: u16,
        txt_length: u16,
        txt: *const u8,
        callback: *const c_void,
        context: *mut c_void,
    ) -> i32;
    fn DNSServiceUpdateRecord(
        service: *mut c_void,
        record: *mut c_void,
        flags: u32,
        length: u16,
        data: *const u8,
        time_to_live: u32,
    ) -> i32;
    fn DNSServiceRefDeallocate(service: *mut c_void);
}

/// Dropping it withdraws what it registered.
pub(super) struct Registration(*mut c_void);

// SAFETY: a reference may be used on any thread, by one at a time, which `&mut self` ensures.
unsafe impl Send for Registration {}

impl Registration {
    /// Each address is told only to its own network.
    pub(super) fn of_host(host: &str, interfaces: &[Interface]) -> io::Result<Self> {
        let (host, mut connection) = (CString::new(host)?, null_mut());
        // SAFETY: the pointer is to a local.
        check(unsafe { DNSServiceCreateConnection(&raw mut connection) })?;
        let registration = Self(connection);
        for interface in interfaces {
            let Some(index) = interface.index else { continue };
            let (kind, address) = match interface.ip() {
                IpAddr::V4(address) => (TYPE_A, address.octets().to_vec()),
                IpAddr::V6(address) => (TYPE_AAAA, address.octets().to_vec()),
            };
            let mut record = null_mut();
            // SAFETY: the connection is live, and frees the record when it goes. The name and the
            // address outlive the call, which copies them.
            check(unsafe {
                DNSServiceRegisterRecord(
                    connection,
                    &raw mut record,
                    UNIQUE,
                    index,
                    host.as_ptr(),
                    kind,
                    CLASS_IN,
                    address.len() as u16,
                    address.as_ptr(),
                    0,
                    ignore_reply,
                    null_mut(),
                )
            })?;
        }
        Ok(registration)
    }

    pub(super) fn of_service(
        name: &str,
        host: &str,
        port: u16,
        txt: &TxtRecord,
    ) -> io::Result<Self> {
        let [name, service_type, domain, host] = [name, SERVICE, DOMAIN, host].map(CString::new);
        let (name, service_type, domain, host) = (name?, service_type?, domain?, host?);
        let mut service = null_mut();
        // SAFETY: the strings and the record outlive the call, which copies them. The callback may be
        // null, and without one there are no replies to read.
        check(unsafe {
            DNSServiceRegister(
                &raw mut service,
                0,
                0,
                name.as_ptr(),
                service_type.as_ptr(),
                domain.as_ptr(),
                host.as_ptr(),
                port.to_be(),
                length(txt)?,
                txt.rdata().as_ptr(),
                null(),
                null_mut(),
            )
        })?;
        Ok(Self(service))
    }

    pub(super) fn update(&mut self, txt: &TxtRecord) -> io::Result<()> {
        // SAFETY: the reference is live, and a null record means the service's own TXT record.
        check(unsafe {
            DNSServiceUpdateRecord(self.0, null_mut(), 0, length(txt)?, txt.rdata().as_ptr(), 0)
        })
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        // SAFETY: the reference is live, and is not used again.
        unsafe { DNSServiceRefDeallocate(self.0) }
    }
}

/// A record must have a callback, though its replies are never read.
extern "C" fn ignore_reply(_: *mut c_void, _: *mut c_void, _: u32, _: i32, _: *mut c_void) {}

fn length(txt: &TxtRecord) -> io::Result<u16> {
    txt.rdata().len().try_into().map_err(io::Error::other)
}

fn check(code: i32) -> io::Result<()> {
    if code == 0 { Ok(()) } else { Err(io::Error::other(format!("Bonjour error {code}"))) }
}
