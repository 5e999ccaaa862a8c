//! The architecture's rules, held against the source text.

use std::{fs, path::Path};

use crate::support::checkout;

const LAYERS: [&str; 13] = [
    "tables",
    "bundled",
    "rules",
    "record",
    "battle",
    "forge",
    "expedition",
    "profile",
    "career",
    "players",
    "lab",
    "client",
    "editor",
];

/// A source file outside the test folders.
struct Source {
    /// Its module path, starting with the top module.
    module: Vec<String>,
    tokens: Vec<String>,
}

/// Words and single marks, without line comments.
fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    for mut rest in text.lines().filter_map(|line| line.split("//").next()).map(str::trim) {
        while let Some(first) = rest.chars().next() {
            let word = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token.to_owned());
            rest = after.trim_start();
        }
    }
    tokens
}

/// The modules of `src/lib.rs`, in its order.
fn top_modules() -> Vec<String> {
    let tokens = tokens(&fs::read_to_string(checkout("src/lib.rs")).unwrap());
    tokens.windows(2).filter(|pair| pair[0] == "mod").map(|pair| pair[1].clone()).collect()
}

fn sources(top: &str) -> Vec<Source> {
    fn gather(path: &Path, module: Vec<String>, found: &mut Vec<Source>) {
        if path.is_file() {
            found.push(Source { module, tokens: tokens(&fs::read_to_string(path).unwrap()) });
        } else if let Ok(entries) = fs::read_dir(path) {
            for child in entries.map(|entry| entry.unwrap().path()) {
                let name = child.file_stem().unwrap().to_str().unwrap();
                if name != "tests" && (child.is_dir() || child.extension() == Some("rs".as_ref())) {
                    let own = (name != "mod").then(|| name.to_owned());
                    gather(&child, module.iter().cloned().chain(own).collect(), found);
                }
            }
        }
    }
    let mut found = Vec::new();
    for path in [format!("src/{top}"), format!("src/{top}.rs")] {
        gather(&checkout(&path), vec![top.to_owned()], &mut found);
    }
    assert!(!found.is_empty(), "no source for {top}");
    found
}

impl Source {
    /// The first name of each path from the crate's root, reached by `crate` or by enough `super`.
    fn imports(&self) -> Vec<&str> {
        let tokens: Vec<_> = self.tokens.iter().map(String::as_str).collect();
        let roots = [vec!["crate", ":", ":"], ["super", ":", ":"].repeat(self.module.len())];
        let mut names = Vec::new();
        for start in 0..tokens.len() {
            for path in roots.iter().filter_map(|root| tokens[start..].strip_prefix(&root[..])) {
                names.extend(heads(path));
            }
        }
        names
    }

    fn mentions(&self, wanted: impl Fn(&str) -> bool) -> bool {
        self.tokens.iter().any(|token| wanted(token))
    }
}

/// `a` of `a::b`; `a` and `d` of `{a::{b, c}, d}`.
fn heads<'a>(path: &[&'a str]) -> Vec<&'a str> {
    let (mut heads, mut depth) = (Vec::new(), 0);
    for pair in path.windows(2) {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        if depth == 0 {
            break;
        }
        if depth == 1 && ["{", ","].contains(&pair[0]) && pair[1] != "}" {
            heads.push(pair[1]);
        }
    }
    if path[0] == "{" { heads } else { vec![path[0]] }
}

#[test]
fn the_scan_finds_nested_inline_and_relative_imports() {
    let text = "use crate::{\n a::{b, c},\n d,\n};\n// crate::e\nfn f() { crate::g::h(super::i); }
        use super::super::j::K;";
    let source = Source { module: vec!["top".into(), "file".into()], tokens: tokens(text) };
    assert_eq!(source.imports(), ["a", "d", "g", "j"]);
}

#[test]
fn the_library_lists_its_layers_in_the_architectures_order() {
    let mut listed = top_modules();
    listed.retain(|module| LAYERS.contains(&&**module));
    assert_eq!(listed, LAYERS);
}

#[test]
fn each_module_imports_only_those_above_it() {
    let modules = top_modules();
    for (place, top) in modules.iter().enumerate() {
        for source in sources(top) {
            for import in source.imports() {
                let below = modules[place + 1..].iter().any(|module| module == import);
                assert!(!below, "{} imports {import}", source.module.join("::"));
            }
        }
    }
}

#[test]
fn above_the_client_only_the_battle_uses_bevy() {
    for top in top_modules().iter().take_while(|&top| top != "client") {
        let uses_bevy = |source: &Source| source.mentions(|token| token.starts_with("bevy"));
        assert_eq!(sources(top).iter().any(uses_bevy), top == "battle", "{top}");
    }
}

#[test]
fn the_simulation_uses_no_arithmetic_that_platforms_disagree_on() {
    let banned =
        "powf powi mul_add exp exp2 exp_m1 ln ln_1p log2 log10 cbrt hypot sin cos tan atan2";
    for source in ["rules", "battle"].into_iter().flat_map(sources) {
        for function in banned.split(' ') {
            let used = source.mentions(|token| token == function);
            assert!(!used, "{} uses {function}", source.module.join("::"));
        }
    }
}

#[test]
fn only_the_editor_build_depends_on_egui() {
    let has_egui = |features: &str| {
        let mut tree = std::process::Command::new(env!("CARGO"));
        let output = tree
            .current_dir(checkout(""))
            .args(["tree", "--locked", "--features", features])
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).contains("egui")
    };
    assert_eq!(["default", "editor"].map(has_egui), [false, true]);
}
