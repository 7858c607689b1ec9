//! Checks the licence of everything that ships, and keeps THIRD-PARTY.txt in step.
//! `UPDATE_LICENCES=1 cargo test --workspace --test licences` rewrites it.

#![cfg(test)]

mod cycles;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use spdx::{Expression, Licensee, ParseMode};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// The preferred first. None of them asks more of the app than a notice, and unchanged sources.
const ALLOWED: [&str; 11] = [
    "Apache-2.0",
    "MIT",
    "BSD-3-Clause",
    "BSD-2-Clause",
    "ISC",
    "Zlib",
    "Unicode-3.0",
    "MPL-2.0",
    "CC0-1.0",
    "0BSD",
    "BSL-1.0",
];
const TARGETS: [&str; 6] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "aarch64-apple-ios",
    "aarch64-linux-android",
    "wasm32-unknown-unknown",
];
/// No package list has these.
const ALSO_APACHE: [&str; 2] = [
    "Rust's standard library",
    "on Android: AndroidX, Material Components, Jackson and Kotlin's standard library",
];

struct Package {
    name: String,
    licence: String,
    authors: String,
    folder: PathBuf,
}

fn cargo(arguments: &str) -> String {
    let output =
        Command::new(env!("CARGO")).current_dir(ROOT).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

fn crates() -> Vec<Package> {
    let targets = TARGETS.join(" --target ");
    let tree = cargo(&format!(
        "tree --locked -p ataxx -p ataxx-app -p ataxx-web -e normal,no-proc-macro --prefix none --target {targets}"
    ));
    let shipped: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let platforms = TARGETS.join(" --filter-platform ");
    let metadata: Value = serde_json::from_str(&cargo(&format!(
        "metadata --locked --format-version 1 --filter-platform {platforms}"
    )))
    .unwrap();
    let is_shipped = |it: &&Value| {
        !it["source"].is_null()
            && shipped.contains(&vec![&*text(&it["name"]), &*format!("v{}", text(&it["version"]))])
    };
    let package = |it: &Value| {
        let authors = it["authors"].as_array().unwrap().iter().map(text);
        let names: Vec<String> =
            authors.map(|author| author.split(" <").next().unwrap().into()).collect();
        let folder = Path::new(&text(&it["manifest_path"])).parent().unwrap().into();
        Package {
            name: text(&it["name"]),
            licence: text(&it["license"]),
            authors: names.join(", "),
            folder,
        }
    };
    metadata["packages"].as_array().unwrap().iter().filter(is_shipped).map(package).collect()
}

fn npm_packages() -> Vec<Package> {
    let lock: Value =
        serde_json::from_slice(&fs::read(format!("{ROOT}/package-lock.json")).unwrap()).unwrap();
    let package = |(path, it): (&String, &Value)| {
        let name = path.strip_prefix("node_modules/").filter(|_| it["dev"] != true)?.into();
        Some(Package {
            name,
            licence: text(&it["license"]),
            authors: String::new(),
            folder: Path::new(ROOT).join(path),
        })
    };
    lock["packages"].as_object().unwrap().iter().filter_map(package).collect()
}

/// The licences under which we use it, or `None` if it offers none that we can.
fn chosen(licence: &str) -> Option<Vec<String>> {
    let allowed = ALLOWED.map(|name| Licensee::parse(name).unwrap());
    let needed = Expression::parse_mode(licence, ParseMode::LAX)
        .ok()?
        .minimized_requirements(&allowed)
        .ok()?;
    Some(needed.iter().map(ToString::to_string).collect())
}

/// What must be shown with it. Apache's text is the same for all, and is shown once.
fn notices(package: &Package, licence: &str) -> String {
    let prefixes =
        if licence == "Apache-2.0" { &["NOTICE"][..] } else { &["NOTICE", "LICEN", "COPYING"] };
    let mut paths: Vec<_> =
        fs::read_dir(&package.folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| {
        let name = path.file_name().unwrap().to_string_lossy().to_uppercase();
        path.is_file()
            && prefixes.iter().any(|it| name.starts_with(it))
            && !name.contains("APACHE")
            && !name.ends_with(".SPDX")
    });
    paths.sort();
    let files: Vec<_> = paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    match (files.is_empty(), licence) {
        (true, "Apache-2.0") => fs::read_to_string(format!("{ROOT}/LICENSE-APACHE")).unwrap(),
        (true, _) => format!(
            "By {}. The package holds no text of its own.\n\n{}",
            if package.authors.is_empty() { "its contributors" } else { &package.authors },
            spdx::license_id(licence).unwrap().text()
        ),
        (false, _) => files.join("\n\n"),
    }
}

/// A paragraph a line, so that it fits any screen, and so that copies are alike.
fn reflowed(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let joined =
        paragraphs.map(|lines| lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" "));
    joined.map(|it| it.trim_start_matches(['=', ' ']).to_owned()).collect::<Vec<_>>().join("\n\n")
}

#[test]
fn a_licence_that_would_bind_the_app_is_refused() {
    assert_eq!(chosen("MIT/Apache-2.0"), Some(vec!["Apache-2.0".into()]));
    assert_eq!(["GPL-3.0-only", "MIT AND LGPL-2.1-only", ""].map(chosen), [None, None, None]);
}

#[test]
fn every_licence_is_allowed_and_listed() {
    let apache = reflowed(&fs::read_to_string(format!("{ROOT}/LICENSE-APACHE")).unwrap());
    let mut users =
        BTreeMap::from([(("Apache-2.0".to_owned(), apache), ALSO_APACHE.map(String::from).into())]);
    for package in crates().into_iter().chain(npm_packages()) {
        let licences = chosen(&package.licence)
            .unwrap_or_else(|| panic!("{} is under {:?}", package.name, package.licence));
        for licence in licences {
            let terms = reflowed(&notices(&package, &licence));
            let names: &mut BTreeSet<String> = users.entry((licence, terms)).or_default();
            names.insert(package.name.clone());
        }
    }
    let part = |((licence, terms), names): ((String, String), BTreeSet<String>)| {
        let names = Vec::from_iter(names);
        match &names[..] {
            [first, _, _, _, ..] => format!(
                "\n==== {first} and {} more ({licence})\n\nFor {}.\n\n{terms}\n",
                names.len() - 1,
                names.join(", ")
            ),
            _ => format!("\n==== {} ({licence})\n\n{terms}\n", names.join(", ")),
        }
    };
    let heading = "Ataxx is built with these. Each one's source is published under its name, as a Rust or an npm package.\n";
    let expected: String =
        [heading.into()].into_iter().chain(users.into_iter().map(part)).collect();
    let file = format!("{ROOT}/THIRD-PARTY.txt");
    if env::var_os("UPDATE_LICENCES").is_some() {
        fs::write(&file, &expected).unwrap();
    }
    assert!(fs::read_to_string(file).unwrap() == expected, "stale: see the top of {}", file!());
}
