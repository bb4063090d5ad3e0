import { raw, readText } from "./native/instance.js";

export * from "./levels/index.js";
export * from "./proximity/index.js";
export * from "./tabletop/index.js";
export type * from "./values.js";
export * from "./world/index.js";

/** The library's version, such as "0.1.0". */
export const version: string = readText(raw.collide_version());
