// What is on the screen: the page's content, the cursor, the tree and the status line.

import * as outbox from "./outbox.js";

export const $ = (selector, within = document) => within.querySelector(selector);
export const rows = (within = document) => [...within.querySelectorAll("main .row")];
export const cards = () => [...document.querySelectorAll(".card[data-verb]")];
export const address = () => location.pathname + location.search;

export const UNDECIDED = { verdict: "", note: "", at: "" };

/** Notes on relations that have no verdict yet, by claim. Each is saved with its verdict. */
export const drafts = new Map();

/** The claim under the cursor. Its noun is "" on a sense with no relations. */
let cursor = { verb: "", role: "", noun: "" };
let message = "";
let loads = 0;
let treeLoads = 0;
let treeRole = "";

/** Whether another page is on its way, so that keys would act on one that is going. */
export let leaving = false;

export const claimOf = (row) => ({
  verb: row.closest(".card").dataset.verb,
  role: row.closest("section").dataset.role,
  noun: row.dataset.noun,
});

export const currentRow = () => $("main .row.current");
export const currentCard = () => cards().find((card) => card.dataset.verb === cursor.verb);
export const currentRole = () => treeRole || cursor.role || new URLSearchParams(location.search).get("role") || "";

/** Returns the decision on a claim, whose element tells what the file said. */
export function stateOf(claim, element) {
  return outbox.latest(claim)?.state ?? (element.dataset.state ? JSON.parse(element.dataset.state) : UNDECIDED);
}

export function say(text) {
  message = text;
  paintStatus();
}

/** Puts the cursor on a claim, be its row there yet or not. */
export function aim(claim, scroll = true) {
  const otherTree = claim.verb !== cursor.verb || claim.role !== treeRole;
  cursor = claim;
  for (const old of document.querySelectorAll("main .current")) old.classList.remove("current");
  const card = currentCard();
  const row = card && rows(card).find((candidate) => outbox.sameClaim(claimOf(candidate), claim));
  card?.classList.add("current");
  row?.classList.add("current");
  if (scroll && card) {
    if (!row || row === rows(card)[0]) $(".uses", card).scrollIntoView({ block: "nearest" });
    row?.scrollIntoView({ block: "nearest" });
  }
  if (otherTree) showTree(claim.role);
  markTree();
  paintStatus();
}

export const aimAt = (row, scroll) => aim(claimOf(row), scroll);

/** Puts the cursor on a card's first undecided relation, or else its first. */
export function aimAtCard(card, scroll) {
  const row = $('.row[data-status="proposed"]', card) ?? $(".row", card);
  aim(row ? claimOf(row) : { verb: card.dataset.verb, role: "", noun: "" }, scroll);
}

export async function showTree(role) {
  if (!$("#tree")) return void (treeRole = "");
  treeRole = role || new URLSearchParams(location.search).get("role") || $("[data-tree]").dataset.tree;
  for (const tab of document.querySelectorAll("[data-tree]")) tab.ariaCurrent = tab.dataset.tree === treeRole ? "true" : null;
  const source = "/tree.svg?" + new URLSearchParams({ verb: cursor.verb, role: treeRole });
  Object.assign($("#save-tree"), { href: source, download: `${currentCard().dataset.name}-${treeRole}.svg` });
  const turn = ++treeLoads;
  const text = await fetch(source).then((response) => (response.ok ? response.text() : "")).catch(() => "");
  if (turn !== treeLoads) return;
  $("#tree")?.replaceChildren(text ? parse(text).body.firstElementChild : "The tree cannot be read just now.");
  markTree();
}

function markTree() {
  for (const band of document.querySelectorAll("#tree .band")) {
    band.classList.toggle("current", cursor.noun !== "" && band.dataset.noun === cursor.noun && treeRole === cursor.role);
  }
  // Only the tree's own box scrolls, which scrollIntoView would not keep to.
  const band = $("#tree .band.current")?.getBoundingClientRect();
  if (!band) return;
  const box = $("#tree").getBoundingClientRect();
  if (band.top < box.top || band.bottom > box.bottom) $("#tree").scrollBy(0, band.top - (box.top + box.bottom) / 2);
}

export const parse = (text) => new DOMParser().parseFromString(text, "text/html");

/** Shows the decisions that the rows were read too early to have. */
export function paintRows() {
  for (const row of rows()) {
    const change = outbox.latest(claimOf(row));
    row.classList.toggle("pending", Boolean(change?.pending));
    if (change) {
      row.dataset.status = change.state.verdict || "proposed";
      $(".note", row).textContent = change.state.note;
    }
    const draft = drafts.get(JSON.stringify(claimOf(row)));
    if (draft !== undefined) $(".note", row).textContent = draft && `${draft} (not saved yet)`;
  }
}

function paintStatus() {
  const { waiting, failures, obstacle } = outbox.report();
  const status = $("#status");
  const count = waiting.length === 1 ? "1 decision is" : `${waiting.length} decisions are`;
  status.className = waiting.length > 0 ? (obstacle ? "blocked" : "saving") : "";
  if (obstacle) status.textContent = `${count} not saved yet: ${obstacle}. Keep this tab open; it goes on trying.`;
  else if (waiting.length > 0) status.textContent = `${count} being saved…`;
  else status.textContent = message;
  $("#failures").hidden = failures.length === 0;
  $("#failures ul").replaceChildren(...failures.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
}

/** Reads a page's content in place of this one's. Returns the address that it came from, or "". */
async function load(target) {
  const turn = ++loads;
  const shown = outbox.reading();
  let response, page;
  try {
    response = await fetch(target);
    page = parse(await response.text());
  } catch {
    if (turn === loads) say("The server does not answer: is rolenet serve running?");
    return "";
  }
  if (turn !== loads) return "";
  if (response.status === 503 || !$("main", page)) {
    say("The file cannot be read just now: try again.");
    return "";
  }
  document.title = page.title;
  $("main").replaceWith($("main", page));
  shown();
  paintRows();
  return response.url;
}

/** Reads this page again, and keeps the cursor. */
export async function refresh() {
  if (leaving) return;
  const tree = $("#tree");
  if (!(await load(address())) || !currentCard()) return;
  if (tree) $("#tree")?.replaceWith(tree);
  const role = treeRole;
  treeRole = cursor.role;
  aim(cursor, false);
  showTree(role);
  // A row that a waiting decision adds is yet to come.
  if (!currentRow() && !outbox.latest(cursor)?.state.verdict) aimAtCard(currentCard(), false);
  else currentRow()?.scrollIntoView({ block: "nearest" });
}

/** Goes to another page without unloading this one, whose decisions may still be waiting. */
export async function go(target, claim, remember = true) {
  leaving = true;
  const turn = loads + 1;
  const arrived = await load(target);
  if (turn === loads) leaving = false;
  if (!arrived) return;
  if (remember && arrived !== location.href) history.pushState(null, "", arrived);
  scrollTo(0, 0);
  begin(claim);
  if (outbox.stale()) refresh();
}

/** Sets up content that has just arrived. */
export function begin(claim) {
  cursor = { verb: "", role: "", noun: "" };
  $("#search").value = new URLSearchParams(location.search).get("q") ?? "";
  if (cards().length === 0) return paintStatus();
  if (claim) aim(claim);
  else aimAtCard(cards().find((card) => $(".row", card)) ?? cards()[0], cards().length === 1);
}

outbox.events.addEventListener("change", () => {
  paintRows();
  say(outbox.report().outcome);
});
outbox.events.addEventListener("settled", refresh);
