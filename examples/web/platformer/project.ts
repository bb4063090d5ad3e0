// A visitor's files: which of them are levels, and how those find the files that they refer to.

import { type Level, loadLevels } from "collide2d/world";

import type { Files } from "../common/files.js";
import { TILE } from "./game.js";

const EDITORS_FILE = /\.(tm[xj]|ts[xj]|t[xj]|ldtkl?|json|xml)$/i;

const nameOf = (path: string) => path.toLowerCase().split("/").at(-1);

export class Project {
  /** The paths of the maps and the LDtk projects. Failing those, the loader is left to explain. */
  readonly maps: string[];

  constructor(private readonly contents: Map<string, ArrayBuffer>) {
    const paths = [...contents.keys()].sort();
    const maps = paths.filter((path) =>
      /\.(json|xml)$/i.test(path)
        ? /<map\s|"(layers|levels)"/.test(new TextDecoder().decode(contents.get(path)))
        : /\.(tm[xj]|ldtk)$/i.test(path),
    );
    this.maps = maps.length > 0 ? maps : paths.slice(0, 1);
  }

  /** A loader cannot wait for a file, so all that it might want are read first. Images are not. */
  static async of(files: Files): Promise<Project> {
    const contents = new Map<string, ArrayBuffer>();
    for (const [path, file] of files) {
      if (files.size === 1 || EDITORS_FILE.test(path)) contents.set(path, await file.arrayBuffer());
    }
    if (contents.size === 0) throw new Error("None of these files is from Tiled or LDtk.");
    return new Project(contents);
  }

  /** The levels in a file, scaled so that their tiles suit the hero. */
  levels(path: string): Level[] {
    const load = (scale: number) => loadLevels(this.#read(path), { path, scale, read: this.#read });
    const [first] = load(1);
    if (!first) throw new Error(`${path} has no levels.`);
    return load(TILE / first.tileSize.y);
  }

  /** Files that were picked one by one have no folders, so the name alone will do. */
  readonly #read = (path: string): ArrayBuffer => {
    const namesake = () => [...this.contents].find(([other]) => nameOf(other) === nameOf(path));
    const data = this.contents.get(path) ?? namesake()?.[1];
    if (data) return data;
    throw new Error(`The level needs ${path}. Open them together, or the folder that holds both.`);
  };
}
