//! Hosts in network namespaces, on a switch that leads nowhere else. It needs no root: they all
//! belong to one user namespace, and go when their processes do.

use std::ffi::OsStr;
use std::net::{Ipv4Addr, TcpListener};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, thread};

use tempfile::TempDir;

use crate::Group;
use crate::avahi::Avahi;

/// A process that does nothing but keep a namespace. It also ends if the test is killed.
struct Namespace(Group);

impl Namespace {
    fn hold(unshare: &mut Command) -> Self {
        unshare.args(["--net", "sh", "-c", "echo ready && exec cat"]).stdin(Stdio::piped());
        Self(Group::serve(unshare).0)
    }

    fn entry(&self) -> Vec<String> {
        let options =
            format!("--target {} --user --net --preserve-credentials", self.0.leader.id());
        options.split(' ').map(String::from).collect()
    }
}

fn run(entry: &[String], script: &str) -> String {
    let path = format!("{}:/usr/sbin:/sbin", env::var("PATH").unwrap());
    let mut command = Command::new("nsenter");
    let output =
        command.args(entry).args(["sh", "-ec", script]).env("PATH", path).output().unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub struct Lan {
    switch: Namespace,
}

pub struct Host {
    namespace: Namespace,
    switch: Vec<String>,
    number: u8,
    data: TempDir,
    pub(crate) avahi: Option<Avahi>,
}

impl Lan {
    #[expect(clippy::new_without_default, reason = "it starts a process")]
    pub fn new() -> Self {
        let switch = Namespace::hold(Command::new("unshare").arg("--map-root-user"));
        run(&switch.entry(), "ip link add name br0 up type bridge mcast_snooping 0");
        Self { switch }
    }

    /// At 192.168.7.NUMBER, fd07::NUMBER and fe80::NUMBER, without a default route.
    pub fn host(&self, number: u8) -> Host {
        let switch = self.switch.entry();
        let namespace = Namespace::hold(Command::new("nsenter").args(&switch).arg("unshare"));
        let holder = namespace.0.leader.id();
        run(
            &switch,
            &format!("ip link add port{number} up master br0 type veth peer eth0 netns {holder}"),
        );
        let host = Host { namespace, switch, number, data: TempDir::new().unwrap(), avahi: None };
        host.run(&format!(
            "ip link set lo up
             ip link set eth0 addrgenmode none up
             ip address add 192.168.7.{number}/24 dev eth0
             ip address add fd07::{number}/64 dev eth0 nodad
             ip address add fe80::{number}/64 dev eth0 nodad
             until ip link show eth0 | grep -q 'state UP'; do sleep 0.05; done"
        ));
        if Avahi::is_wanted_on(number) { host.with_bonjour() } else { host }
    }
}

impl Host {
    /// Its players then discover through Apple's back end.
    pub fn with_bonjour(mut self) -> Self {
        if self.avahi.is_none() {
            self.avahi = Some(Avahi::start(|program| self.command(program), self.number));
        }
        self
    }

    /// What a player does in the privacy settings of an Apple device.
    pub fn set_forbidden(&self, forbidden: bool) {
        self.avahi.as_ref().unwrap().set_forbidden(forbidden);
    }

    /// The options with which `nsenter` runs a program on this host.
    pub fn entry(&self) -> Vec<String> {
        self.namespace.entry()
    }

    pub fn data_dir(&self) -> &Path {
        self.data.path()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(self.entry()).arg(program).env("ATAXX_DATA_DIR", self.data_dir());
        command
    }

    pub fn run(&self, script: &str) -> String {
        run(&self.entry(), script)
    }

    /// Packets stop at the switch. The host sees no change in its interface.
    pub fn set_cut(&self, cut: bool) {
        let master = if cut { "nomaster" } else { "master br0" };
        run(&self.switch, &format!("ip link set port{} {master}", self.number));
    }

    /// Drops the incoming packets that match an nftables expression.
    pub fn drop_incoming(&self, packets: &str) {
        let chain = "add chain inet wall input { type filter hook input priority 0; }";
        self.run(&format!(
            "nft 'add table inet wall; {chain}; add rule inet wall input {packets} drop'"
        ));
    }

    pub fn block_multicast(&self) {
        self.drop_incoming("udp dport 5353");
    }

    pub fn block_calls(&self) {
        self.drop_incoming("tcp flags & (syn | ack) == syn");
    }

    /// Leaves it with this address alone.
    pub fn move_to(&self, address: &str) {
        self.run(&format!("ip address flush dev eth0; ip address add {address} dev eth0 nodad"));
    }

    /// A port on the test's own loopback that leads to `port` on the host's.
    pub fn relay(&self, port: u16) -> u16 {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let (ours, entry) = (listener.local_addr().unwrap().port(), self.entry());
        thread::spawn(move || {
            for stream in listener.incoming() {
                let stream = OwnedFd::from(stream.unwrap());
                let mut socat = Command::new("nsenter");
                socat.args(&entry).args(["socat", "-", &format!("TCP:127.0.0.1:{port}")]);
                socat.stdin(stream.try_clone().unwrap()).stdout(stream);
                thread::spawn(move || socat.status());
            }
        });
        ours
    }
}
