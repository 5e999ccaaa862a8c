//! Recruiting: the free general, then draws with their odds and the pity count.

mod reveal;

use bevy::prelude::*;

use self::reveal::Recruit;
use super::rank::token_sources;
use crate::{
    client::{
        account::{Account, StartBattle},
        text::key,
        ui::{
            ButtonLook, GAP, Kit, OnTap, Pages, Parent, Screen, TextSize, TutorialPointer, column,
            palette, row, sized, stack,
        },
    },
    profile::BattleKind,
    tables::glyph::Identity,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(reveal::plugin).add_page(Screen::Recruit, build);
}

fn build(mut commands: Commands, kit: Kit, account: Res<Account>) {
    let free = account.profile().awaits_free_general(account.tables());
    let wealth = kit.words.with(key!("tokens"), &[("tokens", &account.profile().tokens)]);
    let root = kit.page_with_choices(
        &mut commands,
        Screen::Recruit,
        Some(wealth),
        |body| {
            if free {
                body.spawn(kit.card(stack(GAP)))
                    .with_children(|card| draw_free(card, &kit, &account));
            } else {
                body.spawn(kit.card(stack(10.0)))
                    .with_children(|card| draw_odds(card, &kit, &account));
                body.spawn(kit.card(stack(10.0)))
                    .with_children(|card| draw_terms(card, &kit, &account));
            }
        },
        |foot| {
            if free { offer_free(foot, &kit, &account) } else { offer_draws(foot, &kit, &account) }
        },
    );
    if free {
        commands.spawn((TutorialPointer::on("recruit-free"), ChildOf(root)));
    }
}

fn draw_free(card: &mut Parent, kit: &Kit, account: &Account) {
    let (words, general) = (&kit.words, account.tables().career.recruiting.common);
    let content = &account.tables().content;
    card.spawn((row(0.0), children![kit.portrait(content, general, 72.0, true)]));
    card.spawn(kit.prose(
        words.with(key!("free-general"), &[("general", &words.general(content, general))]),
        TextSize::Brush,
        palette::INK,
    ));
    kit.fighter(card, account, Identity::General(general), kit.column_width() - 22.0);
    card.spawn(kit.prose(words.about_general(content, general), TextSize::Body, palette::ROAD));
}

fn offer_free(foot: &mut Parent, kit: &Kit, account: &Account) {
    let (words, general) = (&kit.words, account.tables().career.recruiting.common);
    let trial = kit.button(
        "trial",
        sized(96.0, 50.0),
        ButtonLook::Plain,
        words.get(key!("try-first")),
        OnTap::trigger(StartBattle(BattleKind::Trial(general))),
    );
    let recruit = kit.button(
        "recruit-free",
        Node { flex_shrink: 1.0, ..sized(190.0, 50.0) },
        ButtonLook::Main,
        words.get(key!("recruit-free")),
        OnTap::trigger(Recruit::Free),
    );
    foot.spawn(trial);
    foot.spawn(recruit);
}

fn draw_odds(card: &mut Parent, kit: &Kit, account: &Account) {
    let (words, roster, rules) =
        (&kit.words, &account.profile().roster, &account.tables().career.recruiting);
    let content = &account.tables().content;
    let (rare, rares) = (roster.rare_percent(account.tables()), roster.rares(account.tables()));
    card.spawn(kit.prose(words.get(key!("odds-title")), TextSize::Large, palette::INK));
    card.spawn(Node {
        justify_content: JustifyContent::SpaceAround,
        flex_wrap: FlexWrap::Wrap,
        ..row(0.0)
    })
    .with_children(|pool| {
        for general in content.general_ids() {
            let percent = match rare.map(f64::from) {
                Some(rare) if general == rules.common => 100.0 - rare,
                Some(rare) if rares.contains(&general) => rare / rares.len() as f64,
                _ => 0.0,
            };
            let state = match roster.generals.get(&general) {
                None => key!("pool-new"),
                Some(owned) if owned.is_full(rules) => key!("pool-full"),
                Some(_) => key!("pool-owned"),
            };
            pool.spawn((
                column(2.0),
                children![
                    kit.portrait(content, general, 60.0, roster.in_pool(rules, general)),
                    kit.label(words.general(content, general), TextSize::Body, palette::INK),
                    kit.label(
                        format!("{}%", words.precise(percent)),
                        TextSize::Large,
                        palette::INK
                    ),
                    kit.label(words.get(state), TextSize::Body, palette::MUTED),
                ],
            ));
        }
    });
    let pity = match rare {
        None => words.get(key!("denied-PoolFull")),
        Some(_) if rares.is_empty() => words.get(key!("pity-frozen")),
        Some(_) if !roster.in_pool(rules, rules.common) => words.get(key!("pity-all-rare")),
        Some(_) => words.with(
            key!("pity"),
            &[
                ("count", &roster.pity),
                ("limit", &rules.pity),
                ("within", &(rules.pity.saturating_sub(roster.pity) + 1)),
            ],
        ),
    };
    card.spawn((
        Node { height: px(8), ..default() },
        kit.bar(roster.pity as f32 / rules.pity.max(1) as f32, palette::GOLD),
    ));
    card.spawn(kit.prose(pity, TextSize::Body, palette::OCHRE));
}

fn draw_terms(card: &mut Parent, kit: &Kit, account: &Account) {
    let (words, rules) = (&kit.words, &account.tables().career.recruiting);
    let terms = words.with(
        key!("recruit-terms"),
        &[("percent", &rules.rare_percent), ("shards", &rules.duplicate_shards)],
    );
    card.spawn(kit.text(terms, TextSize::Body, palette::ROAD));
    card.spawn(kit.text(token_sources(words, account), TextSize::Body, palette::OCHRE));
}

fn offer_draws(buttons: &mut Parent, kit: &Kit, account: &Account) {
    let (words, profile, rules) =
        (&kit.words, account.profile(), &account.tables().career.recruiting);
    let can_draw = profile.has_a_draw(account.tables());
    let affordable = profile.tokens / rules.tokens_a_draw;
    let many = if affordable > 1 { rules.many_draws.min(affordable) } else { rules.many_draws };

    let offers = [
        (key!("draw-one"), key!("draw-one-cost"), 1, ButtonLook::Plain),
        (key!("draw-many"), key!("draw-many-cost"), many, ButtonLook::Main),
    ];
    for (name, cost, count, look) in offers {
        let labels = [
            words.with(name, &[("count", &count)]),
            words.with(cost, &[("tokens", &(count * rules.tokens_a_draw))]),
        ];
        let look = if can_draw { look } else { ButtonLook::Faded };
        buttons.spawn(kit.priced(
            name.id(),
            160.0,
            look,
            labels,
            OnTap::trigger(Recruit::Draws(count)),
        ));
    }
}
