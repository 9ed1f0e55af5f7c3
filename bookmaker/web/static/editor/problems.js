// Puts each problem beside its field, or else above the pages, with buttons that mend it.

import { byId, counted, element, message } from "../common.js";
import { change, lastSaved } from "./saving.js";
import { button, same, show, startsWith, store } from "./store.js";

const slots = [];
let blamed = new Map(); // by a problem's words: the field whose change brought it

/** `slot.path()` is the part of the spec whose problems go into `slot.messages`. */
export const addSlot = (slot) => slots.push(slot);

function slotFor({ key, named = [], what }) {
  const onShow = slots.filter(({ box }) => box.isConnected && !box.closest("[hidden]"));
  const holding = (path) => onShow.filter((slot) => startsWith(path, slot.path())).sort((a, b) => b.path().length - a.path().length)[0];
  const found = [blamed.get(what), key, ...named].map(holding).filter(Boolean);
  return found.find((slot) => !slot.general) ?? found[0];
}

function told(problem, kind, ...more) {
  const mend = ({ label, path, value }) => button(() => change({ do: "set", path, value, label }), `Use ${label}`);
  const buttons = [...(problem.remedies ?? []).map(mend), ...more];
  if (problem.retry) buttons.push(button(problem.retry, "Make it again"));
  const made = message(problem, kind);
  if (buttons.length) made.append(element("span", { className: "remedies" }, ...buttons));
  return made;
}

/** A problem away from its field, with the way there. */
export function toldAfar(problem, kind) {
  const hasField = (problem.key?.length || problem.named?.length) && store.state.spec;
  return told(problem, kind, ...(hasField ? [button(() => goTo(problem), "Show me")] : []));
}

function goTo(problem) {
  const key = problem.key?.length ? problem.key : problem.named[0];
  const row = store.state.rows.findLastIndex(({ path }) => startsWith(key, path));
  const inPuzzles = row >= 0 || ["puzzles", "sections"].includes(key[0]);
  document.body.classList.toggle("inspecting", row >= 0);
  show({ step: inPuzzles ? "puzzles" : key[0] === "cover" ? "cover" : "book", row: row < 0 ? store.row : row });
  const slot = slotFor(problem);
  if (slot) unfold(slot.box);
  slot?.box.scrollIntoView({ block: "center" });
  (slot?.input ?? slot?.box.querySelector("input, button"))?.focus();
}

function unfold(field) {
  for (let box = field; (box = box.parentElement.closest("details")); ) box.open = true;
}

/** Messages that have not changed are left alone, and so are not read out again. */
function fill(box, problems, make) {
  const told = JSON.stringify(problems);
  if (box.dataset.told === told) return false;
  box.dataset.told = told;
  box.replaceChildren(...problems.map(make));
  return problems.length > 0;
}

export function showProblems() {
  const { state, refused, cover, step } = store;
  const ofCover = step === "cover" ? cover : { problems: [], warnings: [] };
  const mistakes = [...state.problems, ...ofCover.problems];
  blamed = new Map(mistakes.map(({ what }) => [what, blamed.has(what) ? blamed.get(what) : lastSaved?.path]));
  const placed = [
    ...[...refused, ...mistakes].map((problem) => ({ problem, kind: "error" })),
    ...[...state.warnings, ...ofCover.warnings].map((problem) => ({ problem, kind: "warning" })),
  ];
  const bySlot = Map.groupBy(placed, ({ problem }) => slotFor(problem));
  // The report goes first, since on a phone it covers the foot of the window.
  showReport((bySlot.get(undefined) ?? []).filter(({ kind }) => kind === "error").map(({ problem }) => problem), ofCover);
  for (const slot of slots) {
    const own = bySlot.get(slot) ?? [];
    const wrong = own.some(({ kind }) => kind === "error");
    if (slot.input) slot.input.ariaInvalid = wrong;
    if (!fill(slot.messages, own, ({ problem, kind }) => told(problem, kind)) || !wrong) continue;
    unfold(slot.box);
    slot.messages.scrollIntoView({ block: "nearest" });
  }
}

function showReport(elsewhere, ofCover) {
  const [{ state, stopped }, report] = [store, byId("problems")];
  fill(report.lastElementChild, stopped ? [stopped] : elsewhere, (problem) => toldAfar(problem, "error"));
  const upToDate = state.problems.every(({ code }) => code === "too-few-pages");
  const outcome = upToDate ? "" : store.book ? "These are the last good pages." : "The pages will show then.";
  const count = (state.problemCount ?? 0) + ofCover.problems.length;
  const heading = stopped ? "Not connected." : count ? `${counted(count, "thing")} to mend. ${outcome}` : "Not saved.";
  if (!same(report.firstElementChild.textContent, heading)) report.firstElementChild.textContent = heading;
  report.hidden = !(stopped || count || elsewhere.length);
}
