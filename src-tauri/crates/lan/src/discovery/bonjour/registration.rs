//! Our advert, registered through Bonjour's C interface, which async-dnssd links. Its own `register`
//! aborts the process when Bonjour calls back twice, as it does if anyone claims the same name.

#![expect(unsafe_code, reason = "platform calls")]

use std::ffi::{CString, c_char, c_void};
use std::io;
use std::ptr::{null, null_mut};

use async_dnssd::TxtRecord;

use super::{DOMAIN, SERVICE};

// As in dns_sd.h.
unsafe extern "C" {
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

/// Dropping it withdraws the advert.
pub(super) struct Registration(*mut c_void);

// SAFETY: a reference may be used on any thread, by one at a time, which `&mut self` ensures.
unsafe impl Send for Registration {}

impl Registration {
    /// Without a `host`, the system gives its own.
    pub(super) fn new(
        name: &str,
        host: Option<String>,
        port: u16,
        txt: &TxtRecord,
    ) -> io::Result<Self> {
        let [name, service_type, domain] = [name, SERVICE, DOMAIN].map(CString::new);
        let (name, service_type, domain) = (name?, service_type?, domain?);
        let host = host.map(CString::new).transpose()?;
        let mut service = null_mut();
        // SAFETY: the strings and the record outlive the call, which copies them. The host and the
        // callback may be null, and without a callback there are no replies to read.
        check(unsafe {
            DNSServiceRegister(
                &raw mut service,
                0,
                0,
                name.as_ptr(),
                service_type.as_ptr(),
                domain.as_ptr(),
                host.as_ref().map_or(null(), |host| host.as_ptr()),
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

fn length(txt: &TxtRecord) -> io::Result<u16> {
    txt.rdata().len().try_into().map_err(io::Error::other)
}

fn check(code: i32) -> io::Result<()> {
    if code == 0 { Ok(()) } else { Err(io::Error::other(format!("Bonjour error {code}"))) }
}
