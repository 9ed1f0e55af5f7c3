import { ask, byId, message, problemsOf } from "./common.js";

byId("start").addEventListener("submit", async (event) => {
  event.preventDefault();
  byId("make").disabled = true;
  try {
    await ask("/start", { method: "POST", body: new FormData(event.target) });
    sessionStorage.clear(); // it may be of another book that was served here
    location.replace("/");
  } catch (error) {
    byId("problems").replaceChildren(...problemsOf(error).map((each) => message(each, "error")));
    byId("make").disabled = false;
  }
});
