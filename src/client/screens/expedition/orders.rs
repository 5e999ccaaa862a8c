//! A button that shows an order's cost and effect, and gives it.

use bevy::prelude::*;

use super::wording::CampaignWording;
use crate::{
    client::{
        account::Account,
        audio::Cue,
        text::{Localization, key_of},
        ui::{
            ButtonLook, Gauge, Kit, OnTap, OpenScreen, Parent, Screen, TextSize, Toast, column,
            palette,
        },
    },
    expedition::{Campaign, Order, PLAYER, Troops},
    tables::expedition::Good,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(give);
}

#[derive(Event, Clone, Copy)]
pub(super) struct GiveOrder(pub Order);

fn give(
    give: On<GiveOrder>,
    mut commands: Commands,
    words: Res<Localization>,
    mut account: ResMut<Account>,
) {
    let given = account.order(give.0);
    let Some(campaign) = account.campaign() else { return };
    match (given, give.0) {
        (Err(obstacle), _) => {
            commands.trigger(Toast(
                CampaignWording { words: &words, tables: account.tables(), campaign }
                    .obstacle(obstacle),
            ));
            commands.trigger(Cue::Refuse);
        }
        (Ok(()), Order::March(_)) => {
            commands.trigger(Cue::Start);
            commands.trigger(OpenScreen(Screen::Expedition));
        }
        (Ok(()), _) => commands.trigger(Cue::Coin),
    }
}

impl Kit<'_> {
    pub(super) fn wording<'a>(
        &'a self,
        account: &'a Account,
        campaign: &'a Campaign,
    ) -> CampaignWording<'a> {
        CampaignWording { words: &self.words, tables: account.tables(), campaign }
    }

    /// A title over a line of small print.
    pub fn entry(
        &self,
        name: &str,
        look: ButtonLook,
        [title, detail]: [String; 2],
        tap: OnTap,
    ) -> impl Bundle + use<> {
        let node = Node {
            align_items: AlignItems::Stretch,
            padding: UiRect::axes(px(8), px(3)),
            ..column(0.0)
        };
        let ink = if look == ButtonLook::Plain { palette::JADE } else { look.ink() };
        (
            look.frame(name.to_owned(), node, tap),
            children![
                self.text(title, TextSize::Large, look.ink()),
                self.text(detail, TextSize::Body, ink)
            ],
        )
    }

    pub(super) fn order(
        &self,
        parent: &mut Parent,
        wording: &CampaignWording,
        name: &str,
        order: Order,
    ) {
        let forecast = wording.forecast(order);
        let look = ButtonLook::plain_if(forecast.is_ok());
        parent.spawn(self.entry(
            name,
            look,
            [wording.order(order), forecast.unwrap_or_else(|why| why)],
            OnTap::trigger(GiveOrder(order)),
        ));
    }

    /// A card whose content starts at its top.
    pub fn list(&self) -> impl Bundle {
        self.card(Node {
            justify_content: JustifyContent::Start,
            align_items: AlignItems::Stretch,
            ..column(5.0)
        })
    }
}

impl Kit<'_> {
    /// Coin, grain, and the grain that is left over.
    pub(super) fn treasury(&self, parent: &mut Parent, wording: &CampaignWording) {
        let (campaign, art) = (wording.campaign, &self.art);
        let granary = campaign.granary(wording.tables, PLAYER);
        let grain =
            format!("{} ({})", wording.count(granary.total), wording.signed(granary.surplus));
        let gauges = [
            Gauge::new(
                &art.coin,
                Color::WHITE,
                wording.count(campaign.powers[PLAYER].store[Good::Coin]),
            ),
            Gauge::new(
                &art.grain,
                if granary.surplus < 0 { palette::VERMILION } else { palette::OCHRE },
                grain,
            ),
        ];
        self.gauges(parent, "treasury", gauges, wording.treasury());
    }

    pub(super) fn troops(
        &self,
        parent: &mut Parent,
        wording: &CampaignWording,
        name: &str,
        troops: &Troops,
        colour: Color,
    ) {
        let grade = self.words.get(key_of::grade(troops.grade(&wording.tables.expedition.rules)));
        let gauges = [
            Gauge::new(&self.art.men, colour, wording.count(troops.men())),
            Gauge::new(&self.art.sword, colour, grade),
            Gauge::new(&self.art.flag, colour, troops.morale.floor()).filled(troops.morale / 100.0),
        ];
        self.gauges(parent, name, gauges, wording.troops(troops));
    }
}
