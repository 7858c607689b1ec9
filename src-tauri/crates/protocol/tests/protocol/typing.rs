use std::net::{SocketAddr, SocketAddrV4};

use ataxx_protocol::{DEFAULT_PORT, Interface, Place, join_code};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn at(address: &str) -> Option<Place> {
    Some(Place::Addresses(vec![address.parse().unwrap()]))
}

#[test]
fn addresses_codes_and_machines_are_read_as_people_type_them() {
    let machine = |name: &str, port| Some(Place::Machine { name: name.into(), port });
    for (text, place) in [
        (" 192.168.1.23 ", at("192.168.1.23:28299")),
        ("192.168.1.23 : 5000", at("192.168.1.23:5000")),
        ("FD00::A", at("[fd00::a]:28299")),
        ("fd00::1:5000", at("[fd00::1:5000]:28299")),
        ("[fd00::a]", at("[fd00::a]:28299")),
        ("\t[FD00::a]:5000\n", at("[fd00::a]:5000")),
        ("fd00::a:28300", at("[fd00::a]:28300")),
        ("::ffff:10.0.0.1", at("10.0.0.1:28299")),
        ("24NZW", at("192.168.1.23:28299")),
        (" 24-n zw ", at("192.168.1.23:28299")),
        ("Kitchen-PC", machine("kitchen-pc", DEFAULT_PORT)),
        ("kitchen.local:5000", machine("kitchen.local", 5000)),
        ("Brave Otter", None),
        ("192.168.1", None),
        ("192.168.1.23:70000", None),
        ("", None),
    ] {
        assert_eq!(Place::read(text, &[]), place, "{text:?}");
    }
}

#[test]
fn a_link_local_address_is_tried_on_the_interface_that_it_names_or_else_on_all() {
    let interfaces =
        [(2, "eth0"), (3, "wlan0")].map(|(index, name)| Interface { index, name: name.into() });
    let on = |indices: &[u32]| {
        let address = |index| format!("[fe80::a%{index}]:28299").parse().unwrap();
        Some(Place::Addresses(indices.iter().map(address).collect()))
    };
    for (text, place) in [
        ("fe80::a", on(&[2, 3])),
        ("fe80::a%WLAN0", on(&[3])),
        ("fe80::a%2", on(&[2])),
        ("fe80::a%en0", on(&[2, 3])),
    ] {
        assert_eq!(Place::read(text, &interfaces), place, "{text}");
    }
}

#[test]
fn codes_are_short_on_home_networks() {
    let length = |address: &str| join_code(address.parse().unwrap()).len();
    let last = ["192.168.255.255:28306", "172.31.255.255:28306", "10.255.255.255:28306"];
    assert_eq!(last.map(length), [5, 6, 7]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_address_has_a_code_in_which_a_slip_is_noticed(
        host in prop_oneof![any::<u32>(), 0xc0a8_0000..0xc0a9_0001_u32, 0x0a00_0000..0x0b00_0001_u32],
        port in prop_oneof![any::<u16>(), 28298..28308_u16],
        slip: prop::sample::Index,
    ) {
        let address = SocketAddrV4::new(host.into(), port);
        let code = join_code(address);
        prop_assert_eq!(Place::read(&code, &[]), Some(Place::Addresses(vec![SocketAddr::V4(address)])));

        let at = slip.index(code.len() - 1);
        let (mut changed, mut swapped) = (code.clone().into_bytes(), code.clone().into_bytes());
        changed[at] = if changed[at] == b'7' { b'K' } else { b'7' };
        swapped.swap(at, at + 1);
        for wrong in [changed, swapped].map(|bytes| String::from_utf8(bytes).unwrap()) {
            prop_assert!(wrong == code || !matches!(Place::read(&wrong, &[]), Some(Place::Addresses(_))));
        }
    }

    #[test]
    fn no_text_is_a_panic(text in "[0-9a-fZ:.%\\[\\] é-]{0,40}|[2-9Z]{1,60}") {
        Place::read(&text, &[]);
    }
}
