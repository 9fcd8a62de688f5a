// Gives keys, clicks and forms to whatever they are meant for.

import * as dialog from "./dialog.js";
import { $, isText, type } from "./dom.js";
import * as news from "./news.js";
import * as outbox from "./outbox.js";
import * as place from "./place.js";
import { actions, add, keys } from "./review.js";
import * as rows from "./rows.js";
import * as turns from "./turns.js";

const search = $("#search");

/** The keys that may be held down. No other acts twice for one press. */
const REPEATING = ["ArrowDown", "ArrowUp", "j", "k"];

function beginSearch() {
  search.focus();
  search.select();
}

/**
 * Acts on a key when its turn comes. While browsing, all text begins a search.
 * @param {string} key
 */
function press(key) {
  const open = dialog.current();
  if (open && key === "Escape") dialog.cancel();
  else if (open) open.press(key);
  else if (document.activeElement === search) {
    if (key === "Enter") search.form.requestSubmit();
    else if (key === "Escape") search.blur();
    else if (isText(key)) type(search, key);
  } else if (key !== "/" && place.reviewing()) actions[keys[key]]?.(true);
  else if (isText(key)) {
    beginSearch();
    if (key !== "/") type(search, key);
  }
}

/**
 * Reports whether a key is the page's, and not the browser's.
 * @param {KeyboardEvent} event
 */
function takes({ key, shiftKey, target }) {
  const on = (/** @type {string} */ selector) => /** @type {Element} */ (target).matches(selector);
  const open = dialog.current();
  if (key === "Escape") return Boolean(open) || target === search || turns.held();
  if (!isText(key) && key !== "Enter" && !key.startsWith("Arrow")) return false;
  if (on("a[href], button, summary") && (key === "Enter" || key === " ")) return turns.queued();
  if (open) return turns.held() || (open.takes(key) && !(shiftKey && key === "Enter"));
  if (on("input, select")) return false;
  if (place.reviewing()) return turns.held() || key in keys || key === "/";
  return isText(key) && key !== " " && key !== "Backspace";
}

document.addEventListener("keydown", (event) => {
  const { key, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (repeat && key === "Enter") return event.preventDefault();
  if (!takes(event)) return;
  event.preventDefault();
  if (repeat && !REPEATING.includes(key)) return;
  // What is typed while browsing is a search, even if a review is on its way.
  if (place.reviewing()) turns.take(() => press(key));
  else press(key);
});

let lastClick = { timeStamp: -Infinity, screenX: 0, screenY: 0 };

// The second half of a double click or tap falls on whatever the first has put there.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail === 0) return; // from the keyboard
    const near = Math.hypot(event.screenX - lastClick.screenX, event.screenY - lastClick.screenY) < 8;
    const second = event.detail > 1 || (near && event.timeStamp - lastClick.timeStamp < 300);
    const target = /** @type {HTMLElement} */ (event.target);
    lastClick = event;
    if (second && (target.matches("dialog") || target.closest("button, [data-concept]"))) {
      event.preventDefault();
      event.stopPropagation();
    }
    // Space and Enter would press it again.
    if (!target.closest("dialog")) target.closest("button")?.blur();
  },
  { capture: true },
);

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  /** @type {(selector: string) => any} */
  const on = (selector) => /** @type {Element} */ (event.target).closest(selector);
  const [link, button, row, concept, tab] = ["a[href]:not([download])", "[data-do]", ".desk .row", "[data-concept]", "[data-tree]"].map(on);
  if (link || button || row || concept || tab) place.stay();
  if (link) {
    event.preventDefault();
    search.blur();
    return void place.go(link.href);
  }
  if (row) rows.aim(row.dataset.at);
  if (button) actions[button.dataset.do](false);
  else if (concept) visit(concept.dataset.concept);
  else if (tab) {
    place.set({ tree: tab.dataset.tree });
    place.refresh();
  }
});

/** Answers a click on a concept of the tree. @param {string} noun */
function visit(noun) {
  const at = `${$("#tree").dataset.role}:${noun}`;
  if (rows.all().some((row) => row.dataset.at === at)) {
    rows.aim(at);
    rows.reveal();
  } else if (place.reviewing()) add(noun);
  else place.go(place.amend("/word", { q: noun }));
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (form !== search.form || matchMedia("(pointer: coarse)").matches) search.blur();
  else beginSearch(); // what is typed next is the next search
  place.go(place.amend(form.action, /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)))));
});

place.events.addEventListener("redraw", news.paint);
place.events.addEventListener("arrive", () => {
  if (document.activeElement !== search) search.value = place.get("q");
});

place.begin();
turns.busy(Promise.resolve()); // the page came marked as busy
outbox.send();
