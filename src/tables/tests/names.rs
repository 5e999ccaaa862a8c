//! The shipped generals and combinations, which only tests may name.

use crate::tables::glyph::{Combination, General, Glyph, Pair};

pub(crate) const ZHAO_YUN: General = General(pair('赵', '云'));
pub(crate) const HUANG_ZHONG: General = General(pair('黄', '忠'));
pub(crate) const ZHANG_FEI: General = General(pair('张', '飞'));
pub(crate) const GUAN_YU: General = General(pair('关', '羽'));
pub(crate) const GENERALS: [General; 4] = [ZHAO_YUN, HUANG_ZHONG, ZHANG_FEI, GUAN_YU];
/// Of `examples/fifth-general/`.
pub(crate) const MA_CHAO: General = General(pair('马', '超'));
pub(crate) const BLADE_SHIELD: Combination = Combination(pair('刀', '盾'));
pub(crate) const HORSE_ARCHER: Combination = Combination(pair('骑', '射'));

const fn pair(first: char, second: char) -> Pair {
    Pair([Glyph::of(first), Glyph::of(second)])
}
