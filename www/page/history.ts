/** Keeps the address in step with the chart. Back undoes a finished edit, not each pixel of a drag. */

// Safari throws after 100 history updates in 30 s. This allows 20 + 30,000 / 400 = 95.
const BURST = 20;
const REFILL_MS = 400;

let tokens = BURST;
let refilledAt = performance.now();
let writtenAt = -Infinity;
let waiting: { link: string; isNew: boolean; finished: boolean } | undefined;
let midEdit = false;
let timer = 0;

export const linkInAddress = (): string => location.hash.slice(1);

function flush(): void {
  clearTimeout(timer);
  if (!waiting) return;
  const now = performance.now();
  tokens = Math.min(BURST, tokens + (now - refilledAt) / REFILL_MS);
  refilledAt = now;
  // A drag takes only what is refilled, which keeps the burst for finished edits.
  const wait = Math.max(
    (1 - tokens) * REFILL_MS,
    waiting.finished ? 0 : writtenAt + 1.5 * REFILL_MS - now,
  );
  if (wait > 0) {
    timer = setTimeout(flush, Math.ceil(wait));
    return;
  }
  if (waiting.link !== linkInAddress()) {
    history[waiting.isNew ? "pushState" : "replaceState"](null, "", `#${waiting.link}`);
    tokens -= 1;
    writtenAt = now;
  } else if (waiting.isNew) midEdit = false;
  waiting = undefined;
}

/** Records a link. An edit that is not `finished` is replaced by the next. */
export function record(link: string, finished: boolean): void {
  waiting = { link, finished, isNew: !midEdit || waiting?.isNew === true };
  midEdit = !finished;
  flush();
}

/** Calls back when the reader goes Back or Forward, follows a link or types an address. */
export function onNavigate(open: () => void): void {
  addEventListener("hashchange", () => {
    waiting = undefined;
    midEdit = false;
    open();
  });
}
