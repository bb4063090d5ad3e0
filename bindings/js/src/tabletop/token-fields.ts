// A token's fields, as the library takes and gives them.

import { flag, number } from "../arguments.js";
import * as c from "../native/c.js";
import type { In } from "../native/scalars.js";
import { orNull } from "./checks.js";
import { FOOTPRINTS, TOKEN_SHAPES } from "./choices.js";
import type { Kind } from "./entry.js";
import { LABEL_CHECKS, type Labels, decodeLabels, encodeLabels } from "./item.js";
import type { Token } from "./token.js";

export type TokenFields = Labels &
  Pick<Token, "x" | "y" | "w" | "h" | "shape" | "elevation" | "footprint" | "flipped">;

export const TOKEN_DEFAULTS: Partial<TokenFields> = {
  shape: null,
  elevation: 0,
  footprint: "centers",
  flipped: false,
};

function encode(fields: TokenFields): In<typeof c.Token> {
  return {
    rect: fields,
    shape: fields.shape === null ? c.UNSET : TOKEN_SHAPES.meanings.get(fields.shape),
    elevation: fields.elevation,
    footprint: FOOTPRINTS.meanings.get(fields.footprint),
    flipped: fields.flipped,
    ...encodeLabels(fields),
  };
}

export const TOKEN: Kind<TokenFields> = {
  name: "Token",
  checks: {
    x: number,
    y: number,
    w: number,
    h: number,
    shape: orNull(TOKEN_SHAPES.check),
    elevation: number,
    footprint: FOOTPRINTS.check,
    flipped: flag,
    ...LABEL_CHECKS,
  },
  roster: (table) => table.tokens,
  keys: c.sceneTokens,
  check: (fields) => c.tokenCheck(encode(fields)),
  add: (table, fields) => c.sceneAddToken(table.handle, encode(fields)),
  update: (table, key, fields) => c.sceneUpdateToken(table.handle, key, encode(fields)),
  remove: c.sceneRemoveToken,
  read(table, key) {
    const struct = c.sceneToken(table.handle, key);
    return {
      ...struct.rect,
      shape: struct.shape === c.UNSET ? null : TOKEN_SHAPES.name(struct.shape),
      elevation: struct.elevation,
      footprint: FOOTPRINTS.name(struct.footprint),
      flipped: struct.flipped === 1,
      ...decodeLabels(struct),
    };
  },
};
