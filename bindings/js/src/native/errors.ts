// Turns the library's statuses into errors.

import { raw, readText } from "./instance.js";

const INVALID = 1;
const NO_MEMORY = 7;

/** A name in snake case, unless it is quoted or is part of a path, as those of users and files are. */
const OWN_NAME = /"[^"]*"|`[^`]*`|(?<![\w./-])[a-z]+(?:_[a-z]+)+(?![\w/-]|\.\w)/g;

/** Spells the options that a message names as JavaScript does. */
function inCamelCase(message: string): string {
  const respell = (name: string): string =>
    name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return message.replace(OWN_NAME, (found) => (/^[a-z]/.test(found) ? respell(found) : found));
}

/** The error for a status that has just been returned. */
export function failure(status: number): Error {
  const message = inCamelCase(readText(raw.collide_last_error() >>> 0));
  return status === INVALID || status === NO_MEMORY ? new RangeError(message) : new Error(message);
}

export function check(status: number): void {
  if (status !== 0) throw failure(status);
}
