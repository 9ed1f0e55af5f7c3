import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

# The real command, but with "a new seed" drawn from a fixed sequence.
# It heeds Ctrl-C even when the tests run in the background, where a shell has it ignored.
SEEDED = """
import random, signal, bookmaker.__main__, bookmaker.config.values as values
values.SystemRandom = lambda seeds=random.Random(1): seeds
signal.signal(signal.SIGINT, signal.default_int_handler)
bookmaker.__main__.main()
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@contextmanager
def running(folder, *arguments, command="preview"):
    command = [sys.executable, "-c", SEEDED, command, "--no-open", "--port", "0", *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = re.search(r"http://\S+", process.stdout.readline())[0]
            process.port = re.search(r":([0-9]+)", process.url)[1]
            process.stop = lambda: (process.terminate(), process.wait())
            yield process
        finally:
            process.terminate()


@pytest.fixture
def serve(folder):
    with ExitStack() as servers:
        yield lambda *arguments, **more: servers.enter_context(running(folder, *arguments, **more))


@pytest.fixture(scope="module")
def handout_url(tmp_path_factory):
    with running(tmp_path_factory.mktemp("handout")) as server:
        yield server.url


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("BOOKMAKER_REQUIRE_BROWSER") else pytest.skip
        give_up(f"there is no {names[0]} on PATH")
    return path


@pytest.fixture
def firefox():
    """Playwright drives only a Firefox of its own making, so this one is Selenium's."""
    binary, driver = program("firefox-esr", "firefox"), program("geckodriver")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    for argument in ("--headless", "--width=1366", "--height=900"):
        options.add_argument(argument)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as window:
        window.implicitly_wait(30)
        yield window


@pytest.fixture(scope="module")
def browser():
    path = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A tab that fails its test if a script throws, or if the page breaks its own policy."""
    faults = []
    with browser.new_context(locale="en-US", viewport={"width": 1280, "height": 800}) as context:
        tab = context.new_page()
        tab.on("pageerror", faults.append)
        tab.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        yield tab
    assert faults == []
