//! `yizi-lab schema`: what each table's fields mean, and what they take.

use clap::Args;
use serde_json::{Value, json};

use super::{CommandOutput, Failure};
use crate::tables::{
    Choice, FILES, TABLES,
    schema::{Field, Kind, SchemaLanguage, Table},
};

#[derive(Args)]
pub(super) struct SchemaArgs {
    /// A file of numeric/, with or without its ending [default: list them all]
    table: Option<String>,
    /// The language of the text: en or zh. JSON has both
    #[arg(long, default_value = "en", value_parser = SchemaLanguage::parse)]
    lang: SchemaLanguage,
}

pub(super) fn run(SchemaArgs { table, lang }: &SchemaArgs) -> Result<CommandOutput, Failure> {
    let (tables, text) = match table {
        None => (TABLES.to_vec(), TABLES.map(|table| title(table, *lang)).join("\n")),
        Some(name) => {
            let tables = named(name)?;
            let texts = Vec::from_iter(tables.iter().map(|table| described(table, *lang)));
            (tables, texts.join("\n\n"))
        }
    };
    let json = json!({ "tables": Vec::from_iter(tables.into_iter().map(table_json)) });
    Ok(CommandOutput { json, text, passed: true })
}

/// `targets` names two tables. A shell completes a name with its folder, which is ignored.
fn named(typed: &str) -> Result<Vec<&'static Table>, Failure> {
    let name = typed.rsplit(['/', '\\']).next().unwrap_or(typed).to_lowercase();
    let is_it = |table: &&Table| table.file == name || table.file.split('.').next() == Some(&name);
    let tables = Vec::from_iter(TABLES.into_iter().filter(is_it));
    if tables.is_empty() {
        return Err(Failure::Usage(format!(
            "found \"{typed}\", expected one of {}",
            FILES.join(", ")
        )));
    }
    Ok(tables)
}

fn title(table: &Table, language: SchemaLanguage) -> String {
    let width = FILES.map(str::len).into_iter().max().unwrap_or(0);
    format!("{:width$}  {}", table.file, language.of(table.about))
}

fn described(table: &Table, language: SchemaLanguage) -> String {
    let mut text = format!("{}: {}\n", table.file, language.of(table.about));
    for (path, field) in table.all_fields() {
        text += &format!("\n{path}: {}", language.of(field.about));
        if !matches!(field.kind, Kind::Record(_)) {
            text += &format!("\n    {}", field.takes(language));
        }
    }
    text
}

fn both([english, chinese]: [&str; 2]) -> Value {
    json!({ "en": english, "zh": chinese })
}

fn table_json(table: &Table) -> Value {
    let keys = table.kind.fields().take(table.key_columns).map(|field| field.name);
    let fields = table.all_fields().into_iter().map(|(path, field)| field_json(&path, field));
    json!({
        "file": table.file,
        "description": both(table.about),
        "type": kind_json(table.kind),
        "key": Vec::from_iter(keys),
        "fields": Vec::from_iter(fields),
    })
}

fn field_json(path: &str, field: &Field) -> Value {
    json!({
        "path": path,
        "type": kind_json(field.kind),
        "min": field.limits().map(|limits| limits.least),
        "max": field.limits().map(|limits| limits.most),
        "unit": field.unit().map(|unit| both(unit.names())),
        "default": field.default,
        "description": both(field.about),
    })
}

/// A record's own fields follow it in the table's list, so they are not repeated here.
fn kind_json(kind: Kind) -> Value {
    match kind {
        Kind::Whole(_) => json!({ "kind": "whole" }),
        Kind::Decimal => json!({ "kind": "decimal" }),
        Kind::Seconds => json!({ "kind": "seconds" }),
        Kind::Flag => json!({ "kind": "flag" }),
        Kind::Text => json!({ "kind": "text" }),
        Kind::Choice(options) => json!({ "kind": "choice", "options": options() }),
        Kind::Like(example) => json!({ "kind": "notation", "example": example }),
        Kind::Optional(item) => json!({ "kind": "optional", "of": kind_json(*item) }),
        Kind::List(item) => json!({ "kind": "list", "of": kind_json(*item) }),
        Kind::Tuple(length, item) => {
            json!({ "kind": "tuple", "length": length, "of": kind_json(*item) })
        }
        Kind::Map(key, item) => {
            json!({ "kind": "map", "key": kind_json(*key), "of": kind_json(*item) })
        }
        Kind::Record(_) | Kind::Derived => json!({ "kind": "record" }),
    }
}
