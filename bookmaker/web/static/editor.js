// Joins the editor's parts: each new state of the book goes to the viewer and to every step.

import { byId, STOPPED } from "./common.js";
import { follow, showStatus } from "./following.js";
import { freeze, showBook } from "./viewer.js";
import "./editor/adding.js";
import "./editor/book.js";
import "./editor/cover.js";
import "./editor/finish.js";
import "./editor/puzzle.js";
import { followRow, placeToShow } from "./editor/outline.js";
import { showProblems } from "./editor/problems.js";
import { adopt, change, isSaving, onSaving } from "./editor/saving.js";
import { onShow, show, store } from "./editor/store.js";

let doing = "building";

async function showState(state) {
  const before = store.state;
  store.book = state.book;
  // While changes are on their way, the fields are ahead of the state and must not go back to it.
  if (adopt(state)) {
    store.state = state;
    followRow(before);
  }
  store.turning = true;
  const showing = state.book ? showBook(state.book, placeToShow(state)) : freeze();
  show();
  await showing;
  store.turning = false;
}

function showDoing(now = doing) {
  doing = now;
  if (doing === "stopped") {
    freeze();
    const kept = isSaving() ? " Keep this page open, and your changes will be saved." : "";
    store.stopped = { ...STOPPED, advice: STOPPED.advice + kept };
    showStatus("Stopped", "bad");
  } else if (isSaving()) showStatus("Saving…", "busy");
  else showStatus(...(doing === "building" ? ["Making pages…", "busy"] : ["Saved", "good"]));
  if (doing === "idle" && store.stopped) store.stopped = null;
  else if (doing !== "stopped") return;
  showProblems();
}

function travel(way) {
  if (byId(way).ariaDisabled !== "true" || isSaving()) change({ do: way });
}

onShow(({ state, step, book }) => {
  document.body.dataset.step = step;
  for (const side of document.querySelectorAll("[data-of]")) {
    side.hidden = side.dataset.of !== step || !state.spec || side.dataset.empty === "true";
  }
  for (const button of byId("steps").children) button.ariaCurrent = button.dataset.step === step ? "step" : null;
  for (const way of ["undo", "redo"]) {
    byId(way).ariaDisabled = !state[way];
    byId(way).title = `${byId(way).ariaLabel} ${state[way] ?? ""}`;
  }
  if (book) document.title = `${(byId("title").textContent = book.title)} · bookmaker`;
  showProblems();
});

byId("steps").addEventListener("click", ({ target }) => {
  const step = target.closest("button")?.dataset.step;
  if (!step) return;
  show({ step });
  scrollTo(0, 0);
});
for (const way of ["undo", "redo"]) byId(way).addEventListener("click", () => travel(way));
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const typing = event.target.matches("textarea, input:not([type=radio], [type=checkbox]), dialog *");
  if (typing || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
});

onSaving(showDoing);
follow(showState, showDoing);
