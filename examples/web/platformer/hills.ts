// The level that the page starts with.

import { Circle, Polyline } from "collide2d/world";

import { Game, Lift, TILE } from "./game.js";

const MAP = String.raw`
#......................................#
#......................................#
#..o.o.o...............................#
#.=======.....................o........#
#.............o......o.................#
#.........................../###\......#
#.......====#####.........########.....#
#...........#####..........######......#
#..o...................................#
#.=====................................#
#......................................#
#......................................#
#....====........o.........o...........#
#...........ab####\....................#
#.........ab#######\..............o....#
#.......ab##########\..................#
#######################.........########
#######################.........########
`;
const LETTERS = ".#=o/\\ab";
// By a letter's place in LETTERS. Shapes are in units of the tile.
// prettier-ignore
const KINDS = {
  1: {},
  2: { oneWay: true, shape: [[0, 0], [1, 0], [1, 0.25], [0, 0.25]] },
  3: { sensor: true },
  4: { shape: [[0, 1], [1, 0], [1, 1]] },
  5: { shape: [[0, 0], [1, 1], [0, 1]] },
  6: { shape: [[0, 1], [1, 0.5], [1, 1]] },
  7: { shape: [[0, 1], [0, 0.5], [1, 0], [1, 1]] },
};

const tiles = (...lengths: number[]) => lengths.map((length) => length * TILE);
const at = (column: number, row: number) => ({ x: column * TILE, y: row * TILE });

export function hills(): Game {
  const game = new Game();
  const rows = MAP.trim().split(/\s+/);
  const cells = rows.map((row) => [...row].map((letter) => LETTERS.indexOf(letter)));
  game.world.addTiles(cells, [TILE, TILE], { kinds: KINDS });

  const bridge = [at(17, 6), at(19, 6.6), at(21.5, 6.85), at(24, 6.6), at(26, 6)];
  game.world.add(new Polyline(bridge), { oneWay: true });
  game.world.add(new Circle(34.5 * TILE, 16.6 * TILE, 1.3 * TILE));

  const ferry = new Lift(tiles(23, 16, 3, 0.4), at(29, 16), 280);
  const elevator = new Lift(tiles(36, 15.6, 3, 0.4), at(36, 6), 380);
  const crusher = new Lift(tiles(14, 8, 2, 2), at(14, 11), 170);
  game.lifts.push(
    game.world.add(ferry, { oneWay: true }),
    game.world.add(elevator, { oneWay: true }),
    game.world.add(crusher),
  );

  game.bounds = { x: 0, y: 0, w: rows[0].length * TILE, h: rows.length * TILE };
  game.start = at(3, 14);
  game.spawn();
  return game;
}
