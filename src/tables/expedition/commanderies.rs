//! `commanderies.csv`: the map, and how each commandery (郡) starts.

use std::collections::BTreeMap;

use super::POWERS;
use crate::tables::{
    bounds::*,
    choice, numbers,
    reader::Reader,
    sheet::{Row, Sheet},
    warfare::Land,
};

pub(crate) const FILE: &str = "commanderies.csv";
pub(crate) const COLUMNS: [&str; 15] = [
    "name_zh",
    "name_en",
    "province",
    "x",
    "y",
    "power",
    "capital",
    "people",
    "farming",
    "trade",
    "temper",
    "traits",
    "terrain",
    "river",
    "neighbours",
];
pub(crate) const MAP_SIZE: [u32; 2] = [1000, 900];
pub(crate) const MOST_SITES: usize = 500;

choice!(
    /// 民风
    Temper { Fierce "fierce" "强悍", Plain "plain" "平实", Gentle "gentle" "柔和" }
);

choice!(
    /// 郡特色
    Feature {
        Fertile "fertile" "沃野",
        Learned "learned" "学识",
        Pasture "pasture" "放牧",
        Crossroads "crossroads" "通衢",
        Luxury "luxury" "特产",
        Mines "mines" "矿产",
        Waterways "waterways" "水乡",
        Pass "pass" "关隘",
    }
);

choice!(Province {
    Si "si" "司隶", Yu "yu" "豫州", Yan "yan" "兖州", Xu "xu" "徐州", Qing "qing" "青州", Ji "ji" "冀州", You "you" "幽州",
    Bing "bing" "并州", Liang "liang" "凉州", Yi "yi" "益州", Jing "jing" "荆州", Yang "yang" "扬州", Jiao "jiao" "交州",
});

impl Feature {
    const EXCLUSIVE: [[Self; 2]; 2] =
        [[Self::Pasture, Self::Waterways], [Self::Crossroads, Self::Pass]];

    /// The temper that it holds its people to.
    pub fn temper(self) -> Option<Temper> {
        match self {
            Self::Fertile => Some(Temper::Plain),
            Self::Learned => Some(Temper::Gentle),
            Self::Pasture => Some(Temper::Fierce),
            _ => None,
        }
    }
}

numbers! {
    struct Site {
        name_zh: String,
        name_en: String,
        province: Province,
        x: u32 = "count::<_, 0, { MAP_SIZE[0] }>",
        y: u32 = "count::<_, 0, { MAP_SIZE[1] }>",
        /// Who holds it at first.
        power: u32 = "count::<_, 0, { POWERS as u32 - 1 }>",
        capital: bool,
        people: u32 = "count::<_, 1000, 10_000_000>",
        farming: u32 = "percent",
        trade: u32 = "percent",
        temper: Temper,
        features: Vec<Feature>,
        land: Land,
        river: bool,
        /// Places in the list of sites.
        neighbours: Vec<usize>,
    }
}

impl Site {
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}

/// In order of their Chinese names. A road needs naming at only one end.
pub(super) fn read(reader: &Reader) -> Option<Vec<Site>> {
    let sheet = Sheet::open(reader, FILE, &COLUMNS)?;
    let names = sheet.keyed("name_zh", |row| Some((row.name("name_zh"), ())));
    if names.len() > MOST_SITES {
        return reader
            .accept(FILE, Err(format!("has more than the limit of {MOST_SITES} commanderies")));
    }
    let places: BTreeMap<_, _> = names.keys().map(String::as_str).zip(0..).collect();
    let rows: BTreeMap<_, _> =
        sheet.rows().map(|row| (row.text("name_zh").to_owned(), site(&row, &places))).collect();
    let mut sites: Vec<_> = rows.into_values().collect::<Option<_>>()?;
    for (place, others) in
        sites.iter().map(|site| site.neighbours.clone()).enumerate().collect::<Vec<_>>()
    {
        others.into_iter().for_each(|other| sites[other].neighbours.push(place));
    }
    for site in &mut sites {
        site.neighbours.sort_unstable();
        site.neighbours.dedup();
    }
    reader.accept(FILE, check_map(&sites)).map(|()| sites)
}

fn site(row: &Row, places: &BTreeMap<&str, usize>) -> Option<Site> {
    let (features, temper, capital) =
        (row.several::<Feature>("traits"), row.pick("temper"), row.flag("capital"));
    if let Some([one, other]) =
        Feature::EXCLUSIVE.iter().find(|pair| pair.iter().all(|feature| features.contains(feature)))
    {
        row.reject("traits", format!("not both {one} and {other}"));
    } else if capital && !features.contains(&Feature::Crossroads) {
        row.reject("traits", format!("{} among them, as in every capital", Feature::Crossroads));
    }
    let forced = features.iter().find_map(|feature| {
        Some((feature, feature.temper().filter(|&forced| temper.is_some_and(|own| own != forced))?))
    });
    forced.into_iter().for_each(|(feature, forced)| {
        row.reject("temper", format!("{forced}, since it has the trait {feature}"))
    });
    let place = |name: &str| places.get(name).copied().filter(|_| name != row.text("name_zh"));
    if let Some(stranger) = row.words("neighbours").find(|name| place(name).is_none()) {
        let expected = "the name_zh of other commanderies, with spaces between";
        row.reject("neighbours", format!("{expected}, which {stranger} is not"));
    }
    let neighbours: Option<_> = row.words("neighbours").map(place).collect();
    let (province, land) = (row.pick("province"), row.pick("terrain"));
    Some(Site {
        name_zh: row.text("name_zh").into(),
        name_en: row.name("name_en"),
        x: row.whole("x", 0..=MAP_SIZE[0]),
        y: row.whole("y", 0..=MAP_SIZE[1]),
        power: row.whole("power", 0..=POWERS as u32 - 1),
        capital,
        people: row.whole("people", 1000..=10_000_000),
        farming: row.whole("farming", 0..=100),
        trade: row.whole("trade", 0..=100),
        features,
        river: row.flag("river"),
        province: province?,
        temper: temper?,
        land: land?,
        neighbours: neighbours?,
    })
}

pub(crate) fn check_map(sites: &[Site]) -> Result<(), String> {
    if sites.len() > MOST_SITES
        || sites.iter().flat_map(|site| &site.neighbours).any(|&other| other >= sites.len())
    {
        return Err("has too many commanderies, or a road to none".into());
    }
    let capitals = |power| sites.iter().filter(|site| site.capital && site.power == power).count();
    if let Some(power) = (0..POWERS as u32).find(|&power| capitals(power) != 1) {
        return Err(format!("found {} capitals of power {power}, expected one", capitals(power)));
    }
    let (mut reached, mut edge) = (vec![false; sites.len()], vec![0]);
    while let Some(place) = edge.pop() {
        if !std::mem::replace(&mut reached[place], true) {
            edge.extend(&sites[place].neighbours);
        }
    }
    match reached.iter().position(|reached| !reached) {
        Some(place) => {
            Err(format!("no road leads from {} to {}", sites[0].name_zh, sites[place].name_zh))
        }
        None => Ok(()),
    }
}
