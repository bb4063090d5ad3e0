// The layers, objects and cells of a level, as plain values.

import { constants, nameOf } from "../arguments.js";
import * as c from "../native/c.js";
import { type Out, text } from "../native/scalars.js";
import { items, type Span } from "../native/structs.js";
import type { Vector2 } from "../values.js";
import { Rectangle } from "../world/shapes.js";

/** The value of a property, as the file stores it. */
export type Property = null | boolean | number | string | Property[] | Properties;

/** Properties by their names. */
export interface Properties {
  [name: string]: Property;
}

/** One layer of a level. */
export interface LevelLayer {
  readonly name: string;
  readonly kind: "tiles" | "objects" | "intgrid";
  readonly properties: Properties;
}

/** What a cell of a level holds. */
export interface LevelCell {
  /** A class, or the name of an IntGrid value or of an entity. */
  readonly type: string;
  /** The name of its layer. */
  readonly layer: string;
  readonly properties: Properties;
}

/** A Tiled object, with what it inherits from its template and its tile, or an LDtk entity. */
export interface LevelObject extends LevelCell {
  /** What properties refer to it by: a number in Tiled, and its iid in LDtk. */
  readonly id: number | string | null;
  readonly name: string;
  readonly shape:
    "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "point" | "text" | "tile";
  /** The anchor that the file stores, plus the offsets of its layer. */
  readonly pos: Vector2;
  /** The box around it as it is placed. For a tile, that is around its image. */
  readonly bounds: Rectangle;
  /** Those of a polygon or a polyline as it is placed, in the level's coordinates. */
  readonly points: Vector2[];
}

const LAYER_KINDS = constants<LevelLayer["kind"]>("LAYER_");
const SHAPES = constants<LevelObject["shape"]>("OBJECT_");

/** @internal */
export function readLayer({ name, kind, properties }: Out<typeof c.LevelLayer>): LevelLayer {
  return {
    name: name ?? "",
    kind: nameOf(LAYER_KINDS, kind),
    properties: readProperties(properties),
  };
}

/** @internal */
export function readCell({
  type,
  layer,
  properties,
}: Out<typeof c.Source | typeof c.LevelObject>): LevelCell {
  return { type: type ?? "", layer: layer ?? "", properties: readProperties(properties) };
}

/** @internal */
export function readObject(object: Out<typeof c.LevelObject>): LevelObject {
  const { x, y, w, h } = object.bounds;
  return {
    id: readValue(c.Property.read(object.id)) as LevelObject["id"],
    name: object.name ?? "",
    ...readCell(object),
    shape: nameOf(SHAPES, object.shape),
    pos: object.pos,
    bounds: new Rectangle(x, y, w, h),
    points: items(object.points, c.Vec2),
  };
}

/** @internal */
export const readSentences = (span: Span): string[] => items(span, text) as string[];

/** @internal */
export function readProperties(span: Span): Properties {
  return Object.fromEntries(items(span, c.Property).map((each) => [each.name, readValue(each)]));
}

function readValue(value: Out<typeof c.Property>): Property {
  switch (value.kind) {
    case c.PROPERTY_BOOL:
      return value.integer !== 0;
    case c.PROPERTY_INT:
      return value.integer;
    case c.PROPERTY_FLOAT:
      return value.number;
    case c.PROPERTY_TEXT:
      return value.text;
    case c.PROPERTY_LIST:
      return items(value.items, c.Property).map(readValue);
    case c.PROPERTY_MAP:
      return readProperties(value.items);
    default:
      return null;
  }
}
