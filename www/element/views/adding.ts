import type { ParamInfo } from "../../generated/all.js";
import { offers, type Scene } from "../scene.js";

/** The list whose records lie along the picture's x, if the reader may edit it. */
export function addable(scene: Scene): ParamInfo | undefined {
  return scene.params.find(
    (it) =>
      it.along && it.along === scene.drawn?.along && it.fields?.[0]?.choices && offers(scene, it),
  );
}

export function offerToAdd(scene: Scene, pixel: number): void {
  const param = addable(scene);
  const [x, row = ""] = (param && scene.view.placeAt(scene.state.run, pixel)) ?? [];
  if (param && x) scene.look({ dialog: { param, x, row } });
}
