// The list of sections and puzzles. The chosen row and the open page follow each other.

import { byId, element } from "../common.js";
import { hooks, turnTo } from "../viewer.js";
import { drawing } from "./pickers.js";
import { change, lastSaved } from "./saving.js";
import { button, chosenRow, onShow, pageHeaded, show, startsWith, store, valueAt } from "./store.js";

const list = byId("rows");
let listed = null; // the state that the list shows
let openPage = null;
let dragged = null;
let followed = null;

const puzzleOf = (row) => store.book?.puzzles[row?.number - 1];
const pageOf = (row) => (row?.section ? pageHeaded(row.title) : puzzleOf(row)?.page);
const rowOf = (puzzle) => store.state.rows.findIndex((row) => row.number === puzzle.number);

/** Return where a new edition should open, if not at the reader's place: at what was changed. */
export function placeToShow(state) {
  if (state !== store.state) return undefined;
  const changed = lastSaved !== followed && (followed = lastSaved);
  if (["front", "back"].includes(changed?.path?.[0])) {
    const page = pageHeaded(valueAt(changed.path.slice(0, 2))?.title);
    return page && { page };
  }
  const first = openPage === null && !location.hash;
  const wanted = first || changed?.row !== undefined;
  return wanted ? puzzleOf(state.rows.slice(store.row).find((row) => !row.section)) : undefined;
}

/** After an undo or a change on disk, the chosen puzzle may be in another row. */
export function followRow(before) {
  const [{ rows }, title] = [store.state, before.rows[store.row]?.title];
  if (!store.state.spec) return;
  if (!sessionStorage.place && rows[0]?.section) store.row = 1;
  const apart = (at) => Math.abs(at - store.row);
  const [nearest] = [...rows.keys()].filter((at) => rows[at].title === title).sort((a, b) => apart(a) - apart(b));
  const elsewhere = lastSaved?.row === undefined && !before.problems.length && !store.state.problems.length;
  store.row = Math.max(Math.min((elsewhere ? nearest : null) ?? store.row, rows.length - 1), 0);
}

function choose(row, { inspect = false } = {}) {
  if (!store.state.rows[row]) return;
  if (inspect) document.body.classList.add("inspecting");
  show({ step: "puzzles", row });
  const page = pageOf(chosenRow());
  if (page) turnTo(page);
  // In a narrow window the puzzle's settings take the place of the list.
  if (inspect && !list.checkVisibility()) byId("chosen").focus({ preventScroll: true });
}

/** Change the list at once, so that a key that is held down does not wait for each build. */
export function moveRow(row, to) {
  const { rows } = store.state;
  if (!rows[to] || rows[row].section || row === to || (to === 0 && rows[0].section)) return;
  change({ do: "move", row, to, label: `moving ${rows[row].title}` });
  show({ row: to, state: { ...store.state, rows: rows.toSpliced(row, 1).toSpliced(to, 0, rows[row]) } });
}

export function removeRow() {
  const [{ row }, { rows }] = [store, store.state];
  change({ do: "remove", row, label: `removing ${rows[row].title}` });
  show({ row: Math.max(Math.min(row, rows.length - 2), 0), state: { ...store.state, rows: rows.toSpliced(row, 1) } });
}

function rowElement(row) {
  const wrong = store.state.problems.some(({ key }) => !row.section && startsWith(key, row.path));
  const picture = row.picture && !/[./]/.test(row.picture) ? [drawing(row.picture)] : [];
  const number = row.section ? [] : [element("i", {}, wrong ? "!" : (row.number ?? "·"))];
  const className = `${row.section ? "section" : "puzzle"}${wrong ? " wrong" : ""}`;
  return element("div", { role: "option", className, draggable: !row.section }, ...number, element("span", {}, row.title), ...picture);
}

onShow(({ state, row, book }) => {
  const focused = list.contains(document.activeElement);
  if (listed !== state) list.replaceChildren(...(listed = state).rows.map(rowElement));
  byId("extent").textContent = book?.extent ?? "";
  const moved = list.children[row]?.ariaSelected !== "true";
  [...list.children].forEach((each, at) => Object.assign(each, { ariaSelected: at === row, tabIndex: at === row ? 0 : -1 }));
  if (focused) (list.children[row] ?? byId("add")).focus();
  else if (moved && list.children[row]) revealInList(list.children[row]);
  markPage();
});

/** scrollIntoView would move the whole window too, which on a phone hides the page. */
function revealInList({ offsetTop, offsetHeight }) {
  list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
}

function markPage() {
  for (const leaf of byId("spread").children) leaf.classList.toggle("chosen", Number(leaf.dataset.number) === chosenRow()?.number);
}

hooks.turned = (page, open) => {
  const byReader = !store.turning && page !== openPage;
  const puzzle = store.book.puzzles.find((each) => open.includes(each.page));
  openPage = page;
  const away = puzzle && !open.includes(pageOf(chosenRow()));
  if (byReader && away && rowOf(puzzle) >= 0) show({ row: rowOf(puzzle) });
  markPage();
};

hooks.decorate = (leaf, puzzle) => {
  if (!puzzle) return [];
  leaf.dataset.number = puzzle.number;
  leaf.onclick = () => choose(rowOf(puzzle), { inspect: true });
  const edit = button(() => (leaf.onclick(), byId("chosen").focus()), "Edit");
  return [Object.assign(edit, { ariaLabel: `Edit puzzle ${puzzle.number}` })];
};

const rowAt = ({ target }) => [...list.children].indexOf(target.closest?.("[role=option]"));
const STEPS = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };

list.addEventListener("click", (event) => choose(rowAt(event), { inspect: true }));
list.addEventListener("keydown", (event) => {
  const to = Math.min(Math.max(store.row + STEPS[event.key], 0), list.children.length - 1);
  if (event.key in STEPS) event.altKey ? moveRow(store.row, to) : choose(to);
  else if (event.key === "Delete") removeRow();
  else if (["Enter", " "].includes(event.key)) (choose(store.row, { inspect: true }), byId("chosen").focus());
  else return;
  event.preventDefault();
});

const unmark = () => list.querySelector("[data-drop]")?.removeAttribute("data-drop");
list.addEventListener("dragstart", (event) => {
  dragged = rowAt(event);
  event.dataTransfer.setData("text/plain", store.state.rows[dragged].title);
});
list.addEventListener("dragover", (event) => {
  if (dragged === null || rowAt(event) < 0) return;
  event.preventDefault();
  unmark();
  list.children[rowAt(event)].dataset.drop = rowAt(event) > dragged ? "after" : "before";
});
list.addEventListener("drop", (event) => dragged !== null && moveRow(dragged, rowAt(event)));
addEventListener("dragend", () => ((dragged = null), unmark()));
