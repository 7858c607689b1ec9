//! Reads and writes versioned files, and never loses one that it does not understand.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use crate::format::{Format, Found, latest_version, parse, to_json};
use crate::store::{Store, Writing};
use crate::troubles::{Trouble, Troubles};

pub struct Folder {
    store: Box<dyn Store>,
    /// The bytes of damaged files that are still in their places.
    in_the_way: BTreeMap<String, Vec<u8>>,
    newer: BTreeSet<String>,
    pub troubles: Troubles,
}

impl Folder {
    pub fn new(store: impl Store + 'static) -> Self {
        let (in_the_way, newer, troubles) = Default::default();
        Self { store: Box::new(store), in_the_way, newer, troubles }
    }

    /// For all that does not depend on a file's contents.
    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// `check` turns the contents into what the caller wants, or rejects them as damaged.
    pub fn read<T: Format, U>(&mut self, name: &str, check: impl Fn(T) -> Option<U>) -> Found<U> {
        self.read_or_mend(name, check, |_| None)
    }

    /// `mend` makes what it can of a damaged file. The file keeps its place until that is stored.
    pub fn read_or_mend<T: Format, U>(
        &mut self,
        name: &str,
        check: impl Fn(T) -> Option<U>,
        mend: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Found<U> {
        let mut name = name.to_owned();
        let (mut found, mut bytes) = self.load(&name);
        if matches!(found, Found::Newer) {
            self.troubles.note(&name, Trouble::Newer);
            self.newer.insert(name.clone());
            name = beside_newer::<T>(&name);
            (found, bytes) = match self.load(&name) {
                (Found::Missing, _) => return Found::Newer,
                beside => beside,
            };
        } else {
            self.newer.remove(&name);
        }
        let found = found.checked(&check);
        if !matches!(found, Found::Damaged) {
            return found;
        }

        self.troubles.note(&name, Trouble::Damaged);
        let mended = mend(&bytes).and_then(|contents| to_json(&contents).ok());
        let mended = mended.and_then(|json| Some((parse(&json).checked(&check).whole()?, json)));
        if mended.is_none() && self.set_aside(&name).is_ok() {
            return Found::Damaged;
        }
        self.in_the_way.insert(name.clone(), bytes);
        mended.map_or(Found::Damaged, |(contents, json)| {
            // If this fails, the next read mends it again.
            let _ = self.save(&name, &json, T::WRITING);
            Found::Whole(contents)
        })
    }

    /// Reads a file that another program may have open: whatever is wrong with it, it is left alone.
    pub fn peek<T: Format>(&mut self, name: &str) -> Found<T> {
        self.load(name).0
    }

    fn load<T: Format>(&mut self, name: &str) -> (Found<T>, Vec<u8>) {
        match self.troubles.note_reading(name, self.store.read(name)) {
            Ok(Some(bytes)) => (parse(&bytes), bytes),
            Ok(None) => (Found::Missing, Vec::new()),
            Err(_) => (Found::Unreadable, Vec::new()),
        }
    }

    /// The JSON files in a subfolder, by their names without `.json`, in no order.
    pub fn list(&mut self, subfolder: &str) -> io::Result<Vec<String>> {
        let names = self.troubles.note_reading(subfolder, self.store.list(subfolder))?;
        Ok(names.iter().filter_map(|name| Some(name.strip_suffix(".json")?.into())).collect())
    }

    /// Whether it is certain that there is no such file.
    pub fn lacks(&self, name: &str) -> bool {
        matches!(self.store.read(name), Ok(None))
    }

    /// Where [`Self::read`] found a newer file, this version's goes beside it.
    pub fn write<T: Format>(&mut self, name: &str, contents: &T) -> io::Result<()> {
        self.write_as(name, contents, T::WRITING)
    }

    pub fn write_as<T: Format>(
        &mut self,
        name: &str,
        contents: &T,
        writing: Writing,
    ) -> io::Result<()> {
        let name = if self.newer.contains(name) { &beside_newer::<T>(name) } else { name };
        self.save(name, &to_json(contents)?, writing)
    }

    fn save(&mut self, name: &str, json: &[u8], writing: Writing) -> io::Result<()> {
        if let Some(damaged) = self.in_the_way.get(name) {
            // A copy, so that a failure or a kill never leaves the place empty.
            let copy = self.name_for_damaged(name, Some(damaged))?;
            self.store.write(&copy, damaged, Writing::Private)?;
            self.in_the_way.remove(name);
        }
        self.with_subfolder(name, |store| store.write(name, json, writing))
    }

    pub fn rename(&mut self, name: &str, new_name: &str) -> io::Result<()> {
        self.with_subfolder(new_name, |store| store.rename(name, new_name))
    }

    /// If a file lies where the subfolder of `name` belongs, it is set aside for a second try.
    fn with_subfolder(
        &mut self,
        name: &str,
        work: impl Fn(&dyn Store) -> io::Result<()>,
    ) -> io::Result<()> {
        work(&*self.store).or_else(|error| match name.split_once('/') {
            Some((subfolder, _)) if matches!(self.store.read(subfolder), Ok(Some(_))) => {
                self.troubles.note(subfolder, Trouble::Damaged);
                self.set_aside(subfolder).and_then(|()| work(&*self.store))
            }
            _ => Err(error),
        })
    }

    fn set_aside(&self, name: &str) -> io::Result<()> {
        self.store.rename(name, &self.name_for_damaged(name, None)?)
    }

    /// The first `NAME.damaged-N` that is free, or that holds this very `copy`.
    fn name_for_damaged(&self, name: &str, copy: Option<&Vec<u8>>) -> io::Result<String> {
        let will_do = |name: &String| {
            self.store.read(name).is_ok_and(|held| held.is_none() || held.as_ref() == copy)
        };
        let mut names = (1..=u16::MAX).map(|n| format!("{name}.damaged-{n}"));
        names.find(will_do).ok_or(io::ErrorKind::AlreadyExists.into())
    }
}

fn beside_newer<T: Format>(name: &str) -> String {
    format!("{name}.v{}", latest_version::<T>())
}
