// `collide2d/proximity`: pairs and neighbours among points, on the plane or on a torus.

export type * from "../values.js";
export { version } from "../version.js";
export { type Neighbor, Neighbors } from "../proximity/neighbors.js";
export type { Lengths, SearchLimits, SearchOptions, Wrap } from "../proximity/options.js";
export { type Changes, type Pair, Pairs } from "../proximity/pairs.js";
export type { PointsPictureOptions } from "../proximity/pictures.js";
export type { NearestOptions } from "../proximity/questions.js";
export type { Names } from "../proximity/searched.js";
export {
  distance,
  nearest,
  neighborsWithin,
  pairsWithin,
  touching,
} from "../proximity/searches.js";
export type { SumOptions } from "../proximity/sum.js";
export { type Ids, Swarm } from "../proximity/swarm.js";
