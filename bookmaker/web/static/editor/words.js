// A puzzle's words, a line for each with its clue. There is always an empty line to type in.

import { element } from "../common.js";
import { chosenRow, same, tool } from "./store.js";

export function words(option, save) {
  const box = element("div", { className: "word-lines" });
  const inputs = (line) => [...line.querySelectorAll("input")];

  function read() {
    return [...box.children].flatMap((line) => {
      const [word, clue] = inputs(line).map((input) => input.value.trim());
      // `line.more` has the keys that this form has no place for, such as a picture.
      const term = { word, ...(clue && { clue }), ...line.more };
      return word ? [Object.keys(term).length > 1 ? term : word] : [];
    });
  }

  function lineFor(term = "") {
    const { word = "", clue = "", ...more } = typeof term === "string" ? { word: term } : term;
    const remove = tool("close", "Remove this word", () => {
      inputs(line.nextElementSibling)[0].focus();
      line.remove();
      save(read());
    });
    const line = element(
      "div",
      { className: "row", more },
      element("input", { value: word, ariaLabel: "Word", placeholder: "Add a word", autocomplete: "off" }),
      element("input", { value: clue, ariaLabel: "Clue", placeholder: "Clue", autocomplete: "off" }),
      remove,
    );
    return line;
  }

  function changed(how) {
    if (inputs(box.lastChild).some((input) => input.value)) box.append(lineFor());
    save(read(), how);
  }

  box.addEventListener("input", () => changed({ typed: true }));
  box.addEventListener("change", () => changed());
  box.addEventListener("keydown", ({ key, target }) => {
    const next = key === "Enter" && target.matches("input") && target.parentElement.nextElementSibling;
    if (next) inputs(next)[0].focus();
  });
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (event.target.ariaLabel !== "Word" || !/[\n,]/.test(text)) return;
    event.preventDefault();
    const lines = text.split(text.includes("\n") ? "\n" : ",").map((line) => line.trim().split("\t"));
    event.target.parentElement.before(...lines.map(([word, clue]) => lineFor({ word, clue })));
    changed();
  });

  function write(terms) {
    // Words that the spec gives as one text are shown as the reader understood them.
    const listed = Array.isArray(terms) ? terms : (chosenRow()?.words ?? []);
    if (!box.children.length || !same(listed, read())) box.replaceChildren(...[...listed, ""].map((term) => lineFor(term)));
  }
  return { element: box, read, write };
}
