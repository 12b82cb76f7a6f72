// Each chart at its default size and, where it has a length, at ten times that.
import * as tickplot from "../dist/tickplot.js";

await tickplot.init();

export const cases = tickplot.charts().map(({ id, params }) => {
  const length = params.find(({ isLength }) => isLength);
  const usual =
    typeof length?.default === "number"
      ? length.default
      : tickplot.run(id).runs[0].columns[0].values.length;
  const longer =
    length && `${id}?${length.name}=${usual * 10}${id === "diep/ranking" ? "&show=all" : ""}`;
  const param = params.find(
    ({ kind, main, isLength }) => kind === "number" && main && !isLength,
  )?.name;
  return { id, links: longer ? [id, longer] : [id], param };
});
