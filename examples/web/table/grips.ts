// What the mouse, a finger or the keyboard can take hold of on the map.

import type { Template, Token, Vector2, Wall } from "collide2d/tabletop";

import type { Board } from "./board.js";

export interface Grip {
  /** Where it is, and a way to put it elsewhere. */
  drag?: { from: Vector2; to(place: Vector2): void };
  /** What a click or Enter does. A drag starts with it too. */
  press?(): void;
  release?(): void;
}

const DEGREES = 180 / Math.PI;

export function tokenGrip(board: Board, token: Token): Grip {
  return {
    drag: { from: { x: token.x, y: token.y }, to: (place) => Object.assign(token, place) },
    press: () => board.aimAt(token),
    release: () => board.snap(token),
  };
}

export function doorGrip(door: Wall): Grip {
  return { press: () => (door.open = !door.open) };
}

/** An emanation goes with its token, and a combination stays where it is. */
export function spellGrip(spell: Template): Grip | null {
  const { x, y, points, holes } = spell;
  if (x !== undefined && y !== undefined) {
    return { drag: { from: { x, y }, to: (place) => Object.assign(spell, place) } };
  }
  if (!points || !holes) return null;
  const to = (shift: Vector2) => {
    const moved = (loop: Vector2[]) => loop.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
    Object.assign(spell, { points: moved(points), holes: holes.map(moved) });
  };
  return { drag: { from: { x: 0, y: 0 }, to } };
}

/** The far end of a cone or a ray, or a point on a circle, which sets its size and its aim. */
export function tipGrip({ size }: Board, spell: Template): Required<Pick<Grip, "drag">> | null {
  const { x, y, radius, distance, direction = 0 } = spell;
  const length = radius ?? distance;
  if (x === undefined || y === undefined || length === undefined) return null;
  const angle = direction / DEGREES;
  const from = { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
  const to = (place: Vector2) => {
    const [dx, dy] = [place.x - x, place.y - y];
    const wanted = Math.max(Math.hypot(dx, dy), size / 2);
    if (radius !== undefined) spell.radius = wanted;
    else Object.assign(spell, { distance: wanted, direction: Math.atan2(dy, dx) * DEGREES });
  };
  return { drag: { from, to } };
}
