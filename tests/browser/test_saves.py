"""The save, in the browser's storage."""

import shutil

from steps import account, close, reach

from play.fixtures import profile
from play.game import launch

FILL = """() => {
  let filler = "";
  for (let step = 2 ** 22; step >= 1; step /= 2) {
    try {
      for (;;) localStorage.setItem("filler", (filler += "x".repeat(step)));
    } catch {
      filler = filler.slice(0, -step);
    }
  }
}"""
REFUSE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("refused", "SecurityError"); },
})"""


def is_warned(state):
    return "write-failed" in state["controls"]


def export(tab, path):
    with tab.page.expect_download() as download:
        tab.tap("export")
    download.value.save_as(path)
    return download.value.suggested_filename


def pick(tab, path):
    with tab.page.expect_file_chooser() as chooser:
        tab.tap("pick-file")
    chooser.value.set_files(path)


def test_a_second_tab_is_refused_until_the_first_closes(new_tab, home, size):
    first = new_tab(size, profile=profile(9, 200)).open(home)
    second = new_tab(beside=first).open(home)
    assert reach(second, "Blocked")["profile"] is None
    close(first, seen_from=second)
    second.tap("retry")
    assert reach(second, "Home")["profile"]["total_wins"] == 9


def test_a_second_tab_is_refused_where_there_are_no_locks(new_tab, home):
    first = new_tab()
    first.page.context.add_init_script("delete Navigator.prototype.locks")
    reach(first.open(home), "Home")
    reach(new_tab(beside=first).open(home), "Blocked")


def test_full_storage_warns_still_exports_and_saves_once_there_is_room(
    new_tab, home, size, tmp_path
):
    tab = new_tab(size, profile=profile(9, 200)).open(home)
    tab.page.evaluate(FILL)
    tab.tap("march", "fight")
    tab.until(is_warned)
    tab.tap("menu", "give-up", "give-up-yes", "go-home", "to-Settings")
    export(tab, tmp_path / "save.ron")
    # Giving up costs 20 points.
    assert "score: 180," in (tmp_path / "save.ron").read_text()
    tab.page.evaluate("localStorage.removeItem('filler')")
    tab.until(lambda state: not is_warned(state))
    assert tab.reload().state()["profile"]["score"] == 180


def test_refused_storage_warns_and_the_game_goes_on(new_tab, home):
    tab = new_tab()
    tab.page.add_init_script(REFUSE)
    tab.open(home).tap("march", "fight")
    assert tab.until(is_warned)["screen"] == "Battle"


def test_a_damaged_save_gives_way_to_its_backup_and_is_kept(new_tab, home):
    tab = new_tab(profile=profile(9, 200))
    tab.page.add_init_script("navigator.storage.persist = async () => (window.hasAsked = true)")
    tab.open(home).tap("to-Settings", "damage-numbers")
    assert tab.page.evaluate("window.hasAsked")
    tab.page.evaluate("localStorage.setItem('yizi/profile.ron', 'scribble')")
    assert reach(tab.reload(), "Home", "Notice")["profile"]["total_wins"] == 9
    assert tab.page.evaluate("localStorage.getItem('yizi/profile.damaged-1.ron')") == "scribble"


def test_a_save_goes_to_the_desktop_and_back(new_tab, home, size, target, tmp_path):
    tab = new_tab(size, profile=profile(9, 200)).open(home)
    tab.tap("to-Settings")
    name = export(tab, tmp_path / "out.ron")
    assert name.startswith("yizi-save-") and name.endswith(".ron")

    with launch(target / "release/yizi", (640, 480), profile=profile(1, 25)) as desktop:
        exports = desktop.folder / "exports"
        exports.mkdir()
        shutil.copy(tmp_path / "out.ron", exports / name)
        desktop.tap("to-Settings", "import", "save-0", "replace-yes")
        reach(desktop, "Home")
        assert account(desktop) == account(tab) == [729, 200, 9, [9] * 4]
        desktop.tap("to-Settings", "export")
        desktop.until(lambda _: list(exports.glob("save-*.ron")))
        shutil.copy(next(exports.glob("save-*.ron")), tmp_path / "back.ron")

    other = new_tab(size, profile=profile(2, 50)).open(home)
    other.tap("to-Settings", "import")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    pick(other, tmp_path / "photo.jpg")
    assert other.until(lambda state: "toast" in state["controls"])["menu"] == "None"
    pick(other, tmp_path / "back.ron")
    other.tap("replace-yes")
    reach(other, "Home")
    assert account(other.reload()) == account(tab)
    other.tap("to-Settings", "import", "undo-import", "replace-yes")
    assert reach(other, "Home")["profile"]["total_wins"] == 2
