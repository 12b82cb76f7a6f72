/** How much of a frame long work may take. */
const SLICE_MS = 8;

/** Calls `work` for a part of a frame, and returns whether there is more to do. */
export function slice(work: () => boolean): boolean {
  const deadline = performance.now() + SLICE_MS;
  while (work()) if (performance.now() >= deadline) return true;
  return false;
}
