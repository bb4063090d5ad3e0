// A template's fields, as the library takes and gives them.

import { flag, number, point, wrongType } from "../arguments.js";
import * as c from "../native/c.js";
import { fn } from "../native/functions.js";
import type { Address } from "../native/instance.js";
import type { Out } from "../native/scalars.js";
import { flat, items } from "../native/structs.js";
import type { Vector2 } from "../values.js";
import { elevations, orNull } from "./checks.js";
import { CONE_ENDS, TEMPLATE_KINDS, type TemplateKind } from "./choices.js";
import { type KeyOf, type Kind, noKey } from "./entry.js";
import { Item, LABELS, LABEL_CHECKS, decodeLabels, entryOf } from "./item.js";
import { Polygon, SHAPES, type Step, type TemplateFields, encode, fromSteps } from "./shapes.js";
import type { Table } from "./table.js";
import type { Token } from "./token.js";
import { TOKEN } from "./token-fields.js";

type Struct = Out<typeof c.Template>;

export function templateDefaults(kind: TemplateKind): TemplateFields {
  const flags = Object.fromEntries(SHAPES[kind].flags.map((name) => [name, false]));
  const unset = { origin: null, elevation: null, caster: null, height: null };
  return { kind, ...LABELS, ...flags, ...unset, cost: c.Template.defaults.cost };
}

function token(name: string, value: unknown): Token {
  entryOf(name, value, TOKEN);
  return value as Token;
}

function caster(name: string, value: unknown): Token | Vector2 {
  if (typeof value !== "object") throw wrongType(name, value, "a Token, a point or null");
  return value instanceof Item ? token(name, value) : Object.freeze(point(name, value));
}

function keysIn(table: Table): KeyOf {
  return (token) => entryOf("token", token, TOKEN).keyIn(table);
}

/** An origin moves along with its shape, and a caster is cleared when its token is removed. */
function changing(struct: Struct, table: Table): Pick<TemplateFields, "origin" | "caster"> {
  const isPoint = struct.caster === c.CASTER_POINT;
  return {
    origin: struct.hasOrigin ? struct.origin : null,
    caster: isPoint ? Object.freeze(struct.casterPoint) : table.tokens.one(struct.casterToken),
  };
}

/** The usual result still holds the other polygons of a combination, so this takes its own. */
const polygonLoops = fn("collide_polygon_loops", [c.Polygon, c.Result], [c.Span]);

function readPolygon(polygon: Address): Polygon {
  const result = c.resultNew();
  const loops = items(polygonLoops(polygon, result), c.Span).map((loop) =>
    flat(loop, Float64Array),
  );
  result.free();
  return new Polygon(loops);
}

/** Every field but `combination`. */
function decode(struct: Struct, table: Table): TemplateFields {
  const kind = TEMPLATE_KINDS.name(struct.kind);
  const fields: TemplateFields = {
    kind,
    ...decodeLabels(struct),
    ...changing(struct, table),
    elevation: struct.hasElevation ? Object.freeze([struct.bottom, struct.top]) : null,
    height: struct.hasHeight ? struct.height : null,
    cost: struct.cost,
  };
  for (const name of SHAPES[kind].numbers) {
    fields[name] =
      struct[name === "direction" || name === "angle" ? (`${name}Degrees` as const) : name];
  }
  for (const name of SHAPES[kind].flags) fields[name] = struct[name] === 1;
  if (kind === "cone") fields.end = CONE_ENDS.name(struct.end);
  if (kind === "emanation") fields.token = table.tokens.one(struct.token) as Token;
  if (kind === "polygon") fields.polygon = readPolygon(struct.polygon);
  return fields;
}

function read(table: Table, key: bigint): TemplateFields {
  const struct = c.sceneTemplate(table.handle, key);
  const whole = decode(struct, table);
  if (whole.kind !== "combination") return whole;
  const steps = items(c.combinationSteps(struct.combination), c.CombinationStep).map(
    ({ area, operation }): Step => [
      decode(c.Template.read(area), table),
      operation === c.UNSET ? undefined : operation,
    ],
  );
  return { ...whole, combination: fromSteps(steps).combination };
}

export const TEMPLATE: Kind<TemplateFields> = {
  name: "Template",
  checks: {
    x: number,
    y: number,
    w: number,
    h: number,
    radius: number,
    token,
    distance: number,
    direction: number,
    angle: number,
    width: number,
    inner: number,
    outer: number,
    end: CONE_ENDS.check,
    onGrid: flag,
    sphere: flag,
    spread: flag,
    elevation: orNull(elevations),
    caster: orNull(caster),
    height: orNull(number),
    cost: number,
    ...LABEL_CHECKS,
  },
  roster: (table) => table.templates,
  keys: c.sceneTemplates,
  check: (fields) => c.templateCheck(encode(fields, noKey)),
  add: (table, fields) => c.sceneAddTemplate(table.handle, encode(fields, keysIn(table))),
  update(table, key, fields) {
    c.sceneUpdateTemplate(table.handle, key, encode(fields, keysIn(table)));
  },
  remove: c.sceneRemoveTemplate,
  read,
  refresh(table, key, fields) {
    if (fields.origin === null && fields.caster === null) return fields;
    return { ...fields, ...changing(c.sceneTemplate(table.handle, key), table) };
  },
};
