"""Print, all the way to paper: Firefox can print to a file with no dialog."""

import os
import shutil

import pdfplumber
import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

PRINTER = "print.printer_Mozilla_Save_to_PDF"


@pytest.fixture
def printing_firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program and (driver := shutil.which("geckodriver"))):
        give_up = pytest.fail if os.environ.get("BOOKMAKER_REQUIRE_BROWSER") else pytest.skip
        give_up("Firefox and geckodriver are not both on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    for name, value in {
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        f"{PRINTER}.print_to_file": True,
        f"{PRINTER}.print_to_filename": str(folder / "paper.pdf"),
    }.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        yield firefox


def test_print_puts_each_sheet_and_the_keys_on_paper(printing_firefox, handout_url, folder):
    firefox, paper = printing_firefox, folder / "paper.pdf"
    wait = WebDriverWait(firefox, 60, 0.1)
    firefox.get(handout_url)
    firefox.find_element("id", "names").send_keys("Ana, Ben")
    wait.until(lambda _: firefox.find_element("id", "which").text == "Sheet 1 of 2")
    firefox.find_element("id", "print").click()
    wait.until(lambda _: paper.exists() and b"%%EOF" in paper.read_bytes()[-20:])
    with pdfplumber.open(paper) as printed:
        texts = [page.extract_text() for page in printed.pages]
    assert [("Ana" in text, "Ben" in text) for text in texts] == [(1, 0), (0, 1), (1, 1)]
