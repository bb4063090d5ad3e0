// Puts the page's questions to the board, by its controls, and lists the answers.

import type { Cell, CollisionMethod, Template, Token } from "collide2d/tabletop";

import { byId, control, html, show } from "../common/dom.js";
import type { Board } from "./board.js";
import { aim, cast, walk } from "./questions.js";

export interface Answers {
  spells: (ReturnType<typeof cast> & { color: string; cells: Cell[] })[];
  aims: Map<Token, ReturnType<typeof aim>>;
  reach: Cell[];
}

const COLORS = ["#ff9f5a", "#5cc8ff", "#b794ff", "#ff6b81", "#ffd75e"];
const MOST_LISTED = 20;
const MOST_CELLS_LIT = 2000;

export const percent = (ratio: number) => (ratio < 0.005 ? "<1%" : `${Math.round(100 * ratio)}%`);

const budgetOf = ({ scene, size }: Board) =>
  (control("steps").valueAsNumber * size) / scene.pixelsPerUnit;

export function ask(board: Board): Answers {
  const { scene, actor, target, size } = board;
  const rules = {
    collisionMethod: control("method").value as CollisionMethod,
    tolerance: control("tolerance").valueAsNumber / 100,
    blockedByWalls: control("walls").checked,
  };
  const isLit = (spell: Template) =>
    rules.collisionMethod === "grid_spaces" && spell.area < MOST_CELLS_LIT * size ** 2;
  const spells = scene.templates.map((spell, index) => ({
    ...cast(spell, rules),
    color: COLORS[index % COLORS.length],
    cells: isLit(spell) ? spell.cells(rules) : [],
  }));
  if (!actor) return { spells, aims: new Map(), reach: [] };

  const others = scene.tokens.filter(
    (token, index) => token === target || (token !== actor && index < MOST_LISTED),
  );
  return {
    spells,
    aims: new Map(others.map((token) => [token, aim(actor, token)])),
    reach: scene.grid.kind === "gridless" ? [] : walk(scene, actor, budgetOf(board)),
  };
}

/** The spells that hit a token. */
export function hitsOn(token: Token, { spells }: Answers) {
  return spells.flatMap(({ spell, color, hits }) =>
    hits.filter((hit) => hit.token === token).map(({ ratio }) => ({ spell, color, ratio })),
  );
}

export function list(board: Board, answers: Answers): void {
  const length = (units: number) => `${Number(units.toFixed(1))} ${board.unit}`.trim();
  const rowOf = (token: Token) => {
    const aim = answers.aims.get(token);
    const hits = hitsOn(token, answers).map(({ spell, color, ratio }) =>
      html("b", { style: `color: ${color}`, title: spell.name }, percent(ratio)),
    );
    return html(
      "tr",
      {},
      html("td", {}, board.nameOf(token)),
      html("td", {}, ...hits),
      html("td", {}, aim ? length(aim.distance) : ""),
      html("td", {}, aim?.level.replace("_", " ") ?? ""),
    );
  };
  const listed = board.actor ? [board.actor, ...answers.aims.keys()] : [];
  byId("answers").replaceChildren(...listed.map(rowOf));
  show({ least: `${control("tolerance").value}%`, budget: length(budgetOf(board)) });
}
