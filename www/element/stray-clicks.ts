/**
 * The second click of a double one lands on whatever the first has put under the pointer. It counts
 * only on the same thing, and never on what is marked `once`: after a Remove, that is the next row's.
 */
export function dropStrayClicks(root: EventTarget): void {
  let first: Element | undefined;
  let isStray = false;
  const check = (event: Event): void => {
    const { detail, type } = event as MouseEvent;
    if (type === "mousedown") {
      const hit = event.composedPath()[0] as Element;
      const target = hit.closest("button, a, label, summary") ?? hit;
      if (detail < 2) first = target;
      isStray = target !== first || target.matches(".once");
    }
    if (detail < 2 || !isStray) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["mousedown", "click"]) root.addEventListener(type, check, true);
}
