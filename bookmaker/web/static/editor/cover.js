// The cover's settings, and its picture in place of the pages.

import { ask, byId, element, isPressed, problemsOf } from "../common.js";
import { at, fieldsOf, group, more, pair } from "./fields.js";
import { onShow, show, store } from "./store.js";

const cover = fieldsOf("cover", at("cover"));
const picture = element("img", { className: "cover paper", alt: "The cover: back, spine and front", hidden: true });
let asked = null;

byId("cover-fields").append(
  group("Look", [...cover.take("design"), pair(...cover.take("background", "accent"))], { open: true, id: "cover look" }),
  group("Wording", cover.take("badge", "blurb", "count"), { open: true }),
  group("Your own art", cover.take("front", "back", "wrap", "text", "image")),
  more("cover", cover.rest()),
);
byId("desk").append(picture);

async function showCover() {
  const address = store.book && `/book/${store.book.digest}/cover?guides=${isPressed(byId("guides"))}`;
  if (store.step !== "cover" || !address || address === asked) return;
  asked = address;
  const reply = await ask(address).then((each) => each.json()).catch((error) => ({ problems: problemsOf(error) }));
  if (address !== asked) return;
  if (reply.picture) Object.assign(picture, { src: reply.picture, hidden: false });
  // One with no code is not about the cover: the book has changed meanwhile, or the server has gone.
  show({ cover: { problems: reply.problems?.filter((each) => each.code) ?? [], warnings: reply.warnings ?? [] } });
}

onShow(showCover);
byId("guides").addEventListener("click", showCover);
