import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from play.browser import DESKTOP, PHONE, Tab, chromium, device
from play.host import hosting


@pytest.fixture(scope="session")
def target():
    return Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve()


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(target):
    with hosting(target / "web") as host:
        yield host


@pytest.fixture(params=[PHONE, DESKTOP], ids=["touch", "mouse"])
def size(request):
    return request.param


@pytest.fixture
def new_tab(browser, host):
    """Makes a tab, on a new device or beside another. None may log an error or ask another host."""
    tabs, requests = [], []
    with ExitStack() as devices:

        def new_tab(size=PHONE, beside=None, **options):
            if beside:
                context = beside.page.context
            else:
                context = devices.enter_context(device(browser, host.address, size, **options))
                context.on("request", lambda request: requests.append(request.url))
            tabs.append(Tab(context.new_page()))
            return tabs[-1]

        yield new_tab
    assert [error for tab in tabs for error in tab.errors] == []
    assert [url for url in requests if not url.startswith((host.address, "blob:"))] == []


@pytest.fixture
def home(host):
    return f"{host.address}?ui-map"
