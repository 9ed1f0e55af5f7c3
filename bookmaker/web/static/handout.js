import {
  ask, byId, capitalised, element, isPressed, message, onToggle, problemsOf, Refusal, save,
} from "./common.js";

const TYPING_PAUSE = 100; // ms
// Words that nearly fit can take seconds to fail, and the server cannot be called off. With two
// requests, one slow reply holds nothing up, and a run of them cannot swamp it.
const MOST_UNDER_WAY = 2;
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];

const form = byId("form");
const stage = byId("stage");

let shown = null; // the sheet's file name and the fields that make it; null while there is none
let changes = 0;
let updating = Promise.resolve();
const underWay = new Set();

// Keeping the picture up to date

function update(pause = 0) {
  const change = ++changes;
  stage.setAttribute("aria-busy", true);
  updating = fetchSheet(() => change === changes, pause);
}

async function fetchSheet(isNewest, pause) {
  await new Promise((resume) => setTimeout(resume, pause));
  while (underWay.size >= MOST_UNDER_WAY) await Promise.race(underWay);
  if (!isNewest()) return;
  const fields = new URLSearchParams(new FormData(form));
  fields.delete("source");
  if (fields.get("words")?.trim() === "") {
    showMessages([]);
    showNothing("Type or paste some words, and the puzzle appears here.");
    return;
  }
  const view = isPressed(byId("answers")) ? "answers" : "puzzle";
  const request = ask(`/sheet/${view}`, { method: "POST", body: fields })
    .then((reply) => reply.json())
    .then((sheet) => isNewest() && showSheet(sheet, view, fields))
    .catch((error) => isNewest() && showProblems(problemsOf(error)))
    .finally(() => underWay.delete(request));
  underWay.add(request);
  await request;
}

function showSheet(sheet, view, fields) {
  byId("seed").value = sheet.seed;
  fields.set("seed", sheet.seed);
  shown = { file: sheet.file, fields };
  const alt = `${view === "answers" ? "The answers to" : "The word search"} ${sheet.title}`;
  Object.assign(byId("sheet"), { src: sheet.picture, alt, hidden: false });
  showMessages(sheet.warnings, "warning");
  byId("title").placeholder = fields.get("title").trim() ? "" : sheet.title;
  byId("facts").textContent = sheet.facts.join(" · ");
  const marked = (part, index) => (index % 2 ? element("span", { className: "flag" }, part) : part);
  byId("command").replaceChildren(...sheet.command.split(/(--[a-z-]+)/).map(marked));
  byId("command-label").textContent = sheet.upload
    ? `The same sheet from a terminal, in the folder that holds ${sheet.upload}`
    : "The same sheet from a terminal";
  byId("command-box").hidden = false;
  settle("");
}

function showProblems(problems) {
  showMessages(problems, "error");
  const [{ field, what, advice }] = problems;
  // The advice is beside the field, if there is one.
  showNothing(capitalised(byId(`${field}-messages`) ? what : `${what} ${advice ?? ""}`));
}

function showNothing(why) {
  shown = null;
  settle(why);
}

function settle(notice) {
  Object.assign(byId("notice"), { textContent: notice, hidden: !notice });
  byId("print").disabled = byId("download").disabled = !shown;
  byId("command-box").inert = !shown;
  stage.classList.toggle("stale", !shown);
  stage.setAttribute("aria-busy", false);
}

function showMessages(problems, kind) {
  for (const box of form.querySelectorAll(".messages")) {
    const name = box.id.replace("-messages", "");
    const own = problems.filter((problem) => problem.field === name);
    box.replaceChildren(...own.map((problem) => message(problem, kind)));
    byId(name)?.setAttribute("aria-invalid", kind === "error" && own.length > 0);
    if (own.length) box.closest("details")?.setAttribute("open", "");
  }
}

// The words

function showLists({ groups, first }) {
  const options = (lists) => lists.map(([key, title]) => new Option(title, key));
  byId("list").replaceChildren(
    ...groups.map(({ label, lists }) => element("optgroup", { label }, ...options(lists))),
  );
  byId("list").value = first;
}

function showSource() {
  for (const source of ["list", "words"]) {
    const fields = byId(`from-${source}`);
    fields.hidden = fields.disabled = form.elements.source.value !== source;
  }
}

async function upload(file) {
  const largest = Number(byId("file").dataset.largest);
  try {
    if (file.size > largest) {
      const what = `this is over ${largest / 2 ** 20} MB.`;
      throw new Refusal([{ place: file.name, what, advice: "Give it with --list instead." }]);
    }
    const body = await file.arrayBuffer();
    const address = `/lists?${new URLSearchParams({ name: file.name })}`;
    showLists(await (await ask(address, { method: "POST", body })).json());
    form.elements.source.value = "list";
    showSource();
    update();
  } catch (error) {
    await updating; // whose end would clear these messages
    byId("file-messages").replaceChildren(...problemsOf(error).map((one) => message(one, "error")));
  }
}

// The PDF

async function withPdf(use) {
  while (stage.getAttribute("aria-busy") === "true") await updating;
  if (!shown) return;
  const sheet = shown;
  document.body.classList.add("working");
  try {
    const reply = await ask("/sheet.pdf", { method: "POST", body: sheet.fields });
    use(URL.createObjectURL(await reply.blob()), sheet.file);
  } catch (error) {
    if (sheet === shown) showProblems(problemsOf(error));
  } finally {
    document.body.classList.remove("working");
  }
}

/** Prints the PDF itself: a picture of it would be blurred, and scaled to the browser's taste. */
function print(src, name) {
  if (!navigator.pdfViewerEnabled) return save(src, name);
  document.querySelector(".printer")?.remove();
  const frame = element("iframe", { src, className: "printer", title: name, tabIndex: -1 });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow.print();
    } catch {
      save(src, name); // the browser keeps its PDF viewer out of a page's reach
    }
  });
  document.body.append(frame);
}

async function copyCommand() {
  const label = byId("copy").querySelector("span");
  getSelection().selectAllChildren(byId("command")); // for Ctrl-C, should the browser refuse
  await navigator.clipboard.writeText(byId("command").textContent);
  label.textContent = "Copied";
  setTimeout(() => (label.textContent = "Copy"), 1500);
}

// Wiring

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  if (event.target.type === "file") return;
  showSource();
  update(event instanceof InputEvent ? TYPING_PAUSE : 0);
});
byId("file").addEventListener("change", ({ target }) => {
  if (target.files.length) upload(target.files[0]);
  target.value = ""; // so that the same file can be chosen again once it is mended
});
byId("new").addEventListener("click", () => {
  byId("seed").value = "";
  update();
});
onToggle(byId("answers"), () => update());
byId("print").addEventListener("click", () => withPdf(print));
byId("download").addEventListener("click", () => withPdf(save));
byId("copy").addEventListener("click", copyCommand);

addEventListener("keydown", (event) => {
  if (event.key === "p" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    withPdf(print);
  }
});
addEventListener("focus", () => {
  // A file given with --list may have been edited in the meantime.
  if (byId("list").value.startsWith("file:")) update();
});
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  byId("drop").hidden = false;
});
addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) byId("drop").hidden = true;
});
addEventListener("drop", (event) => {
  byId("drop").hidden = true;
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  upload(event.dataTransfer.files[0]);
});

const country = navigator.language.match(/-([A-Z]{2})\b/)?.[1];
byId("size").value = LETTER_COUNTRIES.includes(country) ? "letter" : "a4";
showLists(JSON.parse(byId("list").dataset.lists));
update();
