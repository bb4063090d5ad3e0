// The rules of the game, which the page also shows.

import type { Moved } from "collide2d/world";

import type { Buttons } from "./buttons.js";
import { FASTEST_FALL, type Game, GRAVITY, JUMP, RUN } from "./game.js";

/** One frame. The game keeps the speeds, and the world says where things end up. */
export function playFrame(game: Game, { run, jump, drop }: Buttons): Moved {
  const { world, hero } = game;

  for (const lift of game.lifts) {
    const { crushed } = world.moveSolid(lift, lift.placeAt(game.frame)); // carries and pushes
    if (crushed.includes(hero)) game.spawn();
  }

  const fall = jump && game.onFloor ? -JUMP : Math.min(game.fallSpeed + GRAVITY, FASTEST_FALL);
  const target = [hero.x + run * RUN, hero.y + fall];
  const moved = world.walk(hero, target, { step: 8, maxSlope: 50, dropThrough: drop });
  game.onFloor = moved.onFloor;
  game.fallSpeed = (fall > 0 ? moved.onFloor : moved.onCeiling) ? 0 : fall;

  for (const { kind, sensor } of world.drainEvents()) if (kind === "enter") game.take(sensor);
  return moved;
}
