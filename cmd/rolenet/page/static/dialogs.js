// The dialogs that ask for a concept and for a note.

import { $, parse, stateOf } from "./view.js";

/** Shows a dialog, and resolves once it has closed. */
function ask(dialog, title, focus) {
  $("h2", dialog).textContent = title;
  dialog.showModal();
  focus.focus();
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/** Resolves to the note, or to undefined if cancelled. */
export function askNote(title, old) {
  const dialog = $("#note");
  const input = $("input", dialog);
  input.value = old;
  return new Promise((resolve) => {
    $("form", dialog).onsubmit = () => resolve(input.value.trim());
    ask(dialog, title, input).then(() => resolve());
  });
}

/**
 * Lets the user walk the hierarchy from a first list of concepts: {above: id},
 * {below: id}, {q: name}, or none for a search. Resolves to the concept chosen,
 * with its decision so far and whether it covers the concept `origin`, or to
 * undefined if cancelled.
 */
export function askConcept(title, verb, role, first, origin = "") {
  const dialog = $("#picker");
  const [input, select, list] = [$("input", dialog), $("select", dialog), $(".choices", dialog)];
  const chosen = () => $('[aria-selected="true"]', list);
  let turns = 0;
  let listing = Promise.resolve();

  function choose(option) {
    if (!option) return;
    chosen()?.removeAttribute("aria-selected");
    option.setAttribute("aria-selected", "true");
    option.scrollIntoView({ block: "nearest" });
  }

  async function fill(query, keepIfEmpty) {
    const turn = ++turns;
    const source = "/concepts?" + new URLSearchParams({ verb, role: select.value, origin, ...query });
    const text = await fetch(source).then((response) => (response.ok ? response.text() : "")).catch(() => "");
    if (turn !== turns || !dialog.open) return;
    const options = $("ul", parse(text));
    if (options?.children.length > 0) {
      list.replaceChildren(options);
      choose(options.firstElementChild);
    } else if (!keepIfEmpty) {
      const none = query.above ? "Nothing is above it." : query.below ? "Nothing is below it." : "No noun has this name.";
      list.replaceChildren(options ? none : "The file cannot be read just now.");
    }
  }

  $(".ask", dialog).hidden = Boolean(first);
  input.value = "";
  if (role) select.value = role;
  list.replaceChildren();

  return new Promise((resolve) => {
    function accept() {
      if (!chosen() || !dialog.open) return;
      const claim = { verb, role: select.value, noun: chosen().dataset.noun };
      resolve({ claim, name: $("b", chosen()).textContent, state: stateOf(claim, chosen()), covers: "covers" in chosen().dataset });
      dialog.close();
    }
    const walk = (way) => () => chosen() && fill({ [way]: chosen().dataset.noun }, true);
    const up = () => choose(chosen()?.previousElementSibling);
    const down = () => choose(chosen()?.nextElementSibling);
    const always = { Enter: accept, ArrowUp: up, ArrowDown: down };
    const inList = { ...always, k: up, j: down, a: accept, h: walk("above"), l: walk("below"), ArrowLeft: walk("above"), ArrowRight: walk("below") };

    dialog.onkeydown = (event) => {
      const action = event.target === select ? undefined : (event.target === input ? always : inList)[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
      event.preventDefault();
      if (event.key !== "Enter") list.focus();
      // A key that is typed ahead acts on the list that it was meant for.
      listing = listing.then(action);
    };
    input.oninput = select.onchange = () => (listing = fill({ q: input.value }));
    list.onclick = (event) => event.target.closest("li") && (choose(event.target.closest("li")), accept());
    ask(dialog, title, first ? list : input).then(() => resolve());
    if (first) listing = fill(first);
  });
}
