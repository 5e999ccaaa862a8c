//! 武学: creating an art, the shelf on which it is improved, and the search for a split.

mod chances;
mod create;
mod plaque;
mod search;
mod shelf;

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        kit::{Kit, OnTap, Scrolled},
        screen::{Menu, Pages, Revision, Screen},
    },
    forge::{Query, Split, Wish},
    tables::forge::Weapon,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bench>()
        .add_page(Screen::Forge, build)
        .add_page(Menu::DiscardArt, shelf::ask_discard);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Create,
    Shelf,
    Search,
}

/// What the player has picked on this screen.
#[derive(Resource)]
struct Bench {
    /// `None` for the shelf if anything is on it.
    tab: Option<Tab>,
    weapon: Weapon,
    /// `None` for an even one.
    split: Option<Split>,
    /// A place on the shelf.
    art: usize,
    query: Query,
    wish: Wish,
    /// The art has just been made, or has risen a grade.
    celebrates: bool,
}

impl Default for Bench {
    fn default() -> Self {
        Self {
            tab: None,
            weapon: Weapon::Sword,
            split: None,
            art: 0,
            query: default(),
            wish: default(),
            celebrates: false,
        }
    }
}

fn change_bench(world: &mut World, change: impl FnOnce(&mut Bench)) {
    let tab = world.resource::<Bench>().tab;
    change(&mut world.resource_mut());
    if world.resource::<Bench>().tab != tab {
        world.resource_mut::<Scrolled>().offset = 0.0;
    }
    world.resource_mut::<Revision>().set_changed();
}

fn set(change: impl Fn(&mut Bench) + Copy + Send + Sync + 'static) -> OnTap {
    OnTap::run(move |world| change_bench(world, change))
}

/// After the last comes `None`, and then the first again.
fn next_of<T: Copy + PartialEq>(all: &[T], now: Option<T>) -> Option<T> {
    all.get(all.iter().position(|&each| Some(each) == now).map_or(0, |place| place + 1)).copied()
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>, mut bench: ResMut<Bench>) {
    let arts = &account.profile().arts;
    let tab =
        *bench.tab.get_or_insert(if arts.shelf.is_empty() { Tab::Create } else { Tab::Shelf });
    bench.art = bench.art.min(arts.shelf.len().saturating_sub(1));
    let wealth = kit.words.with("insight", &[("insight", &arts.insight(account.tables()))]);
    kit.footed_page(
        &mut commands,
        Screen::Forge,
        Some(wealth),
        |body| match tab {
            Tab::Create => create::draw(body, &kit, &account, &bench),
            Tab::Shelf => shelf::draw(body, &kit, &account, &bench),
            Tab::Search => search::draw(body, &kit, &account, &bench),
        },
        |foot| {
            kit.choices(
                foot,
                "tab",
                "forge-tab",
                &[Tab::Create, Tab::Shelf, Tab::Search],
                tab,
                |tab| set(move |bench| bench.tab = Some(tab)),
            )
        },
    );
    bench.celebrates = false;
}
