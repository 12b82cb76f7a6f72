/** Keeps the address in step with the chart. Back undoes a finished edit, not each step of a drag. */

// Safari throws after 100 history updates in 30 s. This allows 20 + 30,000 / 400 = 95.
const BURST = 20;
const REFILL_MS = 400;
/** Presses of an arrow key that follow within this time are one edit. */
const KEY_PAUSE_MS = 700;
const UNWRITTEN = "tickplot-unwritten";

let tokens = BURST;
let refilledAt = performance.now();
let writtenAt = -Infinity;
let waiting: { link: string; isNew: boolean; isUrgent: boolean } | undefined;
let midEdit = false;
let timer = 0;
let run = pickedRun();
/** The arrow key that is down, and the last one that made an edit. */
type Step = { control: EventTarget | undefined; at: number; isHeld: boolean };
let [step, lastStep]: (Step | undefined)[] = [];

export const linkInAddress = (): string => location.hash.slice(1);

/** The run that the controls were on when the reader was last at this address. */
export function pickedRun(): number {
  return (history.state as { run?: number } | null)?.run ?? 0;
}

function flush(): void {
  clearTimeout(timer);
  if (!waiting) return;
  const now = performance.now();
  tokens = Math.min(BURST, tokens + (now - refilledAt) / REFILL_MS);
  refilledAt = now;
  // A drag takes only what is refilled, which keeps the burst for finished edits.
  const wait = Math.max(
    (1 - tokens) * REFILL_MS,
    waiting.isUrgent ? 0 : writtenAt + 1.5 * REFILL_MS - now,
  );
  if (wait > 0) {
    timer = setTimeout(flush, Math.ceil(wait));
    return;
  }
  const isElsewhere = waiting.link !== linkInAddress();
  if (isElsewhere || run !== pickedRun()) {
    history[waiting.isNew && isElsewhere ? "pushState" : "replaceState"](
      { run },
      "",
      `#${waiting.link}`,
    );
    tokens -= 1;
    writtenAt = now;
  }
  // An edit that changed nothing has no entry for the next to replace.
  if (waiting.isNew && !isElsewhere) [midEdit, lastStep] = [false, undefined];
  waiting = undefined;
}

function continuesBurst(): boolean {
  if (!step || step.control !== lastStep?.control) return false;
  return step.isHeld || step.at - (lastStep?.at ?? 0) < KEY_PAUSE_MS;
}

/** Records a link. An edit that is not `finished` is replaced by the next. */
export function record(link: string, finished: boolean): void {
  const isNew = waiting?.isNew === true || !(midEdit || continuesBurst());
  waiting = { link, isNew, isUrgent: finished && !step?.isHeld };
  [midEdit, lastStep] = [!finished, step];
  flush();
}

export function recordRun(picked: number): void {
  if (picked === run) return;
  run = picked;
  waiting ??= { link: linkInAddress(), isNew: false, isUrgent: true };
  flush();
}

/** Calls back when the reader goes Back or Forward, follows a link or types an address. */
export function onNavigate(open: () => void): void {
  // `hashchange` would miss a step to an address with another query.
  addEventListener("popstate", () => {
    [waiting, lastStep, midEdit, run] = [undefined, undefined, false, pickedRun()];
    open();
  });
}

// A reload may come before the address has caught up with the last keystroke.
try {
  const [address, link] = JSON.parse(sessionStorage.getItem(UNWRITTEN) ?? "[]") as string[];
  sessionStorage.removeItem(UNWRITTEN);
  if (address === location.href) history.replaceState(history.state, "", `#${link}`);
  addEventListener("pagehide", () => {
    if (waiting) sessionStorage.setItem(UNWRITTEN, JSON.stringify([location.href, waiting.link]));
  });
} catch (cause) {
  console.warn(cause);
}

addEventListener(
  "keydown",
  (event) => {
    const own = { control: event.composedPath()[0], at: event.timeStamp, isHeld: event.repeat };
    step = /^(Arrow|Page)/.test(event.key) ? own : undefined;
  },
  true,
);
for (const type of ["keyup", "pointerdown"])
  addEventListener(
    type,
    () => {
      step = undefined;
      if (waiting) waiting.isUrgent = true;
      flush();
    },
    true,
  );
