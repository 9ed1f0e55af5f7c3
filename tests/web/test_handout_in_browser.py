import base64
import io
import json
import shlex

import pdfplumber
import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from bookmaker.cli import app
from bookmaker.web.pictures import picture

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  for (const type of ["dragover", "drop"]) {
    dispatchEvent(new DragEvent(type, {dataTransfer, cancelable: true}));
  }
}"""


@pytest.fixture
def page(page, handout_url):
    page.goto(handout_url)
    settled(page)
    return page


def settled(page):
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")


def on_screen(page):
    settled(page)
    return base64.b64decode(page.locator("#sheet").get_attribute("src").partition(",")[2])


def button(page, name):
    return page.get_by_role("button", name=name)


def paste(page, words):
    page.get_by_label("My own words").check()
    page.get_by_label("Your words").fill(words)


def downloaded(page, act):
    with page.expect_download() as download:
        act()
    return download.value.path().read_bytes()


def lines_of(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return document.pages[0].extract_text().replace(" ", "").splitlines()


def test_from_choosing_a_category_to_a_pdf_of_the_grid_shown(page, folder):
    page.get_by_label("Category").select_option("food/fruit")
    page.get_by_label("Title").fill("Class 4's Fruit")
    page.get_by_label("Easy").check()
    page.get_by_label("Grid").fill("16")
    page.get_by_label("How many").fill("10")
    page.get_by_label("Word bank").select_option("Scrambled")
    page.get_by_label("Theme").select_option("Modern")
    page.get_by_label("Paper").select_option("A4")
    page.get_by_label("Copies").fill("6")
    first = on_screen(page)
    button(page, "New puzzle").click()
    puzzle = on_screen(page)
    button(page, "Show answers").click()
    answers = on_screen(page)
    button(page, "Show answers").click()
    assert first != puzzle == on_screen(page) != answers

    pdf = downloaded(page, button(page, "Download PDF").click)
    assert (picture(pdf, 1), picture(pdf, 7)) == (puzzle, answers)
    command = page.locator("#command").text_content()
    CliRunner().invoke(app, [*shlex.split(command)[1:], "-o", "same.pdf", "--json", "same.json"])
    assert (folder / "same.pdf").read_bytes() == pdf
    puzzles = json.loads((folder / "same.json").read_text())["puzzles"]
    assert (len(puzzles), len(puzzles[0]["grid"]), len(puzzles[0]["words"])) == (6, 16, 10)
    assert puzzles[0]["title"] == "Class 4's Fruit"
    assert {"".join(row) for row in puzzles[0]["grid"]} <= set(lines_of(pdf))


def hold_back(page, title):
    """Set the title, and return its request, which gets no reply until it is let go."""
    held = []

    def hold(route):
        if route.request.post_data_json["title"] == title:
            held.append(route)
        else:
            route.fallback()

    page.route("**/sheet/*", hold)
    page.get_by_label("Title").fill(title)
    for _ in range(1000):
        if held:
            break
        page.wait_for_timeout(20)
    return held[0]


def test_a_slow_earlier_reply_never_replaces_a_newer_one(page):
    earlier = hold_back(page, "Earlier")
    page.get_by_label("Title").fill("Newer")
    newer = on_screen(page)
    with page.expect_request_finished():
        earlier.continue_()
    page.wait_for_timeout(200)  # time enough to do the wrong thing
    assert on_screen(page) == newer
    assert "--title Newer" in page.locator("#command").text_content()


def test_changes_do_not_pile_up_behind_slow_replies(page):
    first, second, sent = hold_back(page, "First"), hold_back(page, "Second"), []
    page.on("request", lambda request: request.post_data and sent.append(request.post_data_json))
    for title in ("Third", "Fourth"):
        page.get_by_label("Title").fill(title)
        page.wait_for_timeout(200)  # longer than the pause for typing
    first.continue_()
    expect(page.locator("#command")).to_contain_text("--title Fourth")
    assert [form["title"] for form in sent] == ["Fourth"]
    second.continue_()


def test_a_download_straight_after_a_change_has_the_change(page):
    change_and_click = """() => {
      const title = document.getElementById("title");
      title.value = "Hurry";
      title.dispatchEvent(new InputEvent("input", {bubbles: true}));
      document.getElementById("download").click();
    }"""
    assert "Hurry" in lines_of(downloaded(page, lambda: page.evaluate(change_and_click)))


def test_a_problem_is_beside_its_field_until_it_is_mended(page):
    grid = page.get_by_label("Grid")
    grid.fill("<b>big</b>")
    expect(grid).to_have_accessible_description(
        '"<b>big</b>" is not a grid size. Write 15, or columns by rows such as 15x20.'
    )
    expect(grid).to_have_attribute("aria-invalid", "true")
    expect(button(page, "Download PDF")).to_be_disabled()
    grid.fill("")
    expect(button(page, "Download PDF")).to_be_enabled()
    expect(page.locator(".message")).to_have_count(0)


def test_it_all_works_by_keyboard(page):
    def tab_to(target, key="Tab"):
        for _ in range(25):
            page.keyboard.press(key)
            if target.evaluate("control => control === document.activeElement"):
                return
        pytest.fail(f"{key} never reached {target}")

    tab_to(button(page, "Show answers"))
    page.keyboard.press("Space")
    tab_to(page.get_by_label("From a list"))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("alert")).to_contain_text("Type or paste some words")
    tab_to(page.get_by_label("Your words"))
    page.keyboard.type("fig\nplum")
    tab_to(page.get_by_label("Hard"))
    page.keyboard.press("ArrowLeft")
    settled(page)
    assert "--words 'fig, plum' --difficulty medium" in page.locator("#command").text_content()
    tab_to(button(page, "Download PDF"), "Shift+Tab")
    assert picture(downloaded(page, lambda: page.keyboard.press("Enter")), 2) == on_screen(page)


def test_a_dropped_file_offers_its_categories_as_plain_text(page):
    page.evaluate(DROP, ["notes.docx", "words"])
    expect(page.locator("#file-messages")).to_contain_text("notes.docx: .docx files cannot be read")
    paste(page, "fig")
    table = "category,word\nBirds,robin\nBirds,wren\n<i>Fish</i>,trout\n<i>Fish</i>,perch\n"
    page.evaluate(DROP, ["<u>pets.csv", table])
    expect(page.locator("#command")).to_contain_text("'<u>pets.csv' --category Birds")
    page.get_by_label("Category").select_option(label="<i>Fish</i>")
    assert "TROUT" in "".join(lines_of(downloaded(page, button(page, "Download PDF").click)))
    expect(page.locator("#stage i, #stage u, select i")).to_have_count(0)

    chosen = {"name": "week.txt", "mimeType": "text/plain", "buffer": b"fig\nplum\n"}
    page.get_by_label("Choose a list file").set_input_files(chosen)
    expect(page.locator("#command")).to_contain_text("sheet week.txt")


def test_print_hands_the_pdf_itself_to_the_browser(page):
    # A print dialog cannot be driven, so the frame's `print` only says that it was called.
    page.evaluate("""() => {
      Object.defineProperty(navigator, "pdfViewerEnabled", {value: true});
      const make = URL.createObjectURL;
      URL.createObjectURL = (blob) => (window.address = make((window.blob = blob)));
      Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
        get() { return {print: () => (this.dataset.printed = this.src === address)}; },
      });
    }""")
    button(page, "Print").click()
    expect(page.locator("iframe")).to_have_attribute("data-printed", "true")
    pdf = base64.b64decode(
        page.evaluate("""() => new Promise((done) => {
          const reader = new FileReader();
          reader.onload = () => done(reader.result.split(",")[1]);
          reader.readAsDataURL(blob);
        })""")
    )
    assert picture(pdf, 1) == on_screen(page)


@pytest.mark.parametrize("spacing", ["normal", "0.15em"])  # as a far wider font would be
def test_it_fits_a_phone_and_every_control_has_a_label(page, spacing):
    widen = "(all, spacing) => all.forEach(each => each.style.letterSpacing = spacing)"
    page.locator("body, button").evaluate_all(widen, spacing)
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.locator("#sheet").bounding_box()["width"] > 280
    unlabelled = "all => all.filter(each => each.type !== 'hidden' && !each.labels.length).length"
    assert page.locator("input, select, textarea").evaluate_all(unlabelled) == 0
