use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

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

    pub fn succeeded(&mut self) -> bool {
        self.leader.try_wait().unwrap().is_some_and(|status| status.success())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if self.leader.try_wait().unwrap().is_none() {
            self.send(self.signal);
            self.leader.wait().unwrap();
        }
    }
}
