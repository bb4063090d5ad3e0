// Pairs and neighbours among points, on the plane or on a torus.

export { type Neighbor, Neighbors } from "./neighbors.js";
export type { Lengths, SearchLimits, SearchOptions, Wrap } from "./options.js";
export { type Changes, type Pair, Pairs } from "./pairs.js";
export type { PointsPictureOptions } from "./pictures.js";
export type { NearestOptions } from "./questions.js";
export type { Names } from "./searched.js";
export { distance, nearest, neighborsWithin, pairsWithin, touching } from "./searches.js";
export type { SumOptions } from "./sum.js";
export { type Ids, Swarm } from "./swarm.js";
