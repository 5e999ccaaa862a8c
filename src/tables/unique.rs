//! Maps that refuse a key given twice. Serde's own would keep the last without a word.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, MapAccess, Visitor},
};

pub(super) struct Unique<K, V>(pub BTreeMap<K, V>);

/// For `deserialize_with`.
pub(super) fn unique<'de, D: Deserializer<'de>, K, V>(from: D) -> Result<BTreeMap<K, V>, D::Error>
where
    Unique<K, V>: Deserialize<'de>,
{
    Unique::deserialize(from).map(|map| map.0)
}

pub(super) fn unique_pair<'de, D: Deserializer<'de>, K, V>(
    from: D,
) -> Result<[BTreeMap<K, V>; 2], D::Error>
where
    Unique<K, V>: Deserialize<'de>,
{
    <[Unique<K, V>; 2]>::deserialize(from).map(|maps| maps.map(|map| map.0))
}

impl<'de, K: Deserialize<'de> + Serialize + Ord, V: Deserialize<'de>> Deserialize<'de>
    for Unique<K, V>
{
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Entries(PhantomData))
    }
}

struct Entries<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de> + Serialize + Ord, V: Deserialize<'de>> Visitor<'de>
    for Entries<K, V>
{
    type Value = Unique<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = BTreeMap::new();
        while let Some(key) = entries.next_key()? {
            if map.contains_key(&key) {
                let key = ron::to_string(&key).unwrap_or_default();
                return Err(A::Error::custom(format!("found {key} twice, expected each key once")));
            }
            map.insert(key, entries.next_value()?);
        }
        Ok(Unique(map))
    }
}
