// What the dialogs share. One is about the relation for which it was opened,
// saves only by its Save, and does not outlast its page.

import { $ } from "./dom.js";
import * as place from "./place.js";

/**
 * @typedef {object} Conduct
 * @property {(key: string) => boolean} takes Whether a key is a command where the focus is now.
 * @property {(key: string) => void} press Carries out a command, or types text that was pressed ahead.
 * @property {() => void} save
 * @property {() => void} [cancel] For Cancel and Esc, but not for a stray click or Back.
 */

/** @type {Conduct | undefined} */
let conduct;

/** Returns the open dialog's conduct. */
export const current = () => ($("dialog[open]") ? conduct : undefined);

export function close() {
  $("dialog[open]")?.close();
}

export function cancel() {
  current()?.cancel?.();
  close();
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 * @param {Conduct} how
 */
export function open(dialog, title, how) {
  conduct = how;
  $("h2", dialog).textContent = title;
  $("form", dialog).onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    how.save();
  };
  $(".cancel", dialog).onclick = cancel;
  // A selection that is dragged out of the dialog ends in a click outside it.
  let outside = false;
  dialog.onpointerdown = ({ target }) => void (outside = target === dialog);
  dialog.onclick = ({ target }) => {
    if (outside && target === dialog) close();
  };
  dialog.showModal();
}

place.events.addEventListener("leave", close);
