// Makes a game of a level from an editor.

import { type Box, type Level, Rectangle, type Vector2 } from "collide2d/world";

import { Game, TILE } from "./game.js";

/** The selectors of `level.addTo`. */
export type Choices = Record<"solid" | "oneWay" | "sensor", string[]>;

const EVERYWHERE = new Rectangle(-1e12, -1e12, 2e12, 2e12);
const NAME_OF_A_START = /player|hero|spawn|start/i;
/** Without such an object, a start is sought on a grid with this many rows and columns. */
const SEARCH = 60;

/** With no choices, the library takes the usual names, such as "Collisions" and "Walls". */
export function gameOf(level: Level, choices?: Choices) {
  const game = new Game();
  const added = level.addTo(game.world, choices);
  game.bounds = boundsOf(game, level);
  game.start = startOf(game, level);
  game.spawn();
  return { game, added };
}

/** An infinite map reaches outside its stated size. */
function boundsOf({ world }: Game, { size }: Level): Box {
  let [left, top, right, bottom] = [0, 0, size.x, size.y];
  for (const obstacle of world.queryRect(EVERYWHERE)) {
    const { x, y, w, h } = obstacle.bounds;
    [left, right] = [Math.min(left, x), Math.max(right, x + w)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y + h)];
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** The first clear place with ground below. A level that has none is stood upon. */
function startOf({ world, hero, bounds }: Game, level: Level): Vector2 {
  const others = { ignore: [hero] };
  for (const feet of placesIn(level, bounds)) {
    const body = new Rectangle(feet.x - hero.w / 2, feet.y - hero.h, hero.w, hero.h);
    if (world.queryRect(body, others).some((other) => !world.options(other).sensor)) continue;
    if (world.raycast([feet.x, body.y], [feet.x, feet.y + bounds.h], others)) return body.pos;
  }
  return { x: bounds.x + bounds.w / 2, y: bounds.y - TILE };
}

/** The objects that are named as a start, and then all over, from the bottom left. */
function* placesIn({ objects }: Level, { x, y, w, h }: Box): Generator<Vector2> {
  for (const { name, type, bounds } of objects) {
    if (!NAME_OF_A_START.test(`${name} ${type}`)) continue;
    for (const share of [1, 0.5])
      yield { x: bounds.x + bounds.w / 2, y: bounds.y + share * bounds.h };
  }
  for (let row = SEARCH - 0.5; row > 0; row--) {
    for (let column = 0.5; column < SEARCH; column++) {
      yield { x: x + (w * column) / SEARCH, y: y + (h * row) / SEARCH };
    }
  }
}
