// `collide2d/tabletop`: scenes, with their tokens, templates and walls.

export type * from "../values.js";
export { version } from "../version.js";
export type { Cover, CoverLine, SceneHits, TokenMove, WallHit } from "../tabletop/answers.js";
export { CollisionMethod, TokenShape } from "../tabletop/choices.js";
export type {
  ConeEnd,
  CoverLevel,
  CoverRule,
  Diagonals,
  Footprint,
  GridKind,
  HexLayout,
  TemplateKind,
  WallKind,
  WallSide,
} from "../tabletop/choices.js";
export { type SceneFileOptions, loadScene } from "../tabletop/files.js";
export { Grid } from "../tabletop/grid.js";
export type { SceneSvgOptions } from "../tabletop/picture.js";
export { Reach } from "../tabletop/reach.js";
export { Scene } from "../tabletop/scene.js";
export type { SceneOptions, SceneSettings } from "../tabletop/settings.js";
export { Template, type TemplateOptions } from "../tabletop/template.js";
export { Token, type TokenOptions } from "../tabletop/token.js";
export { Wall, type WallOptions } from "../tabletop/wall.js";
