import { render } from "lit-html";

/** Not a text field, which would bring up a phone's keyboard. */
const STOPS = "button, a, summary, [tabindex='0'], :focus";

/** Renders. If that takes away what had the focus, the next stop that is left gets it. */
export function renderKeepingFocus(template: unknown, box: HTMLElement): void {
  const focused = box.querySelector<HTMLElement>(":focus");
  const stops = focused ? [...box.querySelectorAll<HTMLElement>(STOPS)] : [];
  const preventScroll = !focused?.matches(":focus-visible");
  render(template, box);
  if (!focused || focused.isConnected) return;
  const at = stops.indexOf(focused);
  const heirs = [
    ...stops.slice(at),
    ...stops.slice(0, at).reverse(),
    ...box.querySelectorAll<HTMLElement>(STOPS),
  ];
  heirs.find((stop) => stop.checkVisibility())?.focus({ preventScroll });
}
