// Pairs from a cell list in typed arrays. It knows the size of the square, works in the order of
// its cells, tests half of the neighbouring cells, keeps all its arrays and checks nothing.

import { COUNT, MOST_PAIRS, R, type Search, SIDE } from "./workloads.js";

/** An empty column on each side, and an empty row below, spare the scan every test for an edge. */
const COLUMNS = Math.ceil(SIDE / R) + 2;
const CELLS = COLUMNS * COLUMNS;

const cells = new Int32Array(COUNT);
const starts = new Int32Array(CELLS + 2);
const xs = new Float64Array(COUNT);
const ys = new Float64Array(COUNT);
const indices = new Int32Array(COUNT);
const a = new Uint32Array(MOST_PAIRS);
const b = new Uint32Array(MOST_PAIRS);

export const cellList: Search = (points) => {
  sortByCell(points);
  const found = scan();
  return { a: a.subarray(0, found), b: b.subarray(0, found) };
};

/** A counting sort. Afterwards a cell's points lie from `starts[cell]` up to `starts[cell + 1]`. */
function sortByCell(points: Float64Array): void {
  starts.fill(0);
  for (let index = 0; index < COUNT; index++) {
    const cell = ((points[2 * index + 1] / R) | 0) * COLUMNS + ((points[2 * index] / R) | 0) + 1;
    cells[index] = cell;
    starts[cell + 2]++;
  }
  for (let cell = 2; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  for (let index = 0; index < COUNT; index++) {
    const place = starts[cells[index] + 1]++;
    xs[place] = points[2 * index];
    ys[place] = points[2 * index + 1];
    indices[place] = index;
  }
}

/** Each point has two runs to test: the rest of its cell with the next, and the three below. */
function scan(): number {
  let found = 0;
  for (let cell = 0; cell < CELLS - COLUMNS - 1; cell++) {
    for (let place = starts[cell]; place < starts[cell + 1]; place++) {
      found = test(place, place + 1, starts[cell + 2], found);
      found = test(place, starts[cell + COLUMNS - 1], starts[cell + COLUMNS + 2], found);
    }
  }
  return found;
}

function test(place: number, from: number, to: number, found: number): number {
  const x = xs[place];
  const y = ys[place];
  const index = indices[place];
  for (let other = from; other < to; other++) {
    const dx = xs[other] - x;
    const dy = ys[other] - y;
    // Writing every candidate, and keeping only the pairs, is quicker than a branch.
    a[found] = index;
    b[found] = indices[other];
    found += +(dx * dx + dy * dy <= R * R);
  }
  return found;
}
