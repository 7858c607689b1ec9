//! An IPv4 address and a port as a few characters: five on most home networks.

use std::net::{Ipv4Addr, SocketAddrV4};

pub const DEFAULT_PORT: u16 = 28299;
/// A busy port falls back to one of this many, so that a restarted app is where it was.
pub const USUAL_PORTS: u16 = 8;

/// No vowels, so that a code is never a word or a name, and no 0 or 1 to take for O or I. There are
/// 29, a prime, so the check digit catches any one wrong character and any two that are swapped.
const DIGITS: &str = "23456789BCDFGHJKLMNPQRSTVWXYZ";
const BASE: u64 = 29;
const MIN_DIGITS: usize = 4;

/// A block of addresses and ports. Codes count through the blocks, so the common ones are short.
struct Block {
    network: Ipv4Addr,
    host_bits: u32,
    first_port: u16,
    ports: u64,
}

const fn usual(network: Ipv4Addr, host_bits: u32) -> Block {
    Block { network, host_bits, first_port: DEFAULT_PORT, ports: USUAL_PORTS as u64 }
}

const BLOCKS: [Block; 5] = [
    usual(Ipv4Addr::new(192, 168, 0, 0), 16),
    usual(Ipv4Addr::new(172, 16, 0, 0), 20),
    usual(Ipv4Addr::new(10, 0, 0, 0), 24),
    usual(Ipv4Addr::UNSPECIFIED, 32),
    Block { network: Ipv4Addr::UNSPECIFIED, host_bits: 32, first_port: 0, ports: 1 << 16 },
];

impl Block {
    fn size(&self) -> u64 {
        self.ports << self.host_bits
    }

    fn index(&self, address: SocketAddrV4) -> Option<u64> {
        let host = u64::from(address.ip().to_bits().checked_sub(self.network.to_bits())?);
        let port = u64::from(address.port().checked_sub(self.first_port)?);
        (host >> self.host_bits == 0 && port < self.ports).then_some(host * self.ports + port)
    }

    fn address(&self, index: u64) -> Option<SocketAddrV4> {
        let host = self.network.to_bits() + u32::try_from(index / self.ports).ok()?;
        let port = self.first_port + u16::try_from(index % self.ports).ok()?;
        Some(SocketAddrV4::new(host.into(), port))
    }
}

pub fn join_code(address: SocketAddrV4) -> String {
    let skipped = BLOCKS.iter().take_while(|block| block.index(address).is_none());
    let index = BLOCKS.iter().find_map(|block| block.index(address)).unwrap_or_default();
    let mut number = skipped.map(Block::size).sum::<u64>() + index;
    let mut digits = Vec::new();
    while number > 0 || digits.len() < MIN_DIGITS {
        digits.insert(0, number % BASE);
        number /= BASE;
    }
    digits.push(check_digit(&digits));
    digits.iter().map(|&digit| char::from(DIGITS.as_bytes()[digit as usize])).collect()
}

/// Letter case, spaces and hyphens don't matter.
pub(crate) fn read_join_code(text: &str) -> Option<SocketAddrV4> {
    let characters = text.chars().filter(|&c| !c.is_whitespace() && c != '-');
    let digit = |c: char| DIGITS.find(c.to_ascii_uppercase()).map(|digit| digit as u64);
    let digits: Vec<_> = characters.map(digit).collect::<Option<_>>()?;
    let (&check, digits) = digits.split_last()?;
    let mut number = digits.iter().try_fold(0_u64, |n, &d| n.checked_mul(BASE)?.checked_add(d))?;
    if digits.len() < MIN_DIGITS || check != check_digit(digits) {
        return None;
    }
    for block in &BLOCKS {
        match number.checked_sub(block.size()) {
            Some(rest) => number = rest,
            None => return block.address(number),
        }
    }
    None
}

fn check_digit(digits: &[u64]) -> u64 {
    (1..).zip(digits).map(|(place, digit)| place * digit).sum::<u64>() % BASE
}
