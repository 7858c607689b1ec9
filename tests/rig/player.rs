//! The app's service on a host, used through the bridge as the page would use it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{Group, Host, built};

const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it kills the process.
pub struct Player {
    pub process: Group,
    lines: Receiver<Value>,
    state: Value,
    needs: Value,
}

impl Player {
    pub fn start(host: &Host) -> Self {
        Self::launch(host, &[])
    }

    /// Its service has a phone to give orders to.
    pub fn on_phone(host: &Host) -> Self {
        Self::launch(host, &["--phone"])
    }

    fn launch(host: &Host, options: &[&str]) -> Self {
        let mut command = match &host.avahi {
            Some(avahi) => avahi.client(host.command(built("ataxx-bonjour-bridge"))),
            None => host.command(built("ataxx-bridge")),
        };
        command
            .arg(host.data_dir())
            .arg("0")
            .args(options)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut process = Group::spawn(&mut command, "KILL");
        let output = BufReader::new(process.leader.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = output.lines().map_while(|line| serde_json::from_str(&line.ok()?).ok());
            lines.try_for_each(|line| sender.send(line))
        });
        let mut player = Self { process, lines, state: Value::Null, needs: Value::Null };
        player.state();
        player
    }

    /// With the list open.
    pub fn looking(host: &Host, name: &str) -> Self {
        let mut player = Self::start(host);
        player.nearby(json!({ "type": "rename", "name": name }));
        player.look(true);
        player
    }

    /// Gives the last state that it showed.
    pub fn kill(self) -> Value {
        drop(self.process);
        let states = self.lines.iter().filter_map(|line| line.pointer("/update/state").cloned());
        states.last().unwrap_or(self.state)
    }

    fn send(&mut self, request: &Value, id: u8) {
        let input = self.process.leader.stdin.as_mut().unwrap();
        input
            .write_all(format!("{}\n", json!({ "id": id, "request": request })).as_bytes())
            .unwrap();
    }

    pub fn request(&mut self, request: Value) -> Value {
        self.send(&request, 0);
        loop {
            let mut line = self.next_line(Instant::now() + PATIENCE, "a reply");
            if line["id"] == 0 {
                assert_eq!(line["refusal"], Value::Null, "{request}");
                return line["reply"].take();
            }
        }
    }

    pub fn nearby(&mut self, request: Value) {
        self.request(json!({ "type": "nearby", "request": request }));
    }

    pub fn look(&mut self, looking: bool) {
        self.nearby(json!({ "type": "look", "looking": looking }));
    }

    pub fn act(&mut self, action: Value) {
        let game = self.state()["game"]["id"].clone();
        self.request(json!({ "type": "act", "game": game, "action": action }));
    }

    pub fn state(&mut self) -> &Value {
        self.request(json!({ "type": "state" }));
        &self.state
    }

    /// Waits until the phone's latest order is for just these.
    pub fn wait_for_needs(&mut self, needs: &[&str]) {
        let deadline = Instant::now() + PATIENCE;
        let all = ["wifi", "multicast", "screenOn"];
        self.state();
        while all.iter().any(|need| self.needs[need] != needs.contains(need)) {
            self.next_line(deadline, &format!("the needs {needs:?}, not {}", self.needs));
        }
    }

    fn next_line(&mut self, deadline: Instant, what: &str) -> Value {
        let line = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let line = line.unwrap_or_else(|_| {
            let (nearby, remote) = (&self.state["nearby"], &self.state["game"]["remote"]);
            panic!("waited in vain for {what}:\n{nearby}\n{remote}")
        });
        if let Some(state) = line.pointer("/update/state") {
            self.state = state.clone();
        }
        if line["order"]["type"] == "provide" {
            self.needs = line["order"].clone();
        }
        line
    }

    pub fn wait(&mut self, what: &str, holds: impl Fn(&Value) -> bool) -> &Value {
        let deadline = Instant::now() + PATIENCE;
        self.state();
        while !holds(&self.state) {
            self.next_line(deadline, what);
        }
        &self.state
    }

    /// Waits until the list holds just these names, and returns it.
    pub fn wait_for_list(&mut self, names: &[&str]) -> Vec<Value> {
        let players = |state: &Value| state["nearby"]["players"].as_array().unwrap().clone();
        let listed = |state: &Value| players(state).iter().map(|player| &player["name"]).eq(names);
        players(self.wait(&format!("the list {names:?}"), listed))
    }

    pub fn wait_for_opponent(&mut self, whereabouts: &str) {
        self.wait(whereabouts, |state| state["game"]["remote"]["whereabouts"] == whereabouts);
    }

    pub fn wait_for_invitation(&mut self) -> Value {
        let state = self.wait("an invitation", |state| !state["nearby"]["incoming"].is_null());
        state["nearby"]["incoming"].clone()
    }

    pub fn accept(&mut self) {
        let id = self.wait_for_invitation()["id"].take();
        self.nearby(json!({ "type": "answer", "invitation": id, "accept": true }));
    }

    pub fn wait_for_turn(&mut self) -> Value {
        let due = |game: &Value| game["targets"] != json!([]) || !game["result"].is_null();
        self.wait("our turn", |state| !state["game"]["remote"].is_null() && due(&state["game"]))["game"].clone()
    }

    /// Waits for its turn in a nearby game, and clones if it can. Returns false if the game is over.
    pub fn play(&mut self) -> bool {
        self.next_move().map(|request| self.request(request)).is_some()
    }

    pub fn play_without_waiting(&mut self) {
        let request = self.next_move().unwrap();
        self.send(&request, 1);
    }

    fn next_move(&mut self) -> Option<Value> {
        let game = self.wait_for_turn();
        let targets = game["targets"].as_array().unwrap();
        let clone = targets.iter().find(|target| target["cloneFrom"] != json!([]));
        let target = clone.or(targets.first())?;
        let from = target["cloneFrom"].get(0).unwrap_or(&target["jumpFrom"][0]);
        let action =
            json!({ "type": "move", "request": game["request"], "from": from, "to": target["to"] });
        Some(json!({ "type": "act", "game": game["id"], "action": action }))
    }

    pub fn pgn(&mut self) -> String {
        let game = self.request(json!({ "type": "state" }))["state"]["game"]["id"].take();
        let what = json!({ "type": "game", "game": game, "plain": true });
        let export = json!({ "type": "library", "request": { "type": "export", "what": what } });
        self.request(export)["text"].as_str().unwrap().into()
    }
}

/// Ann, who is red, invites Bob from the list.
pub fn start_game(hosts: &[Host; 2]) -> [Player; 2] {
    start_game_on(hosts, 7)
}

pub fn start_game_on(hosts: &[Host; 2], side: u8) -> [Player; 2] {
    start_game_with(hosts, &json!({ "width": side, "height": side }))
}

pub fn start_game_with(hosts: &[Host; 2], setup: &Value) -> [Player; 2] {
    let (mut ann, mut bob) = (Player::looking(&hosts[0], "Ann"), Player::looking(&hosts[1], "Bob"));
    ann.nearby(json!({ "type": "setBoard", "setup": setup }));
    let id = ann.wait_for_list(&["Bob"])[0]["id"].take();
    ann.nearby(json!({ "type": "invite", "player": id, "seed": 0 }));
    bob.accept();
    ann.wait_for_opponent("here");
    [ann, bob]
}
