// The types that the modules share. decide.go has the same for the server.

/** @typedef {{verdict: string, note: string, decidedAt: string}} State What the file holds of a relation. */
/** @typedef {{verb: string, role: string, noun: string, name: string}} Claim A relation by its ids, and its name for people. */
/** @typedef {Claim & State & {proposed: boolean}} Relation A claim as this tab sees it. */
/** @typedef {Claim & {field: "verdict" | "note", seen: string, want: string, decidedAt?: string}} Edit */
/** @typedef {{before: State, now: State, conflict: boolean}} Outcome The server's answer to an edit. */

/**
 * @typedef {object} Step What one key or button did.
 * @property {string} id
 * @property {string} edition The file and wordnet in which its ids were read.
 * @property {string} address Where it was taken.
 * @property {Edit[]} edits
 * @property {boolean} [undoing] It takes back the earlier step with the same id.
 * @property {boolean} [unanswered] It was sent, and may have been saved unknown to this tab.
 */

/** @typedef {{step: Step, outcomes?: Outcome[], reason?: string}} Refusal A conflict, or else a reason. */

export {};
