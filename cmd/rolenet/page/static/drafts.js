// Notes that were typed and are not in the file. The browser keeps each until
// the file has it, or its author discards it.

/** @import {Claim} from "./types.js" */

import { $ } from "./dom.js";
import { keyOf } from "./outbox.js";

/** @type {(claim: Claim, edition?: string) => string} */
const name = (claim, edition = $("main").dataset.edition) => `draft ${edition} ${keyOf(claim)}`;

/** @type {(claim: Claim, edition?: string) => string} */
export const read = (claim, edition) => localStorage.getItem(name(claim, edition)) ?? "";

/** @type {(claim: Claim, text: string, edition?: string) => void} */
export function write(claim, text, edition) {
  try {
    if (text) localStorage.setItem(name(claim, edition), text);
    else localStorage.removeItem(name(claim, edition));
  } catch {
    // With the storage full, the note can still be saved.
  }
}
