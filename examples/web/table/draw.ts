// Draws the board and the answers, as SVG.

import type { Cell, Grid, Token, Vector2, Wall } from "collide2d/tabletop";

import { byId, svg } from "../common/dom.js";
import { type Answers, hitsOn, percent } from "./answers.js";
import { type Board, middleOf } from "./board.js";
import { stage } from "./camera.js";
import { doorGrip, spellGrip, tipGrip, tokenGrip } from "./grips.js";
import { withGrip } from "./input.js";

const line = (points: Vector2[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
const loops = (all: Vector2[][]) => all.map((points) => `${line(points)}Z`).join("");
const cells = (grid: Grid, all: Cell[]) => loops(all.map((cell) => grid.corners(cell)));
const segment = ({ x0, y0, x1, y1 }: Wall) => `M${x0} ${y0}L${x1} ${y1}`;
const path = (name: string, d: string) => svg("path", { class: name, d });
const dot = ({ x, y }: Vector2, r: number, name = "") =>
  svg("circle", { class: name, cx: x, cy: y, r });

/** What stays as it is while a scene is on the table: its grid, and the walls that are no doors. */
export function drawRoom({ scene: { grid, walls }, size }: Board): void {
  // Hexes repeat after two rows, or after two columns.
  const width = grid.layout?.endsWith("q") ? size * Math.sqrt(3) : size;
  const height = grid.layout?.endsWith("r") ? size * Math.sqrt(3) : size;
  const near = grid.kind === "gridless" ? [] : [-1, 0, 1, 2];
  const tile = path(
    "cells",
    cells(
      grid,
      near.flatMap((row) => near.map((column) => ({ row, column }))),
    ),
  );
  byId("grid").replaceChildren(
    svg("pattern", { id: "cells", patternUnits: "userSpaceOnUse", width, height }, tile),
    svg("rect", { id: "floor", class: "floor" }),
  );

  const lookOf = ({ blocks }: Wall) =>
    !blocks.has("move") ? "curtain" : blocks.has("sight") ? "wall" : "window";
  const fixed = walls.filter((wall) => !wall.door && !wall.open);
  byId("walls").replaceChildren(
    ...["curtain", "window", "wall"].map((look) =>
      path(
        look,
        fixed
          .filter((wall) => lookOf(wall) === look)
          .map(segment)
          .join(""),
      ),
    ),
  );
}

/** Everything else. `pixel` is a pixel of the screen, in the map's units. */
export function drawPieces(board: Board, answers: Answers, pixel: number): void {
  const { scene, target } = board;
  const focusable = () => [...stage.querySelectorAll<SVGElement>("[tabindex]")];
  const focused = focusable().indexOf(document.activeElement as SVGElement);
  const lines = (target && answers.aims.get(target)?.lines) ?? [];
  const letter = Math.max(board.size / 4.6, 10 * pixel);

  byId("ground").replaceChildren(
    path("reach", cells(scene.grid, answers.reach)),
    ...answers.spells.map((answer) => spellOf(board, answer, pixel)),
  );
  byId("pieces").replaceChildren(
    ...scene.walls.filter((wall) => wall.door).map(doorOf),
    ...scene.tokens.map((token) => tokenOf(board, token, letter)),
    ...lines.map(({ start, end, blocker }) =>
      path(blocker ? "line blocked" : "line", line([start, end])),
    ),
    ...scene.tokens.flatMap((token) => badgesOf(token, answers, letter)),
    ...answers.spells.flatMap((answer) => tipOf(board, answer, pixel)),
  );
  focusable()[focused]?.focus({ preventScroll: true });
}

type Spell = Answers["spells"][number];

/** Its whole shape is dashed, and can be dragged. The part that walls leave is filled. */
function spellOf({ scene }: Board, { spell, color, outline, cells: lit }: Spell, pixel: number) {
  const group = svg(
    "g",
    { class: "spell", color, role: "img", "aria-label": spell.name || spell.kind },
    path("lit", cells(scene.grid, lit)),
    path("area", loops(outline)),
    path("grip", loops(spell.outline())),
    dot(spell.origin, 3 * pixel),
  );
  return withGrip(group, spellGrip(spell));
}

function tipOf(board: Board, { spell }: Spell, pixel: number): SVGElement[] {
  const grip = tipGrip(board, spell);
  if (!grip) return [];
  const about = { class: "tip", role: "img", "aria-label": `end of ${spell.name || spell.kind}` };
  const { from } = grip.drag;
  return [withGrip(svg("g", about, dot(from, 5 * pixel), dot(from, 13 * pixel, "grip")), grip)];
}

function doorOf(door: Wall): SVGElement {
  const about = {
    class: "door",
    role: "switch",
    "aria-label": door.name || "door",
    "aria-checked": `${door.open}`,
  };
  const group = svg("g", about, path("grip", segment(door)), path("leaf", segment(door)));
  return withGrip(group, doorGrip(door));
}

function tokenOf(board: Board, token: Token, letter: number): SVGElement {
  const { x, y, w, h } = token;
  const [name, middle] = [board.nameOf(token), middleOf(token)];
  const part = token === board.actor ? "actor" : token === board.target ? "target" : "";
  const letters = [...name];
  const room = Math.max(Math.floor((2.2 * w) / letter), 3);
  const group = svg(
    "g",
    { class: `token ${part}`, role: "img", "aria-label": name },
    token.shape === "circle"
      ? dot(middle, Math.max(w, h) / 2, "grip")
      : svg("rect", { class: "grip", x, y, width: w, height: h, rx: w / 20 }),
    svg(
      "text",
      { ...middle, "font-size": letter },
      letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : name,
    ),
  );
  return withGrip(group, tokenGrip(board, token));
}

/** The percentage of each hit, in a row at the token's foot. */
function badgesOf(token: Token, answers: Answers, letter: number): SVGElement[] {
  const [width, height] = [3.2 * letter, 1.4 * letter];
  return hitsOn(token, answers).map(({ color, ratio }, index, { length }) => {
    const x = middleOf(token).x + (index - (length - 1) / 2) * width;
    const y = token.y + token.h;
    return svg(
      "g",
      { class: "badge", color },
      svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 }),
      svg("text", { x, y, "font-size": letter }, percent(ratio)),
    );
  });
}
