// Adds puzzles from built-in lists, a file or pasted words, once the user has seen what was read.

import { ask, byId, capitalised, counted, element, message, problemsOf } from "../common.js";
import { chooseFile, drawing } from "./pickers.js";
import { change, postFile, upload } from "./saving.js";
import { chosenRow, inheritedAt, store } from "./store.js";

const ONE_PUZZLE = 40; // a list no longer than this can go into one grid
const PAUSE = 250;

const dialog = byId("adding");
let source = "built-in";
let [lists, chosen, file] = [[], new Map(), null];
let [readings, timer] = [0, null];

const REQUESTS = {
  "built-in": () => ask(`/lists?search=${encodeURIComponent(byId("search").value)}`),
  file: () => file && postFile("/lists/file", file),
  pasted: () => byId("pasted").value.trim() && ask("/lists/pasted", { method: "POST", body: byId("pasted").value }),
};

const titleOf = (list) => (source === "pasted" && lists.length === 1 && byId("pasted-title").value.trim()) || list.title || "My Words";

function openAt(name) {
  [source, lists, chosen] = [name, [], new Map()];
  for (const tab of byId("sources").children) tab.ariaPressed = tab.dataset.source === source;
  for (const part of dialog.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== source;
  showLists([]);
  if (!dialog.open) dialog.showModal();
  read();
}

async function read() {
  const reading = ++readings;
  let found = { lists: [], notes: [] };
  let problems = [];
  try {
    const reply = await REQUESTS[source]();
    if (reply) found = await reply.json();
  } catch (error) {
    problems = problemsOf(error);
  }
  if (reading !== readings) return;
  lists = found.lists;
  if (source !== "built-in") chosen = new Map(lists.map((list) => [list.name, list]));
  showLists([...problems.map((each) => message(each, "error")), ...found.notes.map((each) => message(each, "warning"))]);
  if (source === "built-in" && !lists.length && !problems.length) byId("lists").append("No list has that. Try another word, or paste your own.");
}

function showLists(notes) {
  const cards = lists.flatMap((list, at) => {
    const begins = list.group && !byId("search").value && list.group !== lists[at - 1]?.group;
    return [...(begins ? [element("h3", {}, capitalised(list.group))] : []), card(list)];
  });
  byId("reader-notes").replaceChildren(...notes);
  byId("lists").replaceChildren(...(source === "built-in" || lists.length > 1 ? cards : []));
  showWords(lists[0]);
  showChoice();
}

function card(list) {
  const onchange = ({ target }) => (target.checked ? chosen.set(list.name, list) : chosen.delete(list.name), showChoice());
  const box = element("input", { type: "checkbox", checked: chosen.has(list.name), onchange, onfocus: () => showWords(list) });
  const used = store.state.rows.some((row) => row.title === list.title);
  const facts = [counted(list.count, "word"), ...(list.words.some(([, clue]) => clue) ? ["clues"] : []), ...(used ? ["in the book"] : [])];
  const text = element("span", {}, element("b", {}, titleOf(list)), " ", element("small", {}, facts.join(" · ")));
  return element("label", { className: "list", onmouseenter: () => showWords(list) }, box, text, ...(list.drawing ? [drawing(list.drawing)] : []));
}

function showWords(list) {
  const hint = element("p", { className: "quiet" }, "The words will show here, as they are read.");
  if (!list) return byId("read").replaceChildren(hint);
  const items = list.words.slice(0, 200).map(([word, clue]) => element("li", { className: clue ? "clued" : "" }, element("b", {}, word), clue ? ` ${clue}` : ""));
  const rest = list.count > items.length ? `, of which these are the first ${items.length}` : "";
  const facts = element("p", { className: "quiet" }, `${counted(list.count, "word")}${rest}. ${list.note ?? ""}`);
  byId("read").replaceChildren(element("h3", {}, titleOf(list)), facts, element("ul", {}, ...items));
}

function showChoice() {
  const short = source !== "built-in" && [...chosen.values()].every((list) => list.count <= ONE_PUZZLE);
  const drawn = [1, 2, 3, 5, 10].map((count) => new Option(`${count}, from some of its words`, count));
  const every = new Option("As many as use every word", "all");
  const options = source === "built-in" ? [...drawn, every] : [...(short ? [new Option("1, with every word", "whole")] : []), every, ...drawn];
  if (byId("how-many").options[0]?.value !== options[0].value) byId("how-many").replaceChildren(...options);
  byId("accept").textContent = chosen.size > 1 ? `Add ${chosen.size} lists` : "Add to the book";
  byId("accept").disabled = !chosen.size;
}

/** A table leaves the reader nothing to guess, so it reads as the pasted words did. */
function pastedFile() {
  const rows = lists.flatMap((list) => list.words.map(([word, clue]) => [word, clue ?? "", titleOf(list)]));
  const lines = [["word", "clue", "category"], ...rows].map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join());
  return new File([`\ufeff${lines.join("\n")}\n`], `${titleOf(lists[0])}.csv`.replace(/[\\/]/g, " "));
}

async function entries(wanted) {
  const many = byId("how-many").value;
  if (source === "pasted" && many === "whole") {
    const term = ([word, clue]) => (clue ? { word, clue } : word);
    return wanted.map((list) => ({ title: titleOf(list), ...(list.note && { note: list.note }), words: list.words.map(term) }));
  }
  const kept = source === "built-in" ? null : await upload("lists", source === "file" ? file : pastedFile());
  const drawsFewer = inheritedAt(chosenRow()?.path, "words_per_puzzle");
  return wanted.map((list) => ({
    list: kept ?? `${list.group}/${list.name.split("/").at(-1)}`,
    ...(kept && lists.length > 1 && { category: source === "file" ? list.name : titleOf(list) }),
    ...(many === "whole" ? drawsFewer && { words_per_puzzle: String(list.count) } : (kept || many !== "1") && { count: many }),
  }));
}

async function accept() {
  const [wanted, row] = [[...chosen.values()], store.state.rows.length ? store.row : -1];
  byId("accept").disabled = true;
  try {
    change({ do: "add", row, entries: await entries(wanted), titles: wanted.map(titleOf), label: "adding puzzles" });
  } catch (error) {
    return showLists(problemsOf(error).map((each) => message(each, "error")));
  }
  store.row = row + 1;
  file = null;
  for (const id of ["search", "pasted", "pasted-title"]) byId(id).value = "";
  dialog.close();
}

function take(dropped) {
  file = dropped;
  openAt("file");
}

const readSoon = () => (clearTimeout(timer), (timer = setTimeout(read, PAUSE)));
byId("search").addEventListener("input", readSoon);
byId("pasted").addEventListener("input", () => ((byId("accept").disabled = true), readSoon()));
byId("pasted-title").addEventListener("input", () => showWords(lists[0]));
byId("add").addEventListener("click", () => openAt("built-in"));
byId("sources").addEventListener("click", ({ target }) => target.dataset.source && openAt(target.dataset.source));
byId("choose-list").addEventListener("click", () => chooseFile("", take));
byId("accept").addEventListener("click", accept);
byId("adding-close").addEventListener("click", () => dialog.close());
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  if (store.step === "puzzles") take(event.dataTransfer.files[0]);
});
