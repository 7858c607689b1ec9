use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

/// A process with all that it starts. Dropping it sends them `signal`.
pub struct Group {
    pub leader: Child,
    signal: &'static str,
}

impl Group {
    pub fn spawn(command: &mut Command, signal: &'static str) -> Self {
        let leader = command.process_group(0).spawn();
        Self { leader: leader.unwrap_or_else(|error| panic!("{command:?}: {error}")), signal }
    }

    /// Starts a server that prints its address when it is ready.
    pub fn serve(command: &mut Command) -> (Self, String) {
        let mut group = Self::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()), "TERM");
        let address = BufReader::new(group.leader.stdout.as_mut().unwrap()).lines().next();
        (group, address.unwrap().unwrap())
    }

    pub fn send(&self, signal: &str) {
        let kill = format!("kill -s {signal} -- -{}", self.leader.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
    }

    /// The folders in /proc of those that are alive.
    pub fn members(&self) -> impl Iterator<Item = PathBuf> {
        let group = self.leader.id().to_string();
        fs::read_dir("/proc").unwrap().flatten().map(|process| process.path()).filter(
            move |process| {
                let stat = fs::read_to_string(process.join("stat")).unwrap_or_default();
                // After the name come the state, the parent and the group. The 18th is the threads.
                let fields: Vec<_> = stat.rsplit(") ").next().unwrap().split(' ').collect();
                fields.get(2) == Some(&&*group) && (fields[0] != "Z" || fields[17] != "1")
            },
        )
    }

    pub fn succeeded(&mut self) -> bool {
        self.leader.try_wait().unwrap().is_some_and(|status| status.success())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if self.leader.try_wait().unwrap().is_none() {
            self.send(self.signal);
            self.leader.wait().unwrap();
            // Until the others are dead too, they hold their locks, ports and names on the bus.
            while self.members().next().is_some() {
                thread::sleep(Duration::from_millis(10));
            }
        }
    }
}
