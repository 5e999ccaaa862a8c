//! The rules of the client's layers, held against the source text.

use crate::sources::{Source, sources};

const LAYERS: [&str; 11] = [
    "frame", "jobs", "platform", "text", "audio", "ui", "ink", "account", "battle", "screens",
    "app",
];

fn is_in(source: &Source, folder: &str) -> bool {
    (source.module.join("/") + "/").starts_with(&format!("client/{folder}/"))
}

/// The modules of the client that break a rule.
fn offenders(breaks: impl Fn(&Source) -> bool) -> Vec<String> {
    let sources = sources("client");
    let found = sources.iter().filter(|source| source.module.len() > 1 && breaks(source));
    found.map(|source| source.module.join("::")).collect()
}

#[test]
fn each_layer_imports_only_those_above_it() {
    let place = |path: &[String]| {
        let found = LAYERS.iter().position(|layer| *layer == path[1]);
        found.unwrap_or_else(|| panic!("{} is in no layer", path.join("::")))
    };
    let imports_from_below = |source: &Source| {
        let own = place(&source.module);
        source.imports().iter().any(|import| import[0] == "client" && place(import) > own)
    };
    assert_eq!(offenders(imports_from_below), [""; 0]);
}

#[test]
fn the_ui_imports_nothing_of_the_game() {
    let imports_the_game = |source: &Source| {
        source.imports().iter().any(|import| !["client", "job"].contains(&&*import[0]))
    };
    assert_eq!(offenders(|source| is_in(source, "ui") && imports_the_game(source)), [""; 0]);
}

#[test]
fn only_the_platform_asks_which_system_it_is_built_for() {
    let asks = |source: &Source| {
        let conditions = ["target_", "cfg(unix", "cfg(windows", "cfg!(", "cfg_select"];
        conditions.iter().any(|condition| source.text.replace("_target_", "").contains(condition))
    };
    assert_eq!(offenders(|source| !is_in(source, "platform") && asks(source)), [""; 0]);
}

#[test]
fn only_a_modes_own_plugin_asks_which_mode_a_battle_is_in() {
    let asks = |source: &Source| {
        // A screen names the kind of battle that it starts.
        let names_a_kind = is_in(source, "battle")
            && source.text.replace("BattleKind::of", "").contains("BattleKind::");
        names_a_kind || source.mentions(|token| token == "Mode")
    };
    assert_eq!(offenders(|source| !is_in(source, "battle/modes") && asks(source)), [""; 0]);
}

#[test]
fn files_are_reached_only_through_storage() {
    // One writes the tests' map, and the other asks what the standard error stream is.
    let allowed = ["client::app::ui_map", "client::platform::dialogs"];
    let opens_files =
        |source: &Source| source.mentions(|token| ["fs", "atomic_write"].contains(&token));
    let mut found = offenders(opens_files);
    found.sort();
    assert_eq!(found, allowed);
    for source in ["career", "profile"].into_iter().flat_map(sources) {
        assert!(!opens_files(&source), "{}", source.module.join("::"));
    }
}

#[test]
fn a_translation_key_is_made_only_by_the_macros_that_a_test_reads() {
    let mut found = offenders(|source| source.mentions(|token| token == "unchecked"));
    found.sort();
    assert_eq!(
        found,
        ["client::screens::codex::entry", "client::text::key_of", "client::text::text_key"]
    );
}
