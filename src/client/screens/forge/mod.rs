//! 武学: creating an art, the shelf on which it is improved, and the search for a split.

mod art_card;
mod create;
mod odds;
mod search;
mod shelf;

use bevy::prelude::*;

use crate::{
    client::{
        account::Account,
        text::{TextKey, key},
        ui::{Kit, Menu, OnTap, PageRevision, Pages, Screen, ScrollState, Scroller},
    },
    forge::{Query, Split, Wish},
    tables::forge::Weapon,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ForgeChoices>()
        .add_plugins(odds::plugin)
        .add_page(Screen::Forge, build)
        .add_page(Menu::DiscardArt, shelf::ask_discard);
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Create,
    Shelf,
    Search,
}

impl Tab {
    fn title(self) -> TextKey {
        match self {
            Self::Create => key!("forge-tab-Create"),
            Self::Shelf => key!("forge-tab-Shelf"),
            Self::Search => key!("forge-tab-Search"),
        }
    }
}

/// What the player has picked on this screen.
#[derive(Resource)]
struct ForgeChoices {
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

impl Default for ForgeChoices {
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

fn change_choices(world: &mut World, change: impl FnOnce(&mut ForgeChoices)) {
    let tab = world.resource::<ForgeChoices>().tab;
    change(&mut world.resource_mut());
    if world.resource::<ForgeChoices>().tab != tab {
        *world.resource_mut::<ScrollState>().offset(Scroller::Page) = 0.0;
    }
    world.resource_mut::<PageRevision>().set_changed();
}

fn set(change: impl Fn(&mut ForgeChoices) + Copy + Send + Sync + 'static) -> OnTap {
    OnTap::run(move |world| change_choices(world, change))
}

/// After the last comes `None`, and then the first again.
fn next_of<T: Copy + PartialEq>(all: &[T], now: Option<T>) -> Option<T> {
    all.get(all.iter().position(|&each| Some(each) == now).map_or(0, |place| place + 1)).copied()
}

fn build(
    mut commands: Commands,
    kit: Kit,
    account: Res<Account>,
    mut choices: ResMut<ForgeChoices>,
) {
    let arts = &account.profile().arts;
    let tab =
        *choices.tab.get_or_insert(if arts.shelf.is_empty() { Tab::Create } else { Tab::Shelf });
    choices.art = choices.art.min(arts.shelf.len().saturating_sub(1));
    let wealth = kit.words.with(key!("insight"), &[("insight", &arts.insight(account.tables()))]);
    kit.page_with_footer(
        &mut commands,
        Screen::Forge,
        Some(wealth),
        |body| match tab {
            Tab::Create => create::draw(body, &kit, &account, &choices),
            Tab::Shelf => shelf::draw(body, &kit, &account, &choices),
            Tab::Search => search::draw(body, &kit, &account, &choices),
        },
        |foot| {
            kit.choices(
                foot,
                "tab",
                Tab::title,
                &[Tab::Create, Tab::Shelf, Tab::Search],
                tab,
                |tab| set(move |choices| choices.tab = Some(tab)),
            )
        },
    );
    choices.celebrates = false;
}
