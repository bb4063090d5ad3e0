// The answers to a scene's questions that are more than a number or a list.

import * as c from "../native/c.js";
import { heap } from "../native/instance.js";
import type { Out } from "../native/scalars.js";
import { type Span, items } from "../native/structs.js";
import type { Vector2 } from "../values.js";
import { COVER_LEVELS, type CoverLevel } from "./choices.js";
import type { Table } from "./table.js";
import type { Template } from "./template.js";
import type { Token } from "./token.js";
import type { Wall } from "./wall.js";

/** Three arrays with an entry for each hit, by template and then by token. */
export interface SceneHits {
  readonly length: number;
  /** Indices into `scene.templates`. */
  readonly template: Uint32Array;
  /** Indices into `scene.tokens`. */
  readonly token: Uint32Array;
  /** How much of the token is covered: above 0, and at most 1. */
  readonly ratio: Float64Array;
}

/** Where a line stops at a wall. */
export interface WallHit {
  /** At a joint, the wall that was added first. */
  readonly wall: Wall;
  readonly point: Vector2;
  /** How far along the line the point is, from 0 to 1. */
  readonly fraction: number;
}

/** One of the lines that decided a cover. */
export interface CoverLine {
  readonly start: Vector2;
  readonly end: Vector2;
  /** The wall that blocks it, or else the first token that it goes through. */
  readonly blocker: Wall | Token | null;
}

/** The cover that a target has from an attacker. */
export interface Cover {
  readonly level: CoverLevel;
  readonly lines: CoverLine[];
}

/** What a token would meet on a move. */
export interface TokenMove {
  /** The wall that stops it. */
  readonly wall: Wall | null;
  /** Where its centre ends. */
  readonly end: Vector2;
  /** The templates that its centre enters, in the order met. */
  readonly entered: Template[];
  /** Those that it leaves. */
  readonly exited: Template[];
}

/** @internal */
export function readHits({ data, count: length, stride }: Span): SceneHits {
  const [template, token] = [new Uint32Array(length), new Uint32Array(length)];
  const ratio = new Float64Array(length);
  const { u32, f64 } = heap();
  const { offsets } = c.SceneHit;
  for (let index = 0, at = data; index < length; index++, at += stride) {
    template[index] = u32[(at + offsets.templateIndex) >>> 2];
    token[index] = u32[(at + offsets.tokenIndex) >>> 2];
    ratio[index] = f64[(at + offsets.ratio) >>> 3];
  }
  return { length, template, token, ratio };
}

/** @internal */
export function readCover(cover: Out<typeof c.Cover>, table: Table): Cover {
  const lines = items(cover.lines, c.CoverLine).map(({ start, end, wallId, tokenId }) => ({
    start,
    end,
    blocker: table.walls.one(wallId) ?? table.tokens.one(tokenId),
  }));
  return { level: COVER_LEVELS.name(cover.level), lines };
}

/** @internal */
export function readMove(move: Out<typeof c.TokenMove>, table: Table): TokenMove {
  return {
    wall: table.walls.one(move.wallId),
    end: move.end,
    entered: table.templates.found(move.entered),
    exited: table.templates.found(move.exited),
  };
}
