//! Finds the commands in the users' pages.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// Every other page is for users, a new one too.
const FOR_DEVELOPERS: [&str; 9] = [
    "architecture",
    "building",
    "engine",
    "journey",
    "languages",
    "party",
    "performance",
    "protocol",
    "releasing",
];

/// Code in a sentence is a command if it starts with one of these or a script, or has a flag.
const PROGRAMS: &str = "ataxx ataxx-app adb apt brew cargo curl git man nohup npm npx winget";

/// What can't be run here, and why. `scripts/check-targets` runs the first two with stand-ins.
const NOT_RUN: [(&str, &str); 5] = [
    ("scripts/play android", "it needs Android's SDK and a phone"),
    ("scripts/play ios", "it needs Xcode and a phone"),
    ("scripts/play web", "it opens the system's browser, on the site of `npm run build:web`"),
    ("xattr -d com.apple.quarantine ataxx", "it needs macOS"),
    ("scripts/test", "it is what runs this check"),
];

pub(super) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[derive(Default)]
pub(super) struct Page {
    /// Each with its language.
    pub(super) blocks: Vec<(String, String)>,
    pub(super) spans: Vec<String>,
    /// The spans in the first column of a table that is headed "Command".
    pub(super) listed: Vec<String>,
}

impl Page {
    pub(super) fn read(path: &Path) -> Self {
        let (text, mut page) = (fs::read_to_string(path).unwrap(), Self::default());
        let (mut in_block, mut in_head, mut lists_commands, mut column) = (false, false, false, 0);
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let CodeBlockKind::Fenced(language) = kind else {
                        panic!("fence it: {path:?}")
                    };
                    page.blocks.push((language.to_string(), String::new()));
                    in_block = true;
                }
                Event::End(TagEnd::CodeBlock) => in_block = false,
                Event::Text(text) if in_block => page.blocks.last_mut().unwrap().1 += &text,
                Event::Start(Tag::TableHead) => (in_head, column) = (true, 0),
                Event::Start(Tag::TableRow) => (in_head, column) = (false, 0),
                Event::End(TagEnd::TableCell) => column += 1,
                Event::End(TagEnd::Table) => lists_commands = false,
                Event::Text(text) if in_head && column == 0 => lists_commands = &*text == "Command",
                Event::Code(code) => {
                    page.listed.extend((lists_commands && column == 0).then(|| code.to_string()));
                    page.spans.push(code.to_string());
                }
                _ => {}
            }
        }
        page
    }
}

fn users_pages() -> impl Iterator<Item = PathBuf> {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let is_for_users = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "md")
            && !FOR_DEVELOPERS.iter().any(|name| path.file_stem().unwrap() == *name)
    };
    docs.filter(is_for_users).chain([repository().join("README.md")])
}

fn is_a_command(span: &str) -> bool {
    let program = span.split(' ').find(|word| !word.contains('=')).unwrap_or_default();
    PROGRAMS.split(' ').any(|known| known == program)
        || program.starts_with("scripts/")
        || span.starts_with("sudo ")
        || program.starts_with(char::is_alphabetic) && span.contains(" -")
}

/// A line of a shell block. A comment `also: A, B` gives others for its first argument.
fn forms_of_line(line: &str) -> Vec<String> {
    let (command, comment) = line.split_once(" # ").unwrap_or((line, ""));
    let others = comment.strip_prefix("also: ").into_iter().flat_map(|list| list.split(", "));
    let with = |other| command.replacen(command.split(' ').nth(2).unwrap(), other, 1);
    others.map(with).chain([command.into()]).map(|it| it.trim().into()).collect()
}

/// A synopsis with and without its `[optional part]`, and with each of its `choices|others`.
pub(super) fn forms_of_synopsis(synopsis: &str) -> Vec<String> {
    if let Some((start, rest)) = synopsis.split_once(" [") {
        let (optional, end) = rest.split_once(']').unwrap();
        let both = [format!("{start}{end}"), format!("{start} {optional}{end}")];
        return both.iter().flat_map(|it| forms_of_synopsis(it)).collect();
    }
    match synopsis.split_once('|') {
        // The second choice takes the placeholder after it along.
        Some((before, after)) if !before.ends_with(' ') => {
            let (start, first) = before.rsplit_once(' ').unwrap();
            let end = after.splitn(3, ' ').nth(2).unwrap_or_default();
            vec![format!("{start} {first} {end}").trim().into(), format!("{start} {after}")]
        }
        _ => vec![synopsis.into()],
    }
}

/// Puts a value in place of each word in capitals.
pub(super) fn filled(command: &str, values: &[(&str, &str)]) -> String {
    let value = |word| values.iter().find(|it| it.0 == word).map_or(word, |it| it.1);
    command.split(' ').map(value).collect::<Vec<_>>().join(" ")
}

/// Every shell command that the users' pages show, but for those that can't be run here.
pub(super) fn shell_commands() -> BTreeSet<String> {
    let mut commands = BTreeSet::new();
    for path in users_pages() {
        let page = Page::read(&path);
        for (language, text) in &page.blocks {
            match &**language {
                "sh" => commands.extend(text.lines().flat_map(forms_of_line)),
                "json" | "pgn" => {}
                _ => assert!(path.ends_with("uai.md"), "nothing runs a block in {path:?}: {text}"),
            }
        }
        let spans = page.spans.iter().filter(|span| is_a_command(span));
        commands.extend(spans.flat_map(|span| forms_of_synopsis(span)));
    }
    for (command, reason) in NOT_RUN {
        assert!(commands.remove(command), "the docs do not show {command:?}");
        println!("Not run: {command}: {reason}");
    }
    commands.retain(|command| !command.is_empty());
    commands
}

pub(super) fn needs_a_clone(command: &str) -> bool {
    ["cargo ", "npm run ", "scripts/play", "sudo apt "]
        .iter()
        .any(|start| command.starts_with(start))
}
