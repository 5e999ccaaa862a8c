//! `terrains.ron`: how the field lies in each kind of land.

use std::collections::BTreeMap;

use crate::tables::{
    Choice, bounds::*, choice, numbers, reader::Reader, regions::BACKDROPS, unique::Unique,
};

pub(crate) const FILE: &str = "terrains.ron";
const MOST_FEATURES: usize = 32;

choice!(Land {
    Plain "plain" "平原",
    Forest "forest" "森林",
    Ford "ford" "浅滩",
    Hill "hill" "山坡",
    Pass "pass" "关隘",
});

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Cover {
    Forest,
    Shallows,
    /// The road narrows to this share of the field's depth, with a drop on both sides.
    Ledge(#[serde(deserialize_with = "share")] f64),
}

numbers! {
    /// Places along the field are shares of its length, from our wall.
    struct TerrainProfile {
        backdrop: u32 = "count::<_, 0, { BACKDROPS - 1 }>",
        #[serde(default)]
        bands: Vec<CoverBand>,
        #[serde(default)]
        heights: Vec<Height>,
    }

    struct CoverBand { from: f64 = "share", to: f64 = "share", cover: Cover }

    struct Height { at: f64 = "share", metres: f64 = "factor" }
}

impl TerrainProfile {
    pub fn check(&self) -> Result<(), String> {
        if self.bands.len().max(self.heights.len()) > MOST_FEATURES {
            Err(format!("has more than the limit of {MOST_FEATURES} bands or heights"))
        } else if !self.bands.iter().flat_map(|band| [band.from, band.to]).is_sorted() {
            Err("expected bands in order, each from before to, that do not overlap".into())
        } else if !self.heights.is_sorted_by(|a, b| a.at < b.at) {
            Err("expected heights in order along the field".into())
        } else {
            Ok(())
        }
    }
}

pub(super) fn read(reader: &Reader) -> Option<BTreeMap<Land, TerrainProfile>> {
    let lands = reader.ron::<Unique<Land, TerrainProfile>>(FILE)?.0;
    for land in Land::ALL {
        let checked = lands.get(land).ok_or("is missing".into()).and_then(TerrainProfile::check);
        reader.accept(FILE, checked.map_err(|fault| format!("{land:?}: {fault}")));
    }
    Some(lands)
}
