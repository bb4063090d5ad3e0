// Which part of the map is on the screen.

import type { Box, Vector2 } from "collide2d/tabletop";

import { byId, set } from "../common/dom.js";
import type { Board } from "./board.js";

export const stage = byId<SVGSVGElement>("stage");

export class Camera {
  middle: Vector2 = { x: 0, y: 0 };
  #size = { w: 1, h: 1 };

  /** A pixel of the screen, in the map's units. */
  get pixel(): number {
    return Math.max(this.#size.w / stage.clientWidth, this.#size.h / stage.clientHeight);
  }

  get view(): Box {
    const [w, h] = [stage.clientWidth * this.pixel, stage.clientHeight * this.pixel];
    return { x: this.middle.x - w / 2, y: this.middle.y - h / 2, w, h };
  }

  zoom(factor: number): void {
    this.#size = { w: this.#size.w / factor, h: this.#size.h / factor };
  }

  /** Takes in all the walls, the tokens and the places that templates start from. */
  fit({ scene, size }: Board): void {
    const points = [
      ...scene.walls.flatMap(({ x0, y0, x1, y1 }) => [
        { x: x0, y: y0 },
        { x: x1, y: y1 },
      ]),
      ...scene.tokens.flatMap(({ x, y, w, h }) => [
        { x, y },
        { x: x + w, y: y + h },
      ]),
      ...scene.templates.map((template) => template.origin),
    ];
    const [[x, w], [y, h]] = (["x", "y"] as const).map((axis) => {
      const values = Float64Array.from(points, (point) => point[axis]).sort();
      const [low, high] = [values.at(0) ?? 0, values.at(-1) ?? 0];
      return [(low + high) / 2, 1.06 * Math.max(high - low, 8 * size)];
    });
    this.middle = { x, y };
    this.#size = { w, h };
  }

  apply(): void {
    const { x, y, w, h } = this.view;
    set(stage, { viewBox: `${x} ${y} ${w} ${h}` }).style.setProperty("--pixel", `${this.pixel}px`);
    set(byId("floor"), { x, y, width: w, height: h });
  }
}
