//! The characters that soldiers collect, and who they can become.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A character: the four basics 刀弓盾骑, the halves of four names, and 将 (`Command`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub(crate) enum Glyph {
    Blade,
    Bow,
    Shield,
    Horse,
    Zhao,
    Yun,
    Huang,
    Zhong,
    Zhang,
    Fei,
    Guan,
    Yu,
    Command,
}

impl Glyph {
    pub const COUNT: usize = 13;
    pub const BASICS: [Self; 4] = [Self::Blade, Self::Bow, Self::Shield, Self::Horse];
    #[rustfmt::skip]
    pub const ALL: [Self; Self::COUNT] = [
        Self::Blade, Self::Bow, Self::Shield, Self::Horse, Self::Zhao, Self::Yun, Self::Huang,
        Self::Zhong, Self::Zhang, Self::Fei, Self::Guan, Self::Yu, Self::Command,
    ];
    const CHARS: [char; Self::COUNT] =
        ['刀', '弓', '盾', '骑', '赵', '云', '黄', '忠', '张', '飞', '关', '羽', '将'];

    pub fn is_basic(self) -> bool {
        self <= Self::Horse
    }

    /// The general whose name this is half of.
    pub fn general(self) -> Option<General> {
        General::ALL.into_iter().find(|general| general.halves().contains(&self))
    }
}

impl From<Glyph> for char {
    fn from(glyph: Glyph) -> char {
        Glyph::CHARS[glyph as usize]
    }
}

impl TryFrom<char> for Glyph {
    type Error = String;

    fn try_from(found: char) -> Result<Self, String> {
        Self::ALL.into_iter().find(|&glyph| char::from(glyph) == found).ok_or_else(|| {
            format!("found \"{found}\", expected one of {}", String::from_iter(Self::CHARS))
        })
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

/// A soldier written out, one character a layer, in road order: `刀盾刀`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Spelling(pub Vec<Glyph>);

impl Spelling {
    const MAX_LAYERS: usize = 1000;
}

impl FromStr for Spelling {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let layers = text.chars().filter(|found| !found.is_whitespace());
        if layers.clone().nth(Self::MAX_LAYERS).is_some() {
            return Err(format!("a soldier is limited to {} layers", Self::MAX_LAYERS));
        }
        layers.map(Glyph::try_from).collect::<Result<_, _>>().map(Self)
    }
}

impl TryFrom<String> for Spelling {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Spelling> for String {
    fn from(spelling: Spelling) -> String {
        spelling.0.into_iter().map(char::from).collect()
    }
}

/// A named general (武将).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum General {
    ZhaoYun,
    HuangZhong,
    ZhangFei,
    GuanYu,
}

impl General {
    pub const ALL: [Self; 4] = [Self::ZhaoYun, Self::HuangZhong, Self::ZhangFei, Self::GuanYu];

    pub fn halves(self) -> [Glyph; 2] {
        match self {
            Self::ZhaoYun => [Glyph::Zhao, Glyph::Yun],
            Self::HuangZhong => [Glyph::Huang, Glyph::Zhong],
            Self::ZhangFei => [Glyph::Zhang, Glyph::Fei],
            Self::GuanYu => [Glyph::Guan, Glyph::Yu],
        }
    }
}

impl FromStr for General {
    type Err = String;

    /// Takes the Chinese name, or its pinyin for those who cannot type it.
    fn from_str(text: &str) -> Result<Self, String> {
        let pinyin = text.replace([' ', '-', '_'], "");
        let named = |general: &Self| {
            Identity::General(*general).name() == text
                || format!("{general:?}").eq_ignore_ascii_case(&pinyin)
        };
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            "expected 赵云, 黄忠, 张飞 or 关羽 (zhao-yun, huang-zhong, zhang-fei, guan-yu)".into()
        })
    }
}

/// Two basics that make something more: 刀盾 and 骑射.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Combination {
    BladeShield,
    HorseArcher,
}

impl Combination {
    pub const ALL: [Self; 2] = [Self::BladeShield, Self::HorseArcher];

    pub fn halves(self) -> [Glyph; 2] {
        match self {
            Self::BladeShield => [Glyph::Blade, Glyph::Shield],
            Self::HorseArcher => [Glyph::Horse, Glyph::Bow],
        }
    }
}

/// What a soldier has become (身份).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Identity {
    Plain,
    Combination(Combination),
    General(General),
}

impl Identity {
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::Combination(Combination::BladeShield),
        Self::Combination(Combination::HorseArcher),
        Self::General(General::ZhaoYun),
        Self::General(General::HuangZhong),
        Self::General(General::ZhangFei),
        Self::General(General::GuanYu),
    ];

    /// The place in `ALL`.
    pub fn index(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::Combination(combination) => 1 + combination as usize,
            Self::General(general) => 3 + general as usize,
        }
    }

    /// The Chinese name, which is its key in the tables and the lab.
    pub fn name(self) -> &'static str {
        ["普通", "刀盾", "骑射", "赵云", "黄忠", "张飞", "关羽"][self.index()]
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
