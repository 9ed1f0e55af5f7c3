"""Retakes the browser's screenshots in docs/images. Needs Playwright, and Chromium on PATH."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

DOCS = Path(__file__).parent


@contextmanager
def served(command: str, *arguments: str) -> Iterator[str]:
    line = [sys.executable, "-m", "bookmaker", command, "--no-open", "--port=0", *arguments]
    examples = DOCS.parent / "examples"
    with subprocess.Popen(line, cwd=examples, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def save(page: Page, name: str) -> None:
    page.wait_for_timeout(2000)  # for thumbnails, and for fades to end
    page.screenshot(path=DOCS / "images" / name)


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        size = {"width": 1280, "height": 820}
        page = browser.new_page(viewport=size, device_scale_factor=1.5, locale="en-US")
        with served("preview") as url:
            page.goto(url)
            page.wait_for_selector("#sheet")
            page.evaluate("document.getElementById('seed').value = 2027")
            page.select_option("#list", "nature/garden")
            page.select_option("#shape", "heart")
            page.wait_for_selector("#stage[aria-busy=false]")
            save(page, "preview.png")
        with served("preview", "kdp-book.yaml") as url:
            page.goto(f"{url}#12")
            page.wait_for_selector(".leaf")
            page.get_by_role("button", name="Guides").click()
            save(page, "preview-book.png")
        page.set_viewport_size({"width": 1440, "height": 820})
        with tempfile.TemporaryDirectory() as folder, served("edit", folder) as url:
            page.goto(url)
            page.get_by_label("Children’s").check()
            page.get_by_label("Title").fill("Animal Word Searches")
            page.locator(".place").evaluate("line => line.hidden = true")  # a temporary path
            save(page, "editor-start.png")
            page.keyboard.press("Enter")
            page.get_by_role("option", name="Pampered Pets").click()
            page.get_by_role("radio", name="Heart").check()
            save(page, "editor.png")


if __name__ == "__main__":
    main()
