/** The site's own page: the two games, and the lists of what the browser keeps. */

import { AardwolfGame } from "./aardwolf.js";
import { download } from "./files.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const stage = byId("stage");

/** The game on show. The other waits, paused, where it was left. */
const current = () => /** @type {AardwolfGame} */ (stage.querySelector("aardwolf-game:not([hidden])"));

/** @param {string} start */
function show(start) {
  for (const game of stage.querySelectorAll("aardwolf-game")) {
    game.toggleAttribute("hidden", game.getAttribute("start") !== start);
  }
  if (!current()) {
    const game = new AardwolfGame();
    game.setAttribute("start", start);
    stage.append(game);
    game.ready.then(() => {
      game.store?.addEventListener("change", list);
      list();
    });
  }
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = String(tab.getAttribute("href") === `#${start}`);
  }
  current().focus();
}

/** @param {string} name @param {Record<string, () => unknown>} buttons */
function row(name, buttons) {
  const item = document.createElement("li");
  item.append(Object.assign(document.createElement("span"), { textContent: name }));
  for (const [textContent, onclick] of Object.entries(buttons)) {
    item.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  }
  return item;
}

function list() {
  const { store } = current();
  if (!store) return;
  const kept = (/** @type {string} */ name) =>
    row(name, { Open: () => current().openKept(name), Remove: () => store.remove("library", name) });
  const save = (/** @type {string} */ name) =>
    row(name, { Download: () => download(name, store.read("saves", name)) });
  byId("library").replaceChildren(...store.names("library").map(kept));
  byId("saves").replaceChildren(...store.names("saves").map(save));
}

show(location.hash === "#dungeon" ? "dungeon" : "game");
addEventListener("hashchange", () => {
  if (["", "#game", "#dungeon"].includes(location.hash)) show(location.hash.slice(1) || "game");
});

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").onclick = () => current().fillScreen();

for (const input of document.querySelectorAll("input")) {
  input.onchange = () => {
    current().open([...(input.files ?? [])]);
    input.value = "";
  };
}

addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  // The game takes what is dropped on itself.
  if (!event.defaultPrevented && event.dataTransfer) current().open(event.dataTransfer);
  event.preventDefault();
});
