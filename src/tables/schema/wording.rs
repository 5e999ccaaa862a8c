//! Words a field for a designer. The lab and the editor both show these words.

use strum::{Display, EnumProperty, IntoStaticStr, VariantArray};

use super::{Field, Kind};
use crate::tables::{bounds::Limits, choice::Choice};

/// It indexes a schema's pairs of texts.
#[derive(Clone, Copy, Debug, PartialEq, Display, VariantArray, EnumProperty, IntoStaticStr)]
pub(crate) enum SchemaLanguage {
    #[strum(serialize = "en", props(zh = "英文"))]
    English,
    #[strum(serialize = "zh", props(zh = "中文"))]
    Chinese,
}

impl Choice for SchemaLanguage {}

impl SchemaLanguage {
    pub fn of<T>(self, [english, chinese]: [T; 2]) -> T {
        if self == Self::English { english } else { chinese }
    }
}

impl Field {
    /// Says what the field takes: its type and range, then any unit and default.
    pub fn takes(&self, language: SchemaLanguage) -> String {
        let unit = self.unit().map(|unit| {
            let [english, chinese] = unit.names();
            language.of([format!("unit: {english}"), format!("单位：{chinese}")])
        });
        let default = self.default.map(|default| match default {
            "" => language.of(["may be left out", "可省略"]).to_owned(),
            _ => language.of([format!("default: {default}"), format!("默认：{default}")]),
        });
        let parts = [Some(self.kind.worded(self.limits(), language)), unit, default];
        Vec::from_iter(parts.into_iter().flatten()).join(language.of(["; ", "；"]))
    }
}

impl Kind {
    fn worded(self, limits: Option<Limits>, language: SchemaLanguage) -> String {
        let worded = |kind: &Kind| kind.worded(limits, language);
        let both = |english: &str, chinese: &str| language.of([english, chinese]).to_owned();
        let number = |english: &str, chinese: &str| match limits {
            None => both(english, chinese),
            Some(Limits { least, most }) => {
                let [least, most] = [least, most].map(short);
                both(
                    &format!("{english} from {least} to {most}"),
                    &format!("{least} 至 {most} 的{chinese}"),
                )
            }
        };
        match self {
            Self::Whole(_) => number("a whole number", "整数"),
            Self::Decimal => number("a number", "数"),
            Self::Seconds => {
                let step = Limits::SECONDS.least;
                number("a time", "时间")
                    + &both(&format!(" in steps of {step}"), &format!("，步长 {step}"))
            }
            Self::Flag => both("true or false", "true 或 false"),
            Self::Text => both("text", "文字"),
            Self::Choice(options) => {
                let options = Vec::from_iter(options().iter().map(|spellings| spellings.join("/")));
                both("one of ", "任选其一：") + &options.join(both(", ", "、").as_str())
            }
            Self::Like(example) => both("written like ", "写法如 ") + example,
            Self::Optional(inner) => both("nothing, or ", "空，或") + &worded(inner),
            Self::List(item) => both("a list, each ", "列表，每项为") + &worded(item),
            Self::Tuple(count, item) => {
                both(&format!("{count} items, each "), &format!("{count} 项，每项为"))
                    + &worded(item)
            }
            Self::Map(key, value) => {
                let (key, value) = (worded(key), worded(value));
                both(
                    &format!("a map; each key {key}; each value {value}"),
                    &format!("映射；键为{key}；值为{value}"),
                )
            }
            Self::Record(_) => both("a group of fields", "一组字段"),
            Self::Derived => both("filled from another table", "由另一张表填入"),
        }
    }
}

/// A limit such as 1e30 is easier to read without its zeros.
fn short(limit: f64) -> String {
    if limit >= 1e15 { format!("{limit:e}") } else { limit.to_string() }
}
