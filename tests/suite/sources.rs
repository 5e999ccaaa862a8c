//! The source files as words, and the paths that they import.

use std::{fs, path::Path};

use crate::support::checkout;

/// A source file outside the test folders.
pub struct Source {
    /// Its module path, starting with the top module.
    pub module: Vec<String>,
    pub text: String,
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
pub fn top_modules() -> Vec<String> {
    let tokens = tokens(&fs::read_to_string(checkout("src/lib.rs")).unwrap());
    tokens.windows(2).filter(|pair| pair[0] == "mod").map(|pair| pair[1].clone()).collect()
}

pub fn sources(top: &str) -> Vec<Source> {
    fn gather(path: &Path, module: Vec<String>, found: &mut Vec<Source>) {
        if path.is_file() {
            found.push(Source::new(module, &fs::read_to_string(path).unwrap()));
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
    /// Without the tests at its end.
    pub fn new(module: Vec<String>, text: &str) -> Self {
        let text = text
            .replace("\r\n", "\n")
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .to_owned();
        Self { module, tokens: tokens(&text), text }
    }

    /// Each path that starts with `crate` or `super`, from the crate's root.
    pub fn imports(&self) -> Vec<Vec<String>> {
        let tokens: Vec<_> = self.tokens.iter().map(String::as_str).collect();
        let (mut paths, mut rest) = (Vec::new(), &tokens[..]);
        while !rest.is_empty() {
            match rest {
                // Of `pub(in crate::a)`.
                ["in", "crate", ..] => rest = &rest[2..],
                ["crate" | "super", ":", ":", ..] => {
                    rest = follow(rest, self.module.clone(), &mut paths)
                }
                _ => rest = &rest[1..],
            }
        }
        paths
    }

    pub fn mentions(&self, wanted: impl Fn(&str) -> bool) -> bool {
        self.tokens.iter().any(|token| wanted(token))
    }
}

/// Adds the paths of one tree, such as `a::{b, c::d}`, and returns the tokens after it.
fn follow<'a>(
    tokens: &'a [&'a str],
    mut path: Vec<String>,
    paths: &mut Vec<Vec<String>>,
) -> &'a [&'a str] {
    let [first, rest @ ..] = tokens else { return tokens };
    match *first {
        "{" => {
            let mut rest = rest;
            while rest[0] != "}" {
                rest = follow(rest, path.clone(), paths);
                rest = rest.strip_prefix(&[","]).unwrap_or(rest);
            }
            return &rest[1..];
        }
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name.into()),
    }
    match rest {
        [":", ":", rest @ ..] => follow(rest, path, paths),
        ["as", _, rest @ ..] | rest => {
            paths.push(path);
            rest
        }
    }
}

#[test]
fn the_scan_finds_nested_inline_and_relative_imports() {
    let text = "use crate::{\n a::{self, b as x},\n d,\n};\n// crate::e\npub(in crate::top) fn f() { crate::g::h(super::i); }
        use super::super::j::K;";
    let imports = Source::new(vec!["top".into(), "file".into()], text).imports();
    assert_eq!(
        Vec::from_iter(imports.iter().map(|path| path.join(" "))),
        ["a", "a b", "d", "g h", "top i", "j K"]
    );
}
