// The pages before the puzzles, or after the answers.

import { element } from "../common.js";
import { at, fields, fieldsOf, more } from "./fields.js";
import { chooseArt } from "./pickers.js";
import { addSlot } from "./problems.js";
import { change } from "./saving.js";
import { button, form, onShow, tool, valueAt } from "./store.js";

const TEXT = "Your own text";
const FIRST_TITLE = { front: "Welcome", back: "Thank You" };
const UPLOADED = { "A picture of yours": ["image", ".png,.jpg,.jpeg,.svg"], "A PDF of yours": ["pdf", ".pdf"] };

const nameOf = (page) => form.pages[page] ?? String(page.title ?? page.image ?? page.pdf ?? (page.length ? page : "Your own page"));

/** `end` is "front" or "back". */
export function pageList(end) {
  const pages = () => [valueAt([end]) ?? (end === "front" ? form.front : [])].flat();
  const ask = (what, place, label, rest) => change({ do: what, path: [end, place], label, ...rest });
  const list = element("div", { className: "pages" });
  const lines = []; // one for each place, made when first needed, so that the focus outlasts a change

  function lineAt(place) {
    const move = (by) => () => {
      if (!pages()[place + by]) return;
      ask("move", place, "moving a page", { to: place + by });
      lines[place + by].tools[Number(by > 0)].focus();
    };
    const remove = () => (ask("remove", place, "removing a page"), adding.focus());
    const tools = [tool("up", "", move(-1)), tool("down", "", move(1)), tool("close", "", remove)];
    const own = fieldsOf("page", at(end, place));
    const editor = fields(...own.take("title", "markdown", "image"), more(`${end} page`, own.rest()));
    const [name, messages] = [element("span"), element("div", { className: "messages" })];
    const box = element("div", { className: "page" }, element("div", { className: "row" }, name, ...tools), messages, editor);
    addSlot({ box, messages, path: () => [end, place], general: true });
    list.append(box);
    return { box, name, tools, editor };
  }

  const kinds = element("select", { ariaLabel: `Page to add at the ${end}` });
  const add = (value) => ask("add", pages().length, "adding a page", { value });
  const adding = button(() => {
    const [key, accept] = UPLOADED[kinds.value] ?? [];
    if (key) chooseArt([end], (name) => add({ [key]: name }), accept);
    else add(kinds.value === TEXT ? { title: FIRST_TITLE[end], markdown: "Write something here." } : kinds.value);
  }, "Add page");

  onShow(() => {
    const now = pages();
    while (lines.length < now.length) lines.push(lineAt(lines.length));
    lines.forEach(({ box, name, tools, editor }, place) => {
      if ((box.hidden = place >= now.length)) return;
      name.textContent = nameOf(now[place]);
      editor.hidden = typeof now[place] === "string";
      ["Move up", "Move down", "Remove"].forEach((verb, which) => {
        tools[which].ariaLabel = tools[which].title = `${verb}: ${name.textContent}`;
      });
      [tools[0].ariaDisabled, tools[1].ariaDisabled] = [place === 0, place === now.length - 1];
    });
    const builtIn = Object.entries(form.pages).filter(([name]) => !now.includes(name));
    const offered = [...[TEXT, ...Object.keys(UPLOADED)].map((name) => [name, name]), ...builtIn];
    if (kinds.dataset.offered !== String(offered)) kinds.replaceChildren(...offered.map(([name, label]) => new Option(label, name)));
    kinds.dataset.offered = offered;
  });
  const messages = element("div", { className: "messages" });
  const box = element("div", { className: "stack" }, list, element("div", { className: "row" }, kinds, adding), messages);
  addSlot({ box, messages, path: () => [end], general: true });
  return box;
}
