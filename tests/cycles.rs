//! No crate's modules may use each other in a circle.
//!
//! A module uses another if it imports or names something that the other defines. A re-export is
//! followed to the definition, and is no use in itself. Among siblings, a module answers for all the
//! modules inside it. So a child may use its parent's items only if the parent uses none of the
//! child's. Method calls are not seen, and `#[cfg(test)]` and `#[path]` modules are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Item, ItemMod, ItemUse, Macro, Token, UseTree, Visibility};

type Segments = Vec<String>;
type Crate = BTreeMap<Segments, Module>;

#[derive(Default)]
struct Module {
    defines: BTreeSet<String>,
    imports: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    names: Vec<Segments>,
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &UseTree, is_use: bool) {
        let (name, alias) = match tree {
            UseTree::Path(it) => {
                return self.import(joined(&path, &it.ident), &it.tree, is_use);
            }
            UseTree::Group(it) => {
                return it.items.iter().for_each(|tree| self.import(path.clone(), tree, is_use));
            }
            UseTree::Glob(_) => {
                self.names.extend(is_use.then(|| joined(&path, "self")));
                return self.globs.push(path);
            }
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        let alias = path.last().filter(|_| alias == "self").cloned().unwrap_or(alias.to_string());
        path.push(name.to_string());
        self.names.extend(is_use.then(|| path.clone()));
        self.imports.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(Vec::new(), &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.names.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }
}

fn joined(path: &[String], name: impl ToString) -> Segments {
    [path, &[name.to_string()]].concat()
}

fn items_in(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    syn::parse_file(&text).unwrap_or_else(|error| panic!("{file:?}: {error}")).items
}

/// `folder` holds the files of the module's children.
fn read(modules: &mut Crate, path: Segments, folder: &Path, items: &[Item]) {
    let left_out = |attribute: &syn::Attribute| {
        let is_test = attribute.parse_args::<syn::Ident>().is_ok_and(|word| word == "test");
        attribute.path().is_ident("path") || attribute.path().is_ident("cfg") && is_test
    };
    let mut module = Module::default();
    for item in items {
        module.visit_item(item);
        let name = match item {
            Item::Mod(child) if !child.attrs.iter().any(left_out) => {
                let folder = folder.join(child.ident.to_string());
                let file = Some(folder.with_extension("rs")).filter(|file| file.exists());
                let items = match &child.content {
                    Some((_, items)) => items,
                    None => &items_in(&file.unwrap_or(folder.join("mod.rs"))),
                };
                read(modules, joined(&path, &child.ident), &folder, items);
                continue;
            }
            Item::Const(it) => &it.ident,
            Item::Enum(it) => &it.ident,
            Item::Fn(it) => &it.sig.ident,
            Item::Static(it) => &it.ident,
            Item::Struct(it) => &it.ident,
            Item::Trait(it) => &it.ident,
            Item::Type(it) => &it.ident,
            _ => continue,
        };
        module.defines.insert(name.to_string());
    }
    modules.insert(path, module);
}

/// The module that defines what `path` names in the module `at`. None for another crate's.
fn resolve(modules: &Crate, at: &[String], path: &[String], first: bool) -> Option<Segments> {
    let Some((name, rest)) = path.split_first() else { return Some(at.to_vec()) };
    let (module, child) = (&modules[at], joined(at, name));
    let through = |path: &[String]| resolve(modules, at, &[path, rest].concat(), true);
    match name.as_str() {
        "crate" => resolve(modules, &at[..1], rest, false),
        "super" => resolve(modules, &at[..at.len() - 1], rest, false),
        "self" => resolve(modules, at, rest, false),
        // By itself, the word is a variable.
        _ if modules.contains_key(&child) && !(first && rest.is_empty()) => {
            resolve(modules, &child, rest, false)
        }
        _ => match module.imports.get(name) {
            Some(import) if import[0] != *name => through(import),
            _ if first => None,
            _ => {
                let mut globs = module.globs.iter().map(|glob| joined(glob, "self"));
                let defining = |it: &Segments| modules[it].defines.contains(name);
                let globbed = globs.find_map(|it| resolve(modules, at, &it, true).filter(defining));
                Some(globbed.unwrap_or(at.to_vec()))
            }
        },
    }
}

/// Each use that is part of a cycle, in the crate whose root is this file.
fn cycles(root: &Path) -> Vec<String> {
    let mut modules = Crate::new();
    read(&mut modules, vec!["crate".into()], root.parent().unwrap(), &items_in(root));
    let mut uses = BTreeMap::new();
    for (from, module) in &modules {
        for name in &module.names {
            let Some(to) = resolve(&modules, from, name, true).filter(|to| to != from) else {
                continue;
            };
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let [a, b] = [from, &to].map(|path| path[..path.len().min(shared + 1)].join("::"));
            uses.entry((a, b)).or_insert(format!("{} names {}", from.join("::"), name.join("::")));
        }
    }
    let leads_to = |from: &String, to: &String| {
        let mut reached = BTreeSet::from([from]);
        while let Some((_, b)) =
            uses.keys().find(|(a, b)| reached.contains(a) && !reached.contains(b))
        {
            reached.insert(b);
        }
        reached.contains(to)
    };
    let circular = uses.iter().filter(|((a, b), _)| leads_to(b, a));
    circular.map(|((a, b), example)| format!("{a} -> {b}: {example}")).collect()
}

#[test]
fn no_crate_has_an_import_cycle() {
    let metadata = crate::cargo("metadata --no-deps --format-version 1");
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let mut found = Vec::new();
    for target in packages.iter().flat_map(|package| package["targets"].as_array().unwrap()) {
        let root = target["src_path"].as_str().unwrap();
        found.extend(cycles(Path::new(root)).iter().map(|cycle| format!("{root}: {cycle}")));
    }
    assert!(found.is_empty(), "these uses form cycles:\n{}", found.join("\n"));
}

#[test]
fn each_kind_of_cycle_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let uses_in_cycles = |source: &str| {
        fs::write(folder.path().join("lib.rs"), source).unwrap();
        cycles(&folder.path().join("lib.rs")).len()
    };
    let a_uses_b = "pub use a::*; pub use b::B; mod a { use crate::B; pub struct A; }";
    for (b, expected) in [
        ("mod b { pub struct B; fn f(a: u8) -> u8 { a } }", 0),
        ("mod b { use super::a::A; }", 2),
        ("mod b { use crate::{A as Renamed}; }", 2),
        ("mod b { fn f() { println!(\"{}\", crate::A::NAME) } }", 2),
        ("mod b { mod inner { use crate::A; } }", 2),
        ("mod b { #[cfg(test)] mod tests { use crate::A; } }", 0),
        ("mod b { use crate::c::C; } mod c { use crate::A; }", 3),
        ("mod b { use crate::Root; } struct Root;", 0),
        ("mod b { use crate::Root; } struct Root(B);", 2),
    ] {
        assert_eq!(uses_in_cycles(&format!("{a_uses_b} {b}")), expected, "{b}");
    }
}
