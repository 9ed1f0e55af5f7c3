// The settings of the chosen puzzle, or of the chosen section.

import { byId, element } from "../common.js";
import { field, fields, fieldsOf, group, more, pair } from "./fields.js";
import { moveRow, removeRow } from "./outline.js";
import { addSlot } from "./problems.js";
import { change } from "./saving.js";
import { button, chosenRow, inheritedAt, onShow, show, store } from "./store.js";
import { words } from "./words.js";

const pathOf = (section) => (chosenRow()?.section === section ? chosenRow().path : null);

const ofPuzzle = {
  path: (name) => pathOf(false) && [...pathOf(false), name],
  asked: (key) => ({ row: store.row, key }),
  inherited: (name) => inheritedAt(pathOf(false), name) ?? (name === "picture" ? chosenRow()?.picture : null),
  filler: (name) => ({ title: chosenRow()?.title, words: chosenRow()?.words })[name],
};

let naming = null; // the row of a section that is on its way

function startSection() {
  const { row, state } = store;
  change({ do: "section", row, title: "New section", label: "the new section" });
  // In a book with no sections, the puzzles above get a heading too.
  store.row = naming = row + Number(row > 0 && !state.rows[0].section);
}

const entry = fieldsOf("entry", ofPuzzle);
const notes = element("div", { className: "messages", ariaLive: "polite" });
const sectionButton = button(startSection, "Start a section here");
const wordGroup = group("Words and clues", [
  field({ name: "words", label: "Words", about: "", control: "words" }, ofPuzzle, words),
]);
byId("again").before(notes, ...entry.take("title"));
byId("again").after(pair(...entry.take("difficulty", "bank")), ...entry.take("picture"));
byId("puzzle-fields").append(
  wordGroup,
  group("Kind", entry.take("kind"), { open: true }),
  group("Shape", entry.take("shape"), { open: true }),
  more("puzzle", [...entry.take("note", "message"), pair(...entry.take("grid", "words_per_puzzle")), ...entry.rest()]),
  fields(sectionButton),
);
addSlot({ box: byId("puzzle-fields"), messages: notes, path: () => pathOf(false), general: true });

const heading = { name: "title", label: "Section title", about: "", unset: "", control: "text" };
const ofSection = fieldsOf("defaults", {
  path: (name) => pathOf(true) && [...pathOf(true), "defaults", name],
  inherited: (name) => inheritedAt(null, name),
});
byId("section-fields").append(
  field(heading, { path: (name) => pathOf(true) && [...pathOf(true), name] }),
  element("p", { className: "quiet" }, "A section opens with a page of its own. Removing it keeps its puzzles."),
  element("h3", {}, "All its puzzles"),
  pair(...ofSection.take("difficulty", "bank")),
  pair(...ofSection.take("grid", "words_per_puzzle")),
  more("section", ofSection.rest()),
);

onShow(({ state, row }) => {
  const chosen = chosenRow();
  byId("inspector").dataset.empty = !chosen;
  if (!chosen) return document.body.classList.remove("inspecting");
  byId("chosen").textContent = chosen.section ? "Section" : `Puzzle ${chosen.number ?? ""}`;
  for (const id of ["puzzle-fields", "earlier", "later"]) byId(id).hidden = chosen.section;
  byId("section-fields").hidden = !chosen.section;
  byId("earlier").ariaDisabled = row <= Number(state.rows[0].section);
  byId("later").ariaDisabled = row === state.rows.length - 1;
  sectionButton.hidden = Boolean(state.rows[row - 1]?.section);
  if (naming === row && chosen.section) {
    const title = byId("section-fields").querySelector("input");
    title.focus();
    title.select();
  }
  if (chosen.section) naming = null;
});

byId("again").addEventListener("click", () => change({ do: "again", row: store.row, label: "another try" }));
byId("earlier").addEventListener("click", () => moveRow(store.row, store.row - 1));
byId("later").addEventListener("click", () => moveRow(store.row, store.row + 1));
byId("remove").addEventListener("click", removeRow);
byId("to-rows").addEventListener("click", () => {
  document.body.classList.remove("inspecting");
  show();
  byId("rows").children[store.row].focus();
});
