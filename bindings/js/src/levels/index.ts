export { Added } from "./added.js";
export type { LevelCell, LevelLayer, LevelObject, Properties, Property } from "./contents.js";
export { fetchLevel, fetchLevels } from "./fetching.js";
export { type AddOptions, Level, type Selectors } from "./level.js";
export {
  type LevelChoice,
  type LevelView,
  loadLevel,
  loadLevels,
  type LoadOptions,
} from "./loading.js";
