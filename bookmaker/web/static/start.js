import { ask, byId, message, problemsOf } from "./common.js";

byId("start").addEventListener("submit", async (event) => {
  event.preventDefault();
  byId("make").disabled = true;
  try {
    await ask("/start", { method: "POST", body: new FormData(event.target) });
    sessionStorage.clear(); // it may be of another book that was served here
    location.replace("/");
  } catch (error) {
    const stopped = { what: "the editor has stopped.", advice: "Run bookmaker edit again." };
    const told = problemsOf(error).map((each) => message(each.stopped ? stopped : each, "error"));
    byId("problems").replaceChildren(...told);
    byId("make").disabled = false;
  }
});
