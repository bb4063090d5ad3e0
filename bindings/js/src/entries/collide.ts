// `collide2d`: all three jobs.

export * from "./proximity.js";
export * from "./tabletop.js";
export * from "./world.js";
