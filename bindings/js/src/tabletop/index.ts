export type { Cover, CoverLine, SceneHits, TokenMove, WallHit } from "./answers.js";
export { CollisionMethod, TokenShape } from "./choices.js";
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
} from "./choices.js";
export { type SceneFileOptions, loadScene } from "./files.js";
export { Grid } from "./grid.js";
export type { SceneSvgOptions } from "./picture.js";
export { Reach } from "./reach.js";
export { Scene } from "./scene.js";
export type { SceneOptions, SceneSettings } from "./settings.js";
export { Template, type TemplateOptions } from "./template.js";
export { Token, type TokenOptions } from "./token.js";
export { Wall, type WallOptions } from "./wall.js";
