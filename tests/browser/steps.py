ROAD = ["card-0", "cell-12", "card-1", "cell-7", "card-2", "cell-2"]


def reach(tab, screen, menu="None"):
    return tab.until(lambda state: (state["screen"], state["menu"]) == (screen, menu))


def start_first_battle(tab):
    tab.tap("march", "fight", *ROAD, "start")
    return tab.until(lambda state: state["battle"]["tick"] > 5)


def account(tab):
    """What a save must bring with it."""
    profile = tab.state()["profile"]
    return [profile[field] for field in ["gold", "score", "total_wins", "levels"]]


def await_offline_copies(tab, count=1):
    whole = """async () => {
      const site = location.origin + location.pathname;
      const pages = (await caches.keys()).map((cacheName) => caches.match(site, { cacheName }));
      const whole = (await Promise.all(pages)).filter(Boolean);
      return navigator.serviceWorker.controller && whole.length;
    }"""
    tab.until(lambda _: tab.page.evaluate(whole) == count)


def failure(tab):
    tab.page.wait_for_selector("#way-on")
    return tab.page.get_attribute("#cover", "data-failure")


def close(tab, seen_from):
    """The browser takes a while to end a page."""
    tab.page.close()
    held = "async () => (await navigator.locks.query()).held.map((lock) => lock.name)"
    seen_from.until(lambda _: "yizi-saves" not in seen_from.page.evaluate(held))
