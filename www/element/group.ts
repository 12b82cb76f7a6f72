import type { Module } from "../api/loader.js";
import type { View } from "../generated/all.js";

/** Passes a reader's edit of `chart` on to the others of its group, loaded or not. */
export function share(chart: Element, module: Module, after: View, before: string): void {
  const group = chart.getAttribute("group");
  if (!group) return;
  for (const other of (chart.getRootNode() as ParentNode).querySelectorAll("tickplot-chart")) {
    if (other === chart || other.getAttribute("group") !== group) continue;
    const link = module.sharedWith?.(after, other.getAttribute("link") ?? "", before);
    if (link) other.setAttribute("link", link);
  }
}
