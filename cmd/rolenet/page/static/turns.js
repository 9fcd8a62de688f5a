// Keys take turns. One that is pressed while the page is on its way somewhere
// waits, and then acts on what it was meant for.

/** @type {(() => void)[]} */
const waiting = [];
let holds = 0;
let tasks = 0;

export const held = () => holds > 0;
export const queued = () => waiting.length > 0;

/** @param {() => void} key */
export function take(key) {
  waiting.push(key);
  run();
}

function run() {
  while (!held() && waiting.length > 0) waiting.shift()?.();
}

/** Forgets the waiting keys, since what they were meant for will not come. Returns how many there were. */
export const forget = () => waiting.splice(0).length;

/**
 * Marks the page as busy until some work has ended.
 * @template T
 * @param {Promise<T>} work
 */
export function busy(work) {
  tasks++;
  document.body.ariaBusy = "true";
  return work.finally(() => (document.body.ariaBusy = String(--tasks > 0)));
}

/**
 * Makes keys wait until some work has ended.
 * @template T
 * @param {Promise<T>} work
 */
export function hold(work) {
  holds++;
  return busy(
    work.finally(() => {
      holds--;
      run();
    }),
  );
}
