// A scene, with whose turn it is, and the changes that a visitor can make to it.

import { Grid, Scene, Template, Token, type Vector2 } from "collide2d/tabletop";

export const middleOf = ({ x, y, w, h }: Token): Vector2 => ({ x: x + w / 2, y: y + h / 2 });

/** The pieces that can be added, at a point, for cells of a size. */
export const PIECES = {
  token: ({ x, y }: Vector2, size: number) =>
    new Token(x - size / 2, y - size / 2, size, size, { shape: "circle" }),
  circle: ({ x, y }: Vector2, size: number) => Template.circle(x, y, 2 * size),
  cone: ({ x, y }: Vector2, size: number) => Template.cone(x, y, 4 * size, 0),
  ray: ({ x, y }: Vector2, size: number) => Template.ray(x, y, 5 * size, 0, size),
};

export class Board {
  /** The size of a cell, which is kept while there is no grid. */
  readonly size: number;
  /** Whose reach is shown, and from whom distances and cover are measured. */
  actor: Token | undefined;
  /** Whose lines of cover are shown. */
  target: Token | undefined;
  readonly #firstGrid: Grid;

  /** `unit` follows each distance. A scene's file does not name one. */
  constructor(
    public scene: Scene,
    readonly unit = "",
  ) {
    this.#firstGrid = scene.grid;
    this.size = scene.grid.size ?? 100;
    [this.actor, this.target] = scene.tokens;
  }

  nameOf(token: Token): string {
    return token.name || `token ${this.scene.tokens.indexOf(token) + 1}`;
  }

  add(kind: keyof typeof PIECES, place: Vector2): void {
    const piece = this.scene.add(PIECES[kind](place, this.size));
    if (!(piece instanceof Token)) return;
    this.snap(piece);
    this.actor ??= piece;
    this.aimAt(piece);
  }

  aimAt(token: Token): void {
    if (token !== this.actor) this.target = token;
  }

  giveTurn(token: Token): void {
    if (token === this.target) this.target = this.actor;
    this.actor = token;
  }

  /** A scene keeps its grid, so everything moves to a new one. */
  changeGrid(kind: Grid["kind"]): void {
    const { scene, size } = this;
    const grids = {
      square: Grid.square(size),
      hex: Grid.hex(size, "odd_r"),
      gridless: Grid.gridless(),
    };
    const grid = kind === this.#firstGrid.kind ? this.#firstGrid : grids[kind];
    const items = [...scene.tokens, ...scene.templates, ...scene.walls];
    for (const item of items.toReversed()) scene.remove(item);
    this.scene = new Scene(grid, { pixelsPerUnit: scene.pixelsPerUnit });
    for (const item of items) this.scene.add(item);
    for (const token of this.scene.tokens) this.snap(token);
  }

  /** Centres a token on a cell, or on a corner if it is an even number of cells wide. */
  snap(token: Token): void {
    const { grid } = this.scene;
    const [columns, rows] = [token.w, token.h].map((side) =>
      Math.max(Math.round(side / this.size), 1),
    );
    if (grid.kind === "gridless" || columns !== rows) return;
    const { x, y } = middleOf(token);
    const cell = grid.cellAt({ x, y });
    const away = (place: Vector2) => Math.hypot(place.x - x, place.y - y);
    const places = columns % 2 === 1 ? [grid.center(cell)] : grid.corners(cell);
    const [nearest] = places.sort((a, b) => away(a) - away(b));
    Object.assign(token, { x: nearest.x - token.w / 2, y: nearest.y - token.h / 2 });
  }
}
