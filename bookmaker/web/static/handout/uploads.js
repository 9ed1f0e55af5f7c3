// Files that are chosen or dropped: word lists, and class lists.

import { ask, byId, problemsOf, Refusal } from "../common.js";
import { form, showIn, showLists } from "./form.js";

const listFiles = new Map(); // by name, to send again to a server that has restarted

async function send(route, name, body) {
  const address = `${route}?${new URLSearchParams({ name })}`;
  return (await ask(address, { method: "POST", body })).json();
}

/** Hand a file's name and contents to `use`, and say beside the input `id` how that went. */
async function take(id, file, use) {
  const largest = Number(byId(id).dataset.largest);
  try {
    if (file.size > largest) {
      const what = `this is over ${largest / 2 ** 20} MB.`;
      throw new Refusal([{ place: file.name, what, advice: "Split it into smaller files." }]);
    }
    showIn(id, (await use(file.name, await file.arrayBuffer())) ?? [], "warning");
    form.dispatchEvent(new Event("input"));
  } catch (error) {
    showIn(id, problemsOf(error), "error");
    byId(`${id}-messages`).scrollIntoView({ block: "center" });
  }
}

async function useList(name, body) {
  showLists(await send("/lists", name, body));
  listFiles.set(name, body);
  form.elements.source.value = "list";
}

async function useClass(name, body) {
  const { names, warnings } = await send("/names", name, body);
  byId("names").value = names;
  return warnings;
}

/** Send the chosen list's file again, and return whether the page still had it. */
export async function sendAgain() {
  const chosen = byId("list").value;
  const name = byId("list").selectedOptions[0].parentElement.label;
  if (!listFiles.has(name)) return false;
  showLists(await send("/lists", name, listFiles.get(name)), chosen);
  return true;
}

for (const [id, use] of Object.entries({ file: useList, "class-file": useClass })) {
  byId(id).addEventListener("change", ({ target }) => {
    if (target.files.length) take(id, target.files[0], use);
    target.value = ""; // so that the same file can be chosen again once it is mended
  });
}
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
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  if (["names", "class-file"].includes(event.target.id)) take("class-file", file, useClass);
  else take("file", file, useList);
});
