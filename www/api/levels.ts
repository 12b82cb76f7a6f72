/** Reads level files and replay files, for the explorer and for programs alike. */
import type * as Tools from "../generated/all.js";
import { slice } from "./slice.js";

export type FileContents = string | Blob | ArrayBuffer | ArrayBufferView;

export async function bytesOf(tools: typeof Tools, file: FileContents): Promise<Uint8Array> {
  const blob = new Blob([file as BlobPart]);
  tools.checkFileSize(blob.size);
  return new Uint8Array(await blob.arrayBuffer());
}

/** Works in slices, and between them asks whether it `goesOn`. The caller frees what it gives. */
export async function openLevel(
  tools: typeof Tools,
  bytes: Uint8Array,
  goesOn: (progress: number) => boolean = () => true,
): Promise<Tools.LevelFile> {
  const level = new tools.LevelFile(bytes);
  try {
    while (slice(() => level.work())) {
      await new Promise((resume) => setTimeout(resume));
      if (!goesOn(level.progress())) throw new Error("Stopped. Nothing was changed.");
    }
    return level;
  } catch (cause) {
    level.free();
    throw cause;
  }
}

export async function readLevel(tools: typeof Tools, file: FileContents): Promise<string> {
  const level = await openLevel(tools, await bytesOf(tools, file));
  const packed = level.packed();
  level.free();
  return packed;
}

export async function readReplay(
  tools: typeof Tools,
  file: FileContents,
  level: string,
): Promise<string> {
  return tools.clicksOf(await bytesOf(tools, file), level);
}
