"""Playing, and a phone's habits."""

import json
import subprocess
from pathlib import Path

from steps import close, reach, start_first_battle

from play.browser import PHONE
from play.fixtures import near_victory, profile
from play.game import launch

SPIES = """
window.heard = { sounds: 0, awake: false };
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { heard.sounds += 1; start.call(this); };
navigator.wakeLock.request = async () => {
  heard.awake = true;
  return { release: () => { heard.awake = false; } };
};
"""
# A hidden tab gets no more frames.
HIDE = """() => {
  const [frame, waiting] = [requestAnimationFrame, []];
  const turn = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  window.requestAnimationFrame = (draw) => waiting.push(draw);
  window.showAgain = () => {
    window.requestAnimationFrame = frame;
    waiting.forEach((draw) => frame(draw));
    turn(false);
  };
  turn(true);
  return yiziUiMap.battle;
}"""


def test_the_first_stage_is_won_and_its_link_shows_the_same_battle(new_tab, home, size, target):
    tab = new_tab(size).open(home)
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    start_first_battle(tab)
    tab.tap("speed", "speed")
    won = reach(tab, "Battle", "Result")
    assert won["profile"]["total_wins"] == 1
    tab.tap("share")
    tab.until(lambda state: "toast" in state["controls"])
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(home.replace("?ui-map", "#battle=")) and len(link) < 600

    # It opens beside the game, which holds the save, and writes nothing.
    stored = tab.page.evaluate("({ ...localStorage })")
    guest = new_tab(beside=tab).open(link.replace("#", "?ui-map#"))
    guest.tap("speed", "speed")
    assert reach(guest, "Battle", "Result")["battle"]["hash"] == won["battle"]["hash"]
    assert tab.page.evaluate("({ ...localStorage })") == stored
    close(tab, seen_from=guest)
    guest.tap("leave")
    assert reach(guest, "Home")["profile"]["total_wins"] == 1

    with launch(target / "release/yizi", (360, 640), "--battle", link) as desktop:
        desktop.tap("speed", "speed")
        assert reach(desktop, "Battle", "Result")["battle"]["hash"] == won["battle"]["hash"]


def test_a_broken_link_is_explained_and_leads_to_the_game(new_tab, home):
    tab = new_tab().open(f"{home}#battle=cut-short")
    assert "code-fault" in reach(tab, "Opening", "BadCode")["controls"]
    tab.tap("close")
    reach(tab, "Home")


def test_a_reload_in_mid_battle_resumes_it_paused_with_no_second_charge(new_tab, home, size):
    tab = new_tab(size).open(home)
    before = start_first_battle(tab)
    after = reach(tab.reload(), "Battle")
    # The log that is written every 60 ticks would still be at the start.
    assert after["battle"]["tick"] >= before["battle"]["tick"]
    assert (after["battle"]["pace"], after["battle"]["actions"]) == (0, 4)
    assert after["profile"]["stamina"]["points"] == before["profile"]["stamina"]["points"]
    tab.tap("pause")
    tab.until(lambda state: state["battle"]["tick"] > after["battle"]["tick"])


def test_sound_waits_for_a_touch_and_a_hidden_tab_pauses_and_logs(new_tab, home):
    tab = new_tab()
    tab.page.add_init_script(SPIES)
    tab.open(home)
    assert tab.page.evaluate("heard") == {"sounds": 0, "awake": False}
    start_first_battle(tab)
    tab.page.wait_for_function("heard.sounds > 1 && heard.awake")

    paused = tab.page.evaluate(HIDE)
    tab.page.evaluate("showAgain()")
    tab.frames(3)
    assert tab.state()["battle"] == paused
    tab.tap("pause")
    tab.until(lambda state: state["battle"]["tick"] > paused["tick"])

    hidden = tab.page.evaluate(HIDE)
    assert hidden["pace"] == 0
    tab.page.wait_for_function("!heard.awake")
    tab.page.close()
    resumed = new_tab(beside=tab).open(home).state()["battle"]
    assert (resumed["tick"], resumed["hash"]) == (hidden["tick"], hidden["hash"])


def test_back_goes_one_screen_back_and_at_last_leaves(new_tab, home):
    tab = new_tab(profile=profile(75, 1310)).open(home)
    tab.tap("to-Settings", "import")
    for screen in ["Settings", "Home"]:
        tab.page.evaluate("history.back()")
        reach(tab, screen)
    tab.tap("march", "fight")
    tab.page.evaluate("history.back()")
    reach(tab, "Battle", "Pause")
    tab.tap("give-up", "give-up-yes", "go-home")
    tab.page.wait_for_function("!history.state")
    tab.page.go_back()
    assert tab.page.url == "about:blank"


def test_the_canvas_has_real_pixels_within_the_safe_area_either_way_up(new_tab, home):
    tab = new_tab(ratio=3).open(home)
    devtools = tab.page.context.new_cdp_session(tab.page)
    for (width, height), insets in [
        (PHONE, {"top": 47, "left": 0, "right": 0, "bottom": 34}),
        (PHONE[::-1], {"top": 0, "left": 47, "right": 47, "bottom": 21}),
    ]:
        tab.page.set_viewport_size({"width": width, "height": height})
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        across = 3 * (width - insets["left"] - insets["right"])
        down = 3 * (height - insets["top"] - insets["bottom"])
        tab.page.wait_for_function(f"game.width == {across} && game.height == {down}")
    tab.frames(3)
    tab.tap("march")
    reach(tab, "Preview")


def test_the_address_sets_the_language_stage_and_seed_as_the_flags_do(new_tab, home, target):
    tab = new_tab().open(f"{home}&lang=zh-CN&stage=40&seed=7")
    assert tab.page.title() == "一字成兵"
    with launch(target / "release/yizi", (360, 640), "--stage", "40", "--seed", "7") as desktop:
        assert tab.state()["battle"]["hash"] == desktop.state()["battle"]["hash"]
    assert tab.page.evaluate("localStorage.length") == 0


def test_a_delegated_siege_is_fought_with_no_thread(new_tab, home):
    tab = new_tab(profile=near_victory()).open(home)
    tab.tap("to-Expedition", "delegate")
    state = tab.until(lambda state: "onward" in state["buttons"])
    assert state["profile"]["expedition"]["stage"] == "Won"


def test_every_fixture_replay_gives_the_same_hash_at_every_tick(new_tab, home, target):
    fixtures = Path("tests/fixtures")
    replays = [*fixtures.glob("replay-*.ron"), *fixtures.glob("**/replays/*.ron")]
    replays = [path for path in replays if "index" not in path.name]
    assert len(replays) >= 21
    tab = new_tab().open(home)
    for path in replays:
        lab = [target / "release/yizi-lab", "replay", path, "--hashes", "--json"]
        native = json.loads(subprocess.run(lab, check=True, capture_output=True).stdout)
        hashes = tab.page.evaluate("(text) => yiziReplayHashes(text)", path.read_text())
        assert len(hashes) == native["ticks"] + 1
        assert hashes == native["hashes"], path
