import { raw, readText } from "./native/instance.js";

/** The library's version, such as "0.1.0". */
export const version: string = readText(raw.collide_version());
