//! Keeps the UI's types in step. `UPDATE_BINDINGS=1 cargo test -p ataxx-service` rewrites them.

use std::collections::BTreeMap;
use std::{env, fs};

use ataxx_session::api::{ExportView, GuestNews, GuestRequest, Refusal, Reply, Request, Update};
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/generated/api.ts");

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), declaration);
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_generated_typescript_is_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    declarations.visit::<Refusal>();
    declarations.visit::<Update>();
    declarations.visit::<ExportView>();
    declarations.visit::<GuestRequest>();
    declarations.visit::<GuestNews>();
    let body = declarations.0.into_values().collect::<Vec<_>>().join("\n");
    let header =
        "// Generated from the session's API by `UPDATE_BINDINGS=1 cargo test -p ataxx-service`.";
    let expected = format!("{header}\n\n{body}").replace(" \n", "\n");
    if env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(FILE, &expected).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == expected, "stale: see the first line of {FILE}");
}
