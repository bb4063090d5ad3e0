// The state of a game. Lengths are pixels, and times are frames.

import { type Shape, Rectangle, Tile, type Vector2, World } from "collide2d/world";

export const TILE = 24;
export const RUN = 3.2;
export const JUMP = 10.4;
export const GRAVITY = 0.5;
export const FASTEST_FALL = 12;

/** A solid that glides from where it starts to `end` and back, once in each `period`. */
export class Lift extends Rectangle {
  readonly placeAt: (frame: number) => Vector2;

  constructor([x, y, w, h]: number[], end: Vector2, period: number) {
    super(x, y, w, h);
    this.placeAt = (frame) => {
      const share = (1 - Math.cos((2 * Math.PI * frame) / period)) / 2;
      return { x: x + (end.x - x) * share, y: y + (end.y - y) * share };
    };
  }
}

export class Game {
  readonly world = new World({ events: true });
  readonly hero = this.world.add(new Rectangle(0, 0, 16, 22), { actor: true });
  readonly lifts: Lift[] = [];
  /** Where the camera may go. A hero who falls out of it starts again. */
  bounds = { x: 0, y: 0, w: 0, h: 0 };
  start: Vector2 = { x: 0, y: 0 };
  fallSpeed = 0;
  onFloor = false;
  frame = 0;
  coins = 0;

  /** Puts the hero at its start, or at the nearest clear place to another. */
  spawn({ x, y } = this.start): void {
    const { w, h } = this.hero;
    this.hero.pos = this.world.pushOut(new Rectangle(x, y, w, h)) ?? this.start;
    this.fallSpeed = 0;
  }

  take(coin: Shape): void {
    if (!this.world.has(coin)) return;
    if (coin instanceof Tile) coin.tiles.set(coin.row, coin.column, 0);
    else this.world.remove(coin);
    this.coins++;
  }
}
