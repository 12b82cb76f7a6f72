/** How any dialog is closed. */

/** Through the browser, which then gives the focus back. */
export function close({ target }: Event): void {
  (target as Element).closest("dialog")?.close();
}

export function closeFromBackdrop(event: Event): void {
  if (event.target !== event.currentTarget) return;
  // Or the press would take the focus that the dialog gives back.
  event.preventDefault();
  close(event);
}
