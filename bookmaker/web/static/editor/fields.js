// A field shows one value of the spec, saves its changes, and has room for its messages.

import { element } from "../common.js";
import { CONTROLS } from "./controls.js";
import { addSlot } from "./problems.js";
import { change, isSaving } from "./saving.js";
import { form, onShow, same, valueAt } from "./store.js";

let serial = 0;

/**
 * `place.path(name)` is where the value is now. Optionally, `inherited(name)` is what it would be
 * if left out, `filler(name)` is shown while it is, and `asked(name)` adds to each change.
 */
export function field(option, place, make = CONTROLS[option.control]) {
  const { name, label, about } = option;
  const [id, path] = [`field-${++serial}`, () => place.path(name)];
  const messages = element("div", { className: "messages", id: `${id}-messages`, ariaLive: "polite" });
  const save = (value, how) =>
    change({ do: "set", path: path(), value, label: label.toLowerCase(), ...place.asked?.(name) }, how);
  const control = make({ ...option, id, path }, save);
  const caption = element(control.input ? "label" : "span", { className: "label", id: `${id}-label`, htmlFor: id }, label);
  const box = element("div", { className: `field ${option.control}`, title: about }, caption, control.element);
  if (!control.input) Object.assign(box, { role: "group" }).setAttribute("aria-labelledby", caption.id);
  if (place.explained) box.append(element("p", { className: "quiet about" }, about));
  box.append(messages);
  control.input?.setAttribute("aria-describedby", messages.id);
  addSlot({ box, messages, path, input: control.input });

  let shownAt;
  onShow(() => {
    const moved = !same(shownAt, (shownAt = [path(), place.asked?.(name)]));
    const typing = box.contains(document.activeElement);
    // A change that is on its way is newer than the spec that this page has.
    if (moved || !(isSaving() || (typing && control.read && same(control.read(), valueAt(path()))))) {
      control.write(valueAt(path()) ?? place.filler?.(name) ?? null, place.inherited?.(name) ?? null);
    }
  });
  return box;
}

export const at = (...start) => ({ path: (name) => [...start, name] });

/** Hands out a record's fields by name, and then the rest, so that a new option is never lost. */
export function fieldsOf(record, place, without = []) {
  const left = new Map(form[record].map((option) => [option.name, option]));
  for (const name of without) left.delete(name);
  const take = (name, more) => {
    const option = left.get(name);
    return left.delete(name) ? [field(option, { ...place, ...more })] : [];
  };
  return {
    take: (...names) => names.flatMap((name) => take(name)),
    rest: () => [...left.keys()].flatMap((name) => take(name, { explained: true })),
  };
}

export const pair = (...fields) => element("div", { className: "pair" }, ...fields);

export const fields = (...content) => element("div", { className: "fields" }, ...content);

/** Whether a group is open outlasts a reload. */
export function group(title, content, { open = false, id = title } = {}) {
  const kept = sessionStorage[`group ${id}`];
  const made = element("details", { open: kept ? kept === "true" : open }, element("summary", {}, title), fields(...content));
  made.addEventListener("toggle", () => (sessionStorage[`group ${id}`] = made.open));
  return made;
}

export const more = (id, content) => Object.assign(group("More settings", content, { id }), { className: "more" });
