// The walk of the Rust races: walkers on a tile map, recorded once and replayed by everyone.

import { type Box, Rectangle, World } from "collide2d";

import { seeded } from "./race.js";

export const TILE = 16;
export const [WIDTH, HEIGHT] = [12, 14];
export const MOVERS = 10_000;
/** The frames that are recorded, after the walkers have settled. */
export const FRAMES = 20;
const SETTLING = 60;
const SIDE = 512;

/** Points are flat, with one for each mover in the order in which they move. */
export interface Walk {
  /** Rows of cells, 1 for solid. */
  readonly map: Uint8Array[];
  readonly starts: Float64Array;
  /** The movers in the order of adding: shuffled, as in a game whose bodies have come and gone. */
  readonly added: number[];
  readonly frames: { readonly targets: Float64Array; readonly ends: Float64Array }[];
}

type Random = () => number;

const between = (random: Random, low: number, high: number): number =>
  low + Math.floor(random() * (high - low + 1));

function shuffled<T>(items: T[], random: Random): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = between(random, 0, last);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** A border, floors with gaps, and platforms and walls up to 20% solid. */
function newMap(random: Random): Uint8Array[] {
  const map = Array.from({ length: SIDE }, () => new Uint8Array(SIDE));
  for (let row = 12; row < SIDE; row += 12) {
    map[row].fill(1);
    for (let gap = 0; gap < SIDE / 32; gap++) {
      const first = between(random, 1, SIDE - 8);
      map[row].fill(0, first, first + between(random, 2, 6));
    }
  }
  for (const row of map) row[0] = row[SIDE - 1] = 1;
  for (const row of [map[0], map[SIDE - 1]]) row.fill(1);
  let solid = map.reduce((sum, row) => row.reduce((count, cell) => count + cell, sum), 0);
  while (solid < SIDE ** 2 / 5) {
    const isPlatform = random() < 0.7;
    const [row, column] = [between(random, 1, SIDE - 9), between(random, 1, SIDE - 13)];
    const length = isPlatform ? between(random, 3, 12) : between(random, 2, 8);
    for (let along = 0; along < length; along++) {
      const [cells, at] = isPlatform ? [map[row], column + along] : [map[row + along], column];
      solid += 1 - cells[at];
      cells[at] = 1;
    }
  }
  return map;
}

/** The solid tiles, with each run along a row as one box. */
export function mergedRows(map: Uint8Array[]): Box[] {
  return map.flatMap((cells, row) =>
    Array.from(cells.join("").matchAll(/1+/g), (run) => ({
      x: run.index * TILE,
      y: row * TILE,
      w: run[0].length * TILE,
      h: TILE,
    })),
  );
}

/** Makes the movers in the order of adding, and gives them in the order in which they move. */
export function addMovers<T>(walk: Walk, add: (box: Box, mover: number) => T): T[] {
  const movers = new Array<T>(MOVERS);
  for (const mover of walk.added) {
    const [x, y] = walk.starts.subarray(2 * mover);
    movers[mover] = add({ x, y, w: WIDTH, h: HEIGHT }, mover);
  }
  return movers;
}

export function worldOf(walk: Walk): [World, Rectangle[]] {
  const world = new World();
  world.addTiles(walk.map, [TILE, TILE]);
  return [world, addMovers(walk, ({ x, y, w, h }) => world.add(new Rectangle(x, y, w, h)))];
}

/** Walkers that start in distinct free tiles, and fall, jump and turn at walls. */
export function record(): Walk {
  const random = seeded(1);
  const map = newMap(random);
  const free = map.flatMap((cells, row) =>
    [...cells].flatMap((cell, column) => (cell ? [] : [[column * TILE + 1, row * TILE + 1]])),
  );
  const starts = new Float64Array(shuffled(free, random).slice(0, MOVERS).flat());
  const added = shuffled([...new Array(MOVERS).keys()], random);
  const walk: Walk = { map, starts, added, frames: [] };

  const [world, movers] = worldOf(walk);
  const velocities = movers.map(() => ({
    x: (1 + 7 * random()) * Math.sign(random() - 0.5),
    y: 0.5,
  }));
  for (let frame = -SETTLING; frame < FRAMES; frame++) {
    if (frame === 0) starts.set(world.positions(movers));
    const targets = new Float64Array(2 * MOVERS);
    movers.forEach((mover, index) => {
      const velocity = velocities[index];
      const target = [mover.x + velocity.x, mover.y + velocity.y];
      targets.set(target, 2 * index);
      const normals = world.move(mover, target).collisions.map(({ normal }) => normal);
      if (normals.some(({ x }) => x !== 0)) velocity.x *= -1;
      if (normals.some(({ y }) => y !== 0)) velocity.y = 0;
      const jumps = normals.some(({ y }) => y < 0) && random() < 1 / 16;
      velocity.y = jumps ? -8 : Math.min(velocity.y + 0.5, 8);
    });
    if (frame >= 0) walk.frames.push({ targets, ends: world.positions(movers) });
  }
  world.free();
  return walk;
}
