//! Fitting out a march: how many men, of what type, under whom, and what awaits them.

use crate::{client::ui::Gauge, expedition::CommanderyStat};
use bevy::prelude::*;

use super::{officers::skill_names, orders::GiveOrder, wording::CampaignWording};
use crate::{
    client::{
        account::Account,
        text::{key, key_of},
        ui::{
            ButtonLook, Kit, OnTap, OpenScreen, PageRevision, Pages, Parent, Screen, TextSize,
            palette,
        },
    },
    expedition::{March, Order, PLAYER, Post, Sight},
    tables::{
        Choice,
        warfare::{Arm, Land},
    },
};

const STEP: u64 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(plan_march).add_page(Screen::March, build);
}

/// Opens the screen on this march, or changes the one on it.
#[derive(Event, Clone, Copy)]
pub(super) struct PlanMarch(pub March);

#[derive(Resource)]
struct Planned(March);

fn plan_march(
    plan: On<PlanMarch>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut revision: ResMut<PageRevision>,
) {
    commands.insert_resource(Planned(plan.0));
    revision.set_changed();
    if *screen.get() != Screen::March {
        commands.trigger(OpenScreen(Screen::March));
    }
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>, planned: Res<Planned>) {
    let Some(campaign) = account.campaign() else { return };
    let (wording, march) = (kit.wording(&account, campaign), planned.0);
    let is_attack = campaign.commanderies[march.to].owner != PLAYER;
    let content = |body: &mut Parent| {
        body.spawn(kit.list())
            .with_children(|card| draw_men(card, &kit, &wording, march, is_attack));
        if is_attack {
            body.spawn(kit.list())
                .with_children(|card| draw_prospects(card, &kit, &wording, march));
        }
        if is_attack && campaign.army_at(march.to).is_none() {
            body.spawn(kit.list()).with_children(|card| draw_staff(card, &kit, &wording, march));
        }
    };
    let forecast = wording.forecast(Order::March(march));
    let look = if forecast.is_ok() { ButtonLook::Main } else { ButtonLook::Faded };
    let detail =
        forecast
            .map(|cost| {
                if is_attack { kit.words.get(key!("then-March")) } else { wording.in_a_line(&cost) }
            })
            .unwrap_or_else(|why| why);
    let labels =
        [kit.words.get(if is_attack { key!("set-out") } else { key!("move-men") }), detail];
    kit.page_with_footer(&mut commands, Screen::March, None, content, |foot| {
        foot.spawn(kit.priced(
            "set-out",
            300.0,
            look,
            labels,
            OnTap::trigger(GiveOrder(Order::March(march))),
        ));
    });
}

fn draw_men(
    card: &mut Parent,
    kit: &Kit,
    wording: &CampaignWording,
    march: March,
    is_attack: bool,
) {
    let (words, campaign, March { from, to, men, arm, .. }) = (&kit.words, wording.campaign, march);
    let (most, garrison) = (
        |arm| campaign.most_marching(wording.tables, from, to, arm),
        campaign.commanderies[from].garrison,
    );
    card.spawn(
        kit.caption(
            format!("{} → {}", wording.place(from), wording.place(to)),
            words.with(
                key!("men-left"),
                &[("men", &wording.count(garrison.men().saturating_sub(men)))],
            ),
        ),
    );
    kit.troops(card, wording, "troops", &{ garrison }.split_off(men), palette::VERMILION);
    let sizes = [
        (key!("men-fewer"), men.saturating_sub(STEP)),
        (key!("men-more"), men + STEP),
        (key!("men-half"), most(arm) / 2),
        (key!("men-all"), most(arm)),
    ];
    let sizes = sizes.into_iter().map(|(name, men)| {
        (
            name.id().into(),
            words.with(name, &[("step", &STEP)]),
            false,
            OnTap::trigger(PlanMarch(March { men: men.min(most(arm)), ..march })),
        )
    });
    kit.chips(card, 4, sizes);
    if is_attack {
        let arms = Arm::ALL.iter().map(|&each| {
            let label = format!("{}\n{}", words.get(key_of::arm(each)), wording.count(most(each)));
            (
                format!("arm-{each:?}"),
                label,
                each == arm,
                OnTap::trigger(PlanMarch(March { arm: each, men: most(each), ..march })),
            )
        });
        kit.chips(card, Arm::ALL.len(), arms);
        card.spawn(kit.text(words.get(key_of::about_arm(arm)), TextSize::Body, palette::ROAD));
    }
}

fn draw_prospects(card: &mut Parent, kit: &Kit, wording: &CampaignWording, march: March) {
    let (words, tables, campaign, March { from, to, men, arm, .. }) =
        (&kit.words, wording.tables, wording.campaign, march);
    let (there, by_water) = (&campaign.commanderies[to], campaign.is_by_water(from, to));
    let land = if by_water { Land::Ford } else { there.site.land };
    card.spawn(kit.caption(words.get(key!("prospects")), words.get(key_of::land(land))));
    if campaign.sight(tables, PLAYER)[to] == Sight::Everything {
        let (defenders, ours) = (
            campaign.expected_defenders(tables, to),
            { campaign.commanderies[from].garrison }.split_off(men),
        );
        let odds = campaign.strength(tables, &ours, arm) / campaign.defence(tables, to).max(1.0);
        let relief =
            words.with(key!("prospects-known"), &[("arm", &words.get(key_of::arm(defenders.arm)))]);
        card.spawn(kit.text(relief, TextSize::Body, palette::INDIGO));
        kit.troops(card, wording, "defenders", &defenders.troops, palette::INDIGO);
        let gauges = [
            Gauge::new(&kit.art.wall, palette::INDIGO, there.walls)
                .named(words.get(key_of::figure(CommanderyStat::Walls))),
            Gauge::new(&kit.art.sword, palette::VERMILION, format!("{:.1}×", odds.min(99.0)))
                .named(words.get(key!("prospects-odds")))
                .filled(odds / (odds + 1.0)),
        ];
        kit.gauge_line(card, JustifyContent::SpaceEvenly, gauges);
    } else {
        let guess = words
            .with(key!("prospects-unknown"), &[("men", &wording.roughly(there.garrison.men()))]);
        card.spawn(kit.text(guess, TextSize::Body, palette::INDIGO));
    }
    let mut say = |text: String, ink| _ = card.spawn(kit.text(text, TextSize::Body, ink));
    say(words.get(key_of::about_land(land)), palette::ROAD);
    if by_water {
        let berths = men * u64::from(tables.expedition.rules.kits[arm as usize].berths);
        say(
            words.with(
                key!("prospects-boats"),
                &[
                    ("wanted", &wording.count(berths)),
                    ("held", &wording.count(campaign.commanderies[from].boats.0.iter().sum())),
                ],
            ),
            palette::ROAD,
        );
    }
    let daily = campaign.daily_transport(tables, PLAYER, to, men).unwrap_or(0);
    say(
        words.with(
            key!("prospects-grain"),
            &[
                ("days", &campaign.supply_days(tables, PLAYER, to, men)),
                ("daily", &wording.count(daily)),
            ],
        ),
        palette::OCHRE,
    );
}

fn draw_staff(card: &mut Parent, kit: &Kit, wording: &CampaignWording, march: March) {
    let (words, campaign, staff) = (&kit.words, wording.campaign, march.staff);
    let chief = campaign.would_be_chief(PLAYER, march.to);
    card.spawn(kit.caption(
        words.get(if chief { key!("staff-chief") } else { key!("staff-detached") }),
        words.get(key!("staff-about")),
    ));
    let posts = Post::open_in(chief).iter().map(|&post| {
        let holder = staff.0[post as usize];
        // A tap goes through those who are free, and then through nobody, which a commander cannot be.
        let free: Vec<_> = campaign
            .free_officers(PLAYER)
            .map(|(place, _)| Some(place))
            .filter(|&each| each == holder || !staff.0.contains(&each))
            .chain((post != Post::Commander).then_some(None))
            .collect();
        let mut next = staff;
        next.0[post as usize] = free
            .iter()
            .cycle()
            .skip_while(|&&each| each != holder && free.contains(&holder))
            .nth(1)
            .copied()
            .flatten();
        let captain = &wording.tables.expedition.rules.captain;
        let vacant = if post == Post::Deputy {
            words.named(&captain.name_zh, &captain.name_en).into()
        } else {
            words.get(key!("nobody"))
        };
        let name =
            holder.map_or(vacant, |officer| words.officer(&campaign.officers[officer]).into());
        (
            format!("post-{post:?}"),
            format!("{}\n{name}", words.get(key_of::post(post))),
            false,
            OnTap::trigger(PlanMarch(March { staff: next, ..march })),
        )
    });
    kit.chips(card, 2, posts);
    kit.tags(card, palette::PLUM, skill_names(words, wording.tables, &campaign.skills_of(staff)));
}
