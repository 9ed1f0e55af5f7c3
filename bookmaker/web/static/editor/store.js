// What the editor's parts share: the latest state, where the user is, and a few small elements.

import { byId, element } from "../common.js";

export const form = JSON.parse(byId("form").textContent);

export const store = {
  state: { spec: null, rows: [], problems: [], warnings: [] }, // as the server last told it
  book: null, // the last good edition
  step: "puzzles",
  row: 0, // the chosen one
  ...JSON.parse(sessionStorage.place ?? "{}"),
  refused: [], // why the last change was not saved
  cover: { problems: [], warnings: [] },
  stopped: null,
  turning: false, // to a new edition, and not at the reader's wish
};

const listeners = [];
export const onShow = (listener) => listeners.push(listener);

export function show(changed = {}) {
  Object.assign(store, changed);
  if (store.state.spec) sessionStorage.place = JSON.stringify({ step: store.step, row: store.row });
  for (const listener of listeners) listener(store);
}

export const chosenRow = () => store.state.rows[store.row];
const sorted = (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value);
export const same = (one, other) => JSON.stringify(one ?? null, sorted) === JSON.stringify(other ?? null, sorted);
export const startsWith = (path, start) => Boolean(start?.length) && start.every((key, at) => path?.[at] === key);

/** Return the spec's value, reading a theme or an entry in its short form too. */
export function valueAt(path) {
  const short = (value, key) => (["base", "list"].includes(key) ? value : undefined);
  const step = (value, key) => (typeof value === "string" ? short(value, key) : value?.[key]);
  return path?.reduce(step, store.state.spec) ?? null;
}

/** Return the puzzle setting that an entry would have if it gave none. */
export const inheritedAt = (entry, name) =>
  (entry?.[0] === "sections" ? valueAt([...entry.slice(0, 2), "defaults", name]) : null) ??
  valueAt(["defaults", name]);

/** Return the page that a section or a page of the user's opens with, if it has a title. */
export const pageHeaded = (title) => store.book?.headings.find((each) => each.title === title)?.page;

export function icon(name) {
  const made = byId("undo").firstElementChild.cloneNode(true);
  made.firstElementChild.setAttribute("href", `/static/icons.svg#${name}`);
  return made;
}

export const button = (onclick, ...content) => element("button", { type: "button", onclick }, ...content);

export const tool = (name, label, onclick) =>
  Object.assign(button(onclick, icon(name)), { className: "square plain", ariaLabel: label, title: label });
