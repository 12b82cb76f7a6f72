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
  const [param, x] = [addable(scene), Number(scene.view.xAt(pixel))];
  const least = param?.fields?.at(-1)?.min ?? x;
  if (param) scene.look({ dialog: { param, x: String(Math.max(x, least)) } });
}
