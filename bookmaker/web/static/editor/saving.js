// Sends changes in order. Until the server has one it is kept, through a reload or a restart.

import { ask, problemsOf, Refusal } from "../common.js";
import { hurry } from "../following.js";
import { form, same, show, store } from "./store.js";

const PAUSE = 600; // ms after a keystroke
const RETRY = 500;

let { version, queue } = JSON.parse(sessionStorage.unsaved ?? '{"queue": []}');
let sending = false;
let timer = setTimeout(send);
let typedIn = null; // the field whose next change makes one step of undo with its last
let notify = () => {};

/** The latest change that was saved, until the state that follows from it has been shown. */
export let lastSaved = null;

export const isSaving = () => queue.length > 0;
export const onSaving = (listener) => (notify = listener);

/** Take a state as the one that changes are made to, unless some are still on their way. */
export function adopt(state) {
  if (isSaving()) return !store.state.spec; // after a reload there is nothing else to show
  if (state.version !== version) lastSaved = null;
  version = state.version;
  return true;
}

/** `path` says which field a change is from. One that is `typed` waits for a pause. */
export function change(asked, { typed = false } = {}) {
  const field = asked.do === "set" ? [asked.row, asked.key ?? asked.path] : null;
  const again = field && same(field, typedIn);
  if (again && queue.length > Number(sending)) queue.at(-1).value = asked.value;
  else queue.push(again ? { ...asked, merge: true } : asked);
  typedIn = typed ? field : null;
  keep();
  clearTimeout(timer);
  timer = setTimeout(send, typed ? PAUSE : 0);
}

function keep() {
  sessionStorage.unsaved = JSON.stringify({ version, queue });
  notify();
}

async function send() {
  if (sending || !isSaving()) return;
  sending = true;
  const [asked] = queue;
  const body = JSON.stringify({ ...asked, version });
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  try {
    // `keepalive` outlasts a tab that is closed, but takes only small bodies.
    const reply = await ask("/change", { ...options, keepalive: body.length < 16_000 });
    ({ version } = await reply.json());
    [lastSaved, store.refused] = [queue.shift(), []];
  } catch (error) {
    if (!error.problems || error.problems[0].stopped) {
      sending = false;
      return (timer = setTimeout(send, RETRY));
    }
    refuse(problemsOf(error));
  }
  sending = false;
  keep();
  isSaving() ? send() : hurry();
}

/** Changes after a refused one were made on top of it, so they wait for the user with it. */
function refuse(problems) {
  const unsaved = queue.splice(0).map(({ merge, ...asked }) => asked);
  const retry = () => unsaved.forEach((asked) => change(asked));
  const told = (each) => ({ ...each, key: unsaved[0].path, retry: each.code === "stale" && retry });
  [typedIn, lastSaved] = [null, null];
  show({ refused: problems.map(told) });
}

/** Resolves once every change has been saved or refused. */
export async function saved() {
  for (send(); isSaving(); ) await new Promise((resolve) => setTimeout(resolve, 50));
}

export function postFile(address, file) {
  const what = `${file.name} is larger than ${form.largestFile / 2 ** 20} MB, the most that can be read.`;
  if (file.size > form.largestFile) throw new Refusal([{ what, advice: "Use a smaller file." }]);
  return ask(`${address}?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
}

/** Put a file into the book's folder, and return the name by which the spec can ask for it. */
export async function upload(subfolder, file) {
  return (await (await postFile(`/files/${subfolder}`, file)).json()).name;
}

addEventListener("focusout", () => (typedIn = null));
addEventListener("pagehide", send);
