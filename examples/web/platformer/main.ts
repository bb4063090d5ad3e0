// The page of the platformer: its loop, and what it says of the hero.

import type { Moved } from "collide2d/world";

import { showCode } from "../common/code.js";
import { byId, show } from "../common/dom.js";
import { showNotes } from "../common/files.js";
import { readButtons } from "./buttons.js";
import { draw, viewOf } from "./draw.js";
import { playFrame } from "./frame.js";
import source from "./frame.ts?text" with { type: "text" };
import { type Game, Lift, TILE } from "./game.js";
import { hills } from "./hills.js";
import { onLevels } from "./opening.js";

/** In milliseconds. The game goes at one pace on every screen. */
const FRAME = 1000 / 60;
const MOST_TO_CATCH_UP = 100;
const FRAMES_IN_TRAIL = 70;

const canvas = byId<HTMLCanvasElement>("stage");
let game = hills();
let moves: Moved[] = [];
let facing = 1;
let playedUntil = 0;

function play(next: Game): void {
  [game, moves] = [next, []];
}

function step(): void {
  const buttons = readButtons();
  facing = buttons.run || facing;
  if (moves.push(playFrame(game, buttons)) > FRAMES_IN_TRAIL) moves.shift();
  if (game.hero.y > game.bounds.y + game.bounds.h + 3 * TILE) game.spawn();
  game.frame++;
}

function floorOf(moved: Moved | undefined): string {
  if (!moved?.floor || !moved.floorNormal) return "nothing";
  const { x, y } = moved.floorNormal;
  const slope = Math.round((Math.atan2(Math.abs(x), -y) * 180) / Math.PI);
  if (moved.floor instanceof Lift) return "a lift";
  if (game.world.has(moved.floor) && game.world.options(moved.floor).oneWay) return "a ledge";
  return slope > 0 ? `a slope of ${slope}°` : "the ground";
}

function animate(now: number): void {
  requestAnimationFrame(animate);
  playedUntil = Math.max(playedUntil, now - MOST_TO_CATCH_UP);
  // Half a frame of slack keeps a screen of 60 Hz at one step each time, though its clock wavers.
  for (; playedUntil < now - FRAME / 2; playedUntil += FRAME) step();
  draw(canvas, game, moves, facing);
  const position = [game.hero.x, game.hero.y].map(Math.round).join(", ");
  show({ position, floor: floorOf(moves.at(-1)), coins: `${game.coins}` });
}

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const view = viewOf(game, canvas);
  const scale = view.w / canvas.clientWidth;
  const { w, h } = game.hero;
  game.spawn({ x: view.x + offsetX * scale - w / 2, y: view.y + offsetY * scale - h / 2 });
});
byId("reset").addEventListener("click", () => {
  play(hills());
  showNotes([]);
  byId("choices").hidden = true;
  byId("reset").blur();
});

onLevels(play);
showCode(source);
requestAnimationFrame(animate);
