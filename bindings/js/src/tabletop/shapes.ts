// A template's fields as the library's struct, with the shapes that do not fit in one.
//
// A chain of combinations can be thousands deep, so nothing here recurses through one. It is handled
// as a list of steps, in which each combination follows its two operands.

import * as c from "../native/c.js";
import type { Handle } from "../native/handles.js";
import { scoped } from "../native/memory.js";
import { type In, copied } from "../native/scalars.js";
import type { Vector2 } from "../values.js";
import type { Elevations } from "./checks.js";
import { CONE_ENDS, type ConeEnd, TEMPLATE_KINDS, type TemplateKind } from "./choices.js";
import { type KeyOf, noKey } from "./entry.js";
import { Item, type Labels, encodeLabels } from "./item.js";
import type { Token } from "./token.js";

/** The numbers and the flags of each kind of template. */
export const SHAPES = {
  circle: { numbers: ["x", "y", "radius"], flags: ["onGrid", "sphere", "spread"] },
  cone: { numbers: ["x", "y", "distance", "direction", "angle"], flags: ["onGrid"] },
  rect: { numbers: ["x", "y", "w", "h"], flags: [] },
  ray: { numbers: ["x", "y", "distance", "direction", "width"], flags: ["onGrid"] },
  ring: { numbers: ["x", "y", "inner", "outer"], flags: [] },
  emanation: { numbers: ["distance"], flags: ["onGrid", "sphere"] },
  polygon: { numbers: [], flags: [] },
  combination: { numbers: [], flags: [] },
} as const;

type Shape = (typeof SHAPES)[TemplateKind];

/** A template has only those of the optional fields that belong to its kind. */
export interface TemplateFields
  extends
    Labels,
    Partial<Record<Shape["numbers"][number], number>>,
    Partial<Record<Shape["flags"][number], boolean>> {
  kind: TemplateKind;
  origin: Vector2 | null;
  elevation: Elevations | null;
  caster: Token | Vector2 | null;
  height: number | null;
  cost: number;
  end?: ConeEnd;
  token?: Token;
  polygon?: Polygon;
  combination?: Combination;
}

/** An outer loop and its holes, with the library's copy of them. */
export class Polygon {
  readonly handle: Handle<"collide_polygon">;

  constructor(readonly loops: readonly Float64Array[]) {
    const span = (loop: Float64Array) => ({
      data: copied(loop),
      count: loop.length / 2,
      stride: c.Vec2.size,
    });
    this.handle = scoped(() => c.polygonNew(loops.map(span), loops.length));
  }
}

/** An operation on the fields of two templates, with the library's copy of it. */
export class Combination {
  readonly left: TemplateFields;
  readonly right: TemplateFields;
  readonly followsTokens: boolean;
  readonly handle: Handle<"collide_combination">;

  constructor(
    left: TemplateFields,
    readonly operation: number,
    right: TemplateFields,
    keyOf = noKey,
  ) {
    // Only their shapes count, so a caster need not stay in the scene.
    this.left = { ...left, caster: null };
    this.right = { ...right, caster: null };
    this.followsTokens = followsTokens(left) || followsTokens(right);
    this.handle = c.combinationNew(struct(this.left, keyOf), operation, struct(this.right, keyOf));
  }
}

function followsTokens({ token, combination }: TemplateFields): boolean {
  return token !== undefined || combination?.followsTokens === true;
}

/** A template within a combination, and how it joins the two before it if it is one itself. */
export type Step = readonly [fields: TemplateFields, operation: number | undefined];

export function toSteps(whole: TemplateFields): Step[] {
  const steps: Step[] = [];
  const pending = [whole];
  for (let fields; (fields = pending.pop());) {
    steps.push([fields, fields.combination?.operation]);
    if (fields.combination) pending.push(fields.combination.left, fields.combination.right);
  }
  return steps.reverse();
}

export function fromSteps(steps: readonly Step[], keyOf = noKey): TemplateFields {
  const stack: TemplateFields[] = [];
  for (const [fields, operation] of steps) {
    if (operation === undefined) {
      stack.push(fields);
    } else {
      const [left, right] = stack.splice(-2);
      stack.push({ ...fields, combination: new Combination(left, operation, right, keyOf) });
    }
  }
  return stack[0];
}

/** A combination was made without its tokens' keys, so one that has tokens is made again. */
export function encode(fields: TemplateFields, keyOf: KeyOf): In<typeof c.Template> {
  const lacksKeys = keyOf !== noKey && followsTokens(fields);
  return struct(lacksKeys ? fromSteps(toSteps(fields), keyOf) : fields, keyOf);
}

function struct(fields: TemplateFields, keyOf: KeyOf): In<typeof c.Template> {
  const { kind, end, token, origin, elevation, caster, height } = fields;
  const casterToken = caster instanceof Item ? caster : null;
  const casterPoint = caster instanceof Item ? null : caster;
  const translated = {
    kind: TEMPLATE_KINDS.meanings.get(kind),
    directionDegrees: fields.direction,
    angleDegrees: fields.angle,
    end: end && CONE_ENDS.meanings.get(end),
    token: token && keyOf(token),
    polygon: fields.polygon?.handle,
    combination: fields.combination?.handle,
    hasOrigin: origin !== null,
    origin: origin ?? undefined,
    hasElevation: elevation !== null,
    bottom: elevation?.[0],
    top: elevation?.[1],
    hasHeight: height !== null,
    height: height ?? undefined,
    caster: casterToken ? c.CASTER_TOKEN : casterPoint ? c.CASTER_POINT : c.CASTER_NONE,
    casterToken: casterToken ? keyOf(casterToken) : undefined,
    casterPoint: casterPoint ?? undefined,
  } satisfies In<typeof c.Template>;
  // Spreading several objects into one is much slower than this.
  return Object.assign({}, fields as object, encodeLabels(fields), translated);
}
