export {
  type Batch,
  BatchCollisions,
  type BatchOptions,
  type Movers,
  type WalkBatchOptions,
} from "./batch.js";
export type { Anchor, TilesOptions } from "./bodies.js";
export type { BodyOptions, TileKind, TileKinds } from "./body-options.js";
export type { Filter, MoveOptions, ResponseTable, WalkOptions } from "./move-options.js";
export type { WorldSvgOptions } from "./pictures.js";
export type { PushOutOptions, QueryOptions, SectorOptions } from "./queries.js";
export { type RayHit, RayHits, type RaysOptions } from "./rays.js";
export type { BuiltInResponse, CustomResponse, FilterFunction, ResponseName } from "./responses.js";
export { type Collision, Moved } from "./results.js";
export { Snapshot } from "./saving.js";
export { ALL, type IgnoredByRow, type Members } from "./selection.js";
export type { Event } from "./sensors.js";
export { Shape } from "./shape.js";
export { Capsule, Circle, type Contact, contact, Polygon, Polyline, Rectangle } from "./shapes.js";
export type { MovedSolid, SolidOptions } from "./solids.js";
export { Tile } from "./tile.js";
export { type Rows, Tiles } from "./tiles.js";
export { World, type WorldOptions } from "./world.js";
