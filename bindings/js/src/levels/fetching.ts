// Fetches a level, and the files that it refers to.

import { wrongType } from "../arguments.js";
import { optionsOf } from "../options.js";
import type { Level } from "./level.js";
import {
  type LevelChoice,
  type LevelView,
  loadLevel,
  loadLevels,
  type LoadOptions,
} from "./loading.js";

/** As `loadLevel`, with the level and its tilesets and templates fetched. No image is. */
export async function fetchLevel(
  url: string | { readonly href: string },
  options?: LevelView & LevelChoice,
): Promise<Level> {
  const given = optionsOf(options, ["name", "yUp", "scale"]);
  return withFiles(url, (contents, files) => loadLevel(contents, { ...given, ...files }));
}

/** As `loadLevels`, with the files fetched. */
export async function fetchLevels(
  url: string | { readonly href: string },
  options?: LevelView,
): Promise<Level[]> {
  const given = optionsOf(options, ["yUp", "scale"]);
  return withFiles(url, (contents, files) => loadLevels(contents, { ...given, ...files }));
}

/** Ends a load that needs a file which has not been fetched yet. */
class Missing {
  constructor(readonly path: string) {}
}

/** A load cannot wait, so it starts again each time that it has asked for a new file. */
async function withFiles<T>(
  url: unknown,
  load: (contents: Uint8Array, files: LoadOptions) => T,
): Promise<T> {
  if (typeof url !== "string" && !(url instanceof URL))
    throw wrongType("url", url, "text or a URL");
  const [contents, base] = await download(url);
  const fetched = new Map<string, Uint8Array>();
  function read(path: string): Uint8Array {
    const file = fetched.get(path);
    if (file === undefined) throw new Missing(path);
    return file;
  }
  for (;;) {
    try {
      return load(contents, { read, path: fileName(base) });
    } catch (thrown) {
      if (!(thrown instanceof Missing)) throw thrown;
      // Escaped, so that a "#" or a "?" stays in the name, and no path can name another host.
      const escaped = thrown.path.split("/").map(encodeURIComponent).join("/");
      fetched.set(thrown.path, (await download(new URL(escaped, base)))[0]);
    }
  }
}

/** A file's bytes, and its URL after any redirects. */
async function download(url: string | URL): Promise<[Uint8Array, URL]> {
  const response = await fetch(url);
  if (!response.ok)
    throw new Error(`${url} could not be fetched: the status is ${response.status}`);
  return [
    new Uint8Array(await response.arrayBuffer()),
    new URL(response.url || url, globalThis.location?.href),
  ];
}

/** A `data:` or a `blob:` URL has none. */
function fileName({ pathname }: URL): string | undefined {
  const name = pathname.startsWith("/") ? pathname.slice(pathname.lastIndexOf("/") + 1) : "";
  try {
    return decodeURIComponent(name).replaceAll("/", "%2F") || undefined;
  } catch {
    return name;
  }
}
