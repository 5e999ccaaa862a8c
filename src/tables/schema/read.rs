//! Reads a struct's fields by their schema. Serde's derive cannot hand a field's limits to its value.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserializer,
    de::{DeserializeOwned, DeserializeSeed, Error, MapAccess, SeqAccess, Visitor},
};

use super::{Constant, Field};

pub(crate) fn read_field<'de, A: MapAccess<'de>, T: Constant>(
    map: &mut A,
    field: &Field,
    slot: &mut Option<T>,
) -> Result<(), A::Error> {
    if slot.is_some() {
        return Err(A::Error::duplicate_field(field.name));
    }
    *slot = Some(map.next_value_seed(Value::of(field))?);
    Ok(())
}

/// Gives the value of a field that the file leaves out.
pub(crate) fn default_of<T: DeserializeOwned, E: Error>(
    fields: &[Field],
    name: &'static str,
) -> Result<T, E> {
    let default = fields.iter().find(|field| field.name == name).and_then(|field| field.default);
    ron::from_str(default.ok_or_else(|| E::missing_field(name))?).map_err(E::custom)
}

/// Reads a field's name as its place among these, and refuses any other.
pub(crate) struct FieldName(pub &'static [&'static str]);

impl<'de> DeserializeSeed<'de> for FieldName {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<usize, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for FieldName {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a field's name")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<usize, E> {
        self.0.iter().position(|known| *known == name).ok_or_else(|| E::unknown_field(name, self.0))
    }
}

/// Reads one value within that field's limits. As a visitor it reads an optional one.
pub(super) struct Value<'a, T>(&'a Field, PhantomData<T>);

impl<'a, T> Value<'a, T> {
    pub fn of(field: &'a Field) -> Self {
        Self(field, PhantomData)
    }
}

impl<T> Clone for Value<'_, T> {
    fn clone(&self) -> Self {
        Self::of(self.0)
    }
}

impl<'de, T: Constant> DeserializeSeed<'de> for Value<'_, T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<T, D::Error> {
        T::read(from, self.0)
    }
}

impl<'de, T: Constant> Visitor<'de> for Value<'_, T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("None or Some")
    }

    fn visit_none<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Option<T>, D::Error> {
        self.deserialize(from).map(Some)
    }
}

/// Reads the items of a list or a tuple.
pub(super) struct Items<'a, T>(pub Value<'a, T>);

impl<'de, T: Constant> Visitor<'de> for Items<'_, T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self.0.clone()).transpose()).collect()
    }
}
