import yaml
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from bookmaker import build


def test_a_book_goes_from_nothing_to_preflighted_files(firefox, serve, folder):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def until(condition):
        stale = [StaleElementReferenceException]
        WebDriverWait(firefox, 30, 0.1, stale).until(lambda _: condition())

    firefox.get(serve(command="edit").url)
    find("[value=children]").click()
    find("#title").send_keys("Fox Cubs", Keys.ENTER)
    find(".leaf img[alt$='Down on the Farm']")

    find("#add").click()
    find("[data-source=pasted]").click()
    find("#pasted").send_keys("vixen, cub, den, brush")
    until(lambda: "vixen" in find("#read").text)
    find("#accept").click()
    find(".leaf img[alt$='My Words']")
    find("#puzzle-fields input").send_keys(" Again", Keys.ENTER)
    find(".leaf img[alt$='My Words Again']")
    find("#rows [aria-selected=true]").send_keys(Keys.ALT, Keys.UP)
    find("[aria-label='Edit puzzle 1']")
    until(lambda: find("#rows > div").text.split() == ["1", "My", "Words", "Again"])

    find("button[data-step=cover]").click()
    until(find(".cover").is_displayed)
    find(".design [value=pattern]").click()
    find("button[data-step=finish]").click()
    find("#finish").click()
    verdicts = firefox.find_elements(By.CSS_SELECTOR, ".verdict")
    assert ["no faults for KDP" in each.text for each in verdicts] == [True, True]

    spec = yaml.safe_load((folder / "book.yaml").read_text())
    assert (spec["puzzles"][0]["words"][0], spec["cover"]["design"]) == ("vixen", "pattern")
    build("book.yaml", "wanted.pdf")
    assert (folder / "output/fox-cubs.pdf").read_bytes() == (folder / "wanted.pdf").read_bytes()
