import { ask, byId, counted, element, message, onToggle, save } from "./common.js";
import { markThumbnails, revealThumbnail, showThumbnails } from "./thumbnails.js";

const POLL = 200; // ms between looks at the files
const SLOW = 250; // a reply that takes longer means that the book is being built

const narrow = matchMedia("(max-width: 760px)");
const spread = byId("spread");
const { spec } = byId("status").dataset;
const pageInAddress = () => Number.parseInt(location.hash.slice(1)) || 1;

let book = null; // the last good one
let page = pageInAddress();
let turns = 0;

// Turning pages

/** Page 1 is a right-hand page, and stands alone. */
function openPages() {
  const verso = page - (page % 2);
  return narrow.matches ? [page] : [verso, verso + 1].filter((n) => n >= 1 && n <= book.pages);
}

const pictureOf = (number) => `/book/${book.digest}/page/${number}.png`;

/** Resolves once a picture can be shown without a flash of blank page. */
function loaded(src) {
  return new Promise((resolve, reject) => {
    const picture = element("img", { onload: () => resolve(picture), onerror: reject, src });
  });
}

async function showPages() {
  const turn = ++turns;
  page = Math.min(Math.max(page, 1), book.pages);
  const open = openPages();
  byId("page").value = page;
  byId("previous").ariaDisabled = open.includes(1);
  byId("next").ariaDisabled = open.includes(book.pages);
  const puzzles = book.puzzles.filter((puzzle) => open.includes(puzzle.page));
  byId("puzzle").value = (puzzles.find((each) => each.page === page) ?? puzzles[0])?.page ?? "";
  markThumbnails(page, open);
  // A picture fails only if the book has changed or the server has gone; `follow` sees to both.
  const pictures = await Promise.all(open.map((n) => loaded(pictureOf(n)))).catch(() => null);
  if (!pictures || turn !== turns) return;
  const focused = spread.contains(document.activeElement) && document.activeElement.dataset.puzzle;
  spread.replaceChildren(...open.map((number, index) => leaf(number, pictures[index])));
  history.replaceState(null, "", `#${page}`);
  // After a jump the focus is on the way back, so Enter goes to and fro.
  if (focused) spread.querySelector(`[data-puzzle="${focused}"]`)?.focus();
}

function turnTo(number) {
  page = number;
  showPages();
  revealThumbnail(page);
}

const turnBack = () => turnTo(openPages()[0] - 1);
const turnOn = () => turnTo(openPages().at(-1) + 1);

function leaf(number, picture) {
  const side = number % 2 ? "recto" : "verso";
  const figure = byId("leaf").content.firstElementChild.cloneNode(true);
  const puzzle = book.puzzles.find((each) => each.page === number);
  const keys = book.puzzles.filter((each) => each.answerPage === number);
  figure.classList.add(side);
  picture.alt = `Page ${number}${puzzle ? `: ${puzzle.title}` : keys.length ? ": answers" : ""}`;
  figure.querySelector(".paper").prepend(picture);
  for (const name of ["trim", "margins"]) {
    place(figure.querySelector(`.${name}`), book[side][name], book[side].whole);
  }
  const caption = figure.querySelector("figcaption");
  caption.append(element("span", {}, `Page ${number}`));
  if (keys.length) caption.append(element("span", {}, "· back to puzzle"));
  if (puzzle?.answerPage) {
    const text = `Answer on page ${puzzle.answerPage}`;
    caption.append(jump(puzzle, puzzle.answerPage, text, `${text}, for puzzle ${puzzle.number}`));
  }
  for (const key of keys) {
    caption.append(jump(key, key.page, key.number, `Back to puzzle ${key.number}`));
  }
  return figure;
}

function place(guide, box, whole) {
  const across = { left: whole.width, width: whole.width, top: whole.height, height: whole.height };
  for (const [name, length] of Object.entries(across)) {
    guide.style[name] = `${(100 * box[name]) / length}%`;
  }
}

function jump(puzzle, to, text, ariaLabel) {
  const properties = { type: "button", ariaLabel, title: puzzle.title, onclick: () => turnTo(to) };
  const button = element("button", properties, text);
  button.dataset.puzzle = puzzle.number;
  return button;
}

// Following the files

async function showBook(edition) {
  const first = !book;
  book = edition;
  const { width, height } = book.recto.whole;
  document.body.style.setProperty("--ratio", width / height);
  document.title = `${book.title} · bookmaker`;
  byId("title").textContent = book.title;
  byId("extent").textContent = book.extent;
  byId("pages").textContent = `of ${book.pages}`;
  byId("page").max = book.pages;
  byId("puzzle").replaceChildren(
    element("option", { value: "", hidden: true }, "Choose…"),
    ...book.puzzles.map((each) => new Option(`${each.number}. ${each.title}`, each.page)),
  );
  for (const id of ["pager", "guides", "panel"]) byId(id).hidden = false;
  showThumbnails(book, turnTo);
  const showing = showPages();
  if (first) revealThumbnail(page);
  await showing;
}

function showReport(box, heading, problems, count, kind) {
  const more = count > problems.length ? [{ what: `… and ${count - problems.length} more.` }] : [];
  const messages = [...problems, ...more].map((problem) => message(problem, kind));
  box.hidden = !count;
  box.firstElementChild.textContent = heading;
  box.lastElementChild.replaceChildren(...messages);
}

async function showState({ book: edition, problems, problemCount, warnings, warningCount }) {
  const outcome = edition ? "This is the last good book." : "The book will appear once it builds.";
  const heading = `${counted(problemCount, "mistake")} to mend. ${outcome}`;
  showReport(byId("problems"), heading, problems, problemCount, "error");
  showReport(byId("warnings"), counted(warningCount, "warning"), warnings, warningCount, "warning");
  byId("download").disabled = problemCount > 0; // the last good book is not what the files say
  if (edition) await showBook(edition);
}

function showStatus(text, mood) {
  const status = byId("status");
  if (status.textContent !== text) status.textContent = text; // or it is read out at every look
  status.dataset.mood = mood;
}

async function follow(since = "") {
  const slow = setTimeout(() => showStatus("Building…", "busy"), SLOW);
  try {
    const reply = await ask(`/book?since=${since}`);
    if (reply.status === 200) {
      const state = await reply.json();
      await showState(state);
      since = state.revision;
    }
    showStatus(`Watching ${spec}`, byId("problems").hidden ? "good" : "bad");
  } catch {
    showStatus("The preview has stopped. Run bookmaker preview again.", "bad");
    since = "";
  }
  clearTimeout(slow);
  setTimeout(follow, POLL, since);
}

// Wiring

byId("previous").addEventListener("click", turnBack);
byId("next").addEventListener("click", turnOn);
byId("puzzle").addEventListener("change", ({ target }) => turnTo(Number(target.value)));
byId("page").addEventListener("change", ({ target }) => turnTo(Math.round(target.value) || page));
byId("download").addEventListener("click", () => save(`/book/${book.digest}.pdf`));
onToggle(byId("guides"), (wanted) => {
  spread.classList.toggle("guided", wanted);
  byId("legend").hidden = !wanted;
});
addEventListener("hashchange", () => book && turnTo(pageInAddress()));
narrow.addEventListener("change", () => book && showPages());

const KEYS = {
  ArrowLeft: turnBack,
  ArrowRight: turnOn,
  PageUp: turnBack,
  PageDown: turnOn,
  Home: () => turnTo(1),
  End: () => turnTo(book.pages),
};
addEventListener("keydown", (event) => {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (book && KEYS[event.key] && !modified && !event.target.matches("input, select, .messages")) {
    event.preventDefault();
    KEYS[event.key]();
  }
});

follow();
