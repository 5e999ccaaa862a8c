//! The ink of blows, deaths and seals. Each is painted from the share of its time that has passed.

mod blows;
mod marks;
mod seals;
mod shatter;

pub(crate) use self::{
    blows::HIT_SECONDS,
    marks::{Marks, scatter},
    shatter::{SHATTER_SECONDS, Wreck},
};
