// `collide2d/world`: the swept world, and levels from editors.

export type * from "../values.js";
export { version } from "../version.js";
export {
  type Batch,
  BatchCollisions,
  type BatchOptions,
  type Movers,
  type WalkBatchOptions,
} from "../world/batch.js";
export type { Anchor, TilesOptions } from "../world/bodies.js";
export type { BodyOptions, TileKind, TileKinds } from "../world/body-options.js";
export type { Filter, MoveOptions, ResponseTable, WalkOptions } from "../world/move-options.js";
export type { WorldSvgOptions } from "../world/pictures.js";
export type { PushOutOptions, QueryOptions, SectorOptions } from "../world/queries.js";
export { type RayHit, RayHits, type RaysOptions } from "../world/rays.js";
export type {
  BuiltInResponse,
  CustomResponse,
  FilterFunction,
  ResponseName,
} from "../world/responses.js";
export { type Collision, Moved } from "../world/results.js";
export { Snapshot } from "../world/saving.js";
export { ALL, type IgnoredByRow, type Members } from "../world/selection.js";
export type { Event } from "../world/sensors.js";
export { Shape } from "../world/shape.js";
export {
  Capsule,
  Circle,
  type Contact,
  contact,
  Polygon,
  Polyline,
  Rectangle,
} from "../world/shapes.js";
export type { MovedSolid, SolidOptions } from "../world/solids.js";
export { Tile } from "../world/tile.js";
export { type Rows, Tiles } from "../world/tiles.js";
export { World, type WorldOptions } from "../world/world.js";
export { Added } from "../levels/added.js";
export type {
  LevelCell,
  LevelLayer,
  LevelObject,
  Properties,
  Property,
} from "../levels/contents.js";
export { fetchLevel, fetchLevels } from "../levels/fetching.js";
export { type AddOptions, Level, type Selectors } from "../levels/level.js";
export {
  type LevelChoice,
  type LevelView,
  loadLevel,
  loadLevels,
  type LoadOptions,
} from "../levels/loading.js";
