// Where the user is. The address holds all of it, and the server draws the page
// from that. Pages are swapped in, so that waiting steps and keys carry on.

import { $, morph, parse } from "./dom.js";
import { say } from "./news.js";
import * as outbox from "./outbox.js";
import * as turns from "./turns.js";

/** Fires "leave" before another page comes, "arrive" once it has, and "redraw" after any reading. */
export const events = new EventTarget();

export const address = () => location.pathname + location.search;
export const reviewing = () => $("main").dataset.mode === "review";

/** @param {string} name */
export const get = (name) => new URLSearchParams(location.search).get(name) ?? "";

/**
 * Returns an address with other parameters. An empty one is removed.
 * @param {string} base
 * @param {Record<string, string>} parameters
 */
export function amend(base, parameters) {
  const url = new URL(base, location.href);
  for (const [name, value] of Object.entries(parameters)) value ? url.searchParams.set(name, value) : url.searchParams.delete(name);
  return url.pathname + url.search;
}

/** Records a move within this page. @param {Record<string, string>} parameters */
export function set(parameters) {
  const amended = amend(address(), parameters);
  if (amended !== address()) history.replaceState(history.state, "", amended);
}

/** The entry of the history that is on the screen, by which its scroll is kept. */
let entry = "";
let visit = new AbortController();
let travelling = false;
let failed = false;

function keepScroll() {
  if (!$("main").inert) sessionStorage.setItem(`scroll ${entry}`, String(scrollY));
}

function arrive() {
  entry = history.state ?? String(Math.random());
  history.replaceState(entry, "");
  const scroll = sessionStorage.getItem(`scroll ${entry}`);
  events.dispatchEvent(new Event("redraw"));
  scrollTo(0, Number(scroll));
  events.dispatchEvent(new CustomEvent("arrive", { detail: { returning: scroll !== null } }));
}

/**
 * Reads a page. Call `show` to take over all of it but its main part.
 * @param {string} target
 * @param {AbortSignal} signal
 */
async function read(target, signal) {
  const shown = outbox.reading();
  const response = await fetch(target, { signal });
  const page = parse(await response.text());
  signal.throwIfAborted();
  if (response.status === 503 || !$("main", page)) throw new RangeError("The file cannot be read just now: try again.");
  function show() {
    shown();
    document.title = page.title;
    morph($("#bar"), $("#bar", page));
    return $("main", page);
  }
  return { url: response.url, show };
}

/** @param {unknown} error */
const explain = (error) => (error instanceof RangeError ? error.message : "The server does not answer: is rolenet serve running?");

/** Gives up a page that is on its way, and the keys that were meant for it. */
export function stay() {
  if (turns.forget() > 0) say("The keys that you pressed while the page was loading were not used.");
  if (!travelling || $("main").inert) return;
  visit.abort();
  [visit, travelling] = [new AbortController(), false];
}

/**
 * Goes to another page.
 * @param {string} target
 * @param {boolean} [returning] The history has moved there already.
 */
export function go(target, returning = false) {
  visit.abort();
  [visit, travelling] = [new AbortController(), true];
  events.dispatchEvent(new Event("leave"));
  return turns.hold(travel(target, returning, visit.signal));
}

/** @type {(target: string, returning: boolean, signal: AbortSignal) => Promise<void>} */
async function travel(target, returning, signal) {
  const page = await read(target, signal).catch((error) => {
    if (signal.aborted) return;
    [travelling, failed] = [false, true];
    say(explain(error) + (turns.forget() > 0 ? " The keys that you pressed meanwhile were not used." : ""));
    if ($("main").inert) $("main").replaceChildren("This page could not be read. Reload to try again.");
  });
  if (page && !signal.aborted) {
    if (failed) say("");
    [travelling, failed] = [false, false];
    keepScroll();
    if (returning || page.url === location.href) history.replaceState(history.state, "", page.url);
    else history.pushState(null, "", page.url);
    $("main").replaceWith(page.show());
    arrive();
  }
  if (outbox.stale()) refresh();
}

/** @type {Promise<void> | undefined} */
let refreshing;
let outdated = false;

/** Reads this page again, and resolves once it shows all that the file held at this call. */
export function refresh() {
  outdated = true;
  return (refreshing ??= turns.busy(redraw()));
}

async function redraw() {
  while (outdated) {
    outdated = false;
    const { signal } = visit;
    // One that fails leaves the rows as the server last answered them.
    const page = await (travelling ? undefined : read(address(), signal).catch(() => undefined));
    if (page && !signal.aborted) {
      morph($("main"), page.show());
      events.dispatchEvent(new Event("redraw"));
    }
  }
  refreshing = undefined;
}

export function begin() {
  history.scrollRestoration = "manual";
  addEventListener("pagehide", keepScroll);
  // A page that the browser has kept whole knows nothing of the steps taken since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("popstate", () => {
    turns.forget();
    keepScroll();
    // What is on the screen is no longer what the address says.
    $("main").inert = true;
    $("#bar").replaceChildren();
    $("#search").blur();
    go(address(), true);
  });
  // A step may have been refused because the file was rebuilt.
  outbox.events.addEventListener("answer", (event) => /** @type {CustomEvent} */ (event).detail.outcomes ?? refresh());
  outbox.events.addEventListener("rest", () => outbox.stale() && refresh());
  arrive();
}
