// Draws what the world finds in the camera's view.

import { type Box, Capsule, Circle, type Moved, type Shape, Polyline } from "collide2d/world";
import { Rectangle, Tile, type Vector2 } from "collide2d/world";

import { penOf } from "../common/dom.js";
import { type Game, Lift, TILE } from "./game.js";

type Pen = CanvasRenderingContext2D;

const ROCK = "#313d58";
const GRASS = "#6ee7a8";
const LEDGE = "#5cc8ff";
const LIFT = "#ff9f5a";
const CRUSHER = "#ff6b81";
const COIN = "#ffd75e";
const ROWS_IN_VIEW = 18;

/** The part of the level that the canvas shows: around the hero, and within the bounds. */
export function viewOf({ hero, bounds }: Game, canvas: HTMLCanvasElement): Box {
  const h = ROWS_IN_VIEW * TILE;
  const w = (h * canvas.clientWidth) / canvas.clientHeight;
  const follow = (middle: number, size: number, low: number, room: number) =>
    size >= room
      ? low + (room - size) / 2
      : Math.min(Math.max(middle - size / 2, low), low + room - size);
  return {
    x: follow(hero.x, w, bounds.x, bounds.w),
    y: follow(hero.y, h, bounds.y, bounds.h),
    w,
    h,
  };
}

export function draw(canvas: HTMLCanvasElement, game: Game, moves: Moved[], facing: number): void {
  const pen = penOf(canvas);
  const view = viewOf(game, canvas);
  const zoom = canvas.height / view.h;
  pen.reset();
  pen.setTransform(zoom, 0, 0, zoom, -view.x * zoom, -view.y * zoom);
  pen.lineCap = pen.lineJoin = "round";

  // Solid tiles share one path, so that no seams show between them.
  const ground = new Path2D();
  for (const obstacle of game.world.queryRect(new Rectangle(view.x, view.y, view.w, view.h))) {
    if (obstacle === game.hero) continue;
    const { sensor, oneWay } = game.world.options(obstacle);
    const path = pathOf(obstacle, sensor);
    pen.fillStyle = pen.strokeStyle = sensor ? COIN : oneWay ? LEDGE : GRASS;
    if (obstacle instanceof Lift) pen.fillStyle = oneWay ? LIFT : CRUSHER;
    pen.lineWidth = 4;
    if (obstacle instanceof Polyline) pen.stroke(path);
    else if (sensor || oneWay || obstacle instanceof Lift) pen.fill(path);
    else if (obstacle instanceof Tile) ground.addPath(path);
    else fillAsGround(pen, path);
  }
  fillAsGround(pen, ground);
  drawHero(pen, game.hero, moves, facing);
}

function pathOf(obstacle: Shape, isCoin: boolean): Path2D {
  const path = new Path2D();
  const { x, y, w, h } = obstacle.bounds;
  const points = "points" in obstacle ? (obstacle.points as Vector2[] | null) : null;
  if (points) for (const point of points) path.lineTo(obstacle.x + point.x, obstacle.y + point.y);
  else if (isCoin && obstacle instanceof Tile) path.arc(x + w / 2, y + h / 2, w / 4, 0, 7);
  else if (obstacle instanceof Circle || obstacle instanceof Capsule) {
    path.roundRect(x, y, w, h, Math.min(w, h) / 2);
  } else path.roundRect(x, y, w, h, obstacle instanceof Lift ? 3 : 0);
  return path;
}

/** Rock that is painted a little too low leaves grass on whatever faces up. */
function fillAsGround(pen: Pen, path: Path2D): void {
  pen.save();
  pen.fillStyle = ROCK;
  pen.fill(path);
  pen.translate(0, -3);
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = GRASS;
  pen.fill(path);
  pen.restore();
}

/** The hero, with the trail of its last moves and the normals of what it touches. */
function drawHero(pen: Pen, { x, y, w, h }: Box, moves: Moved[], facing: number): void {
  pen.fillStyle = pen.strokeStyle = "white";
  moves.forEach(({ position }, index) => {
    pen.globalAlpha = (0.5 * index) / moves.length;
    pen.fillRect(position.x + w / 2 - 1, position.y + h / 2 - 1, 2, 2);
  });
  pen.globalAlpha = 1;
  pen.beginPath();
  pen.roundRect(x, y, w, h, 3);
  pen.fill();

  pen.lineWidth = 1.5;
  for (const normal of [moves.at(-1)?.floorNormal, moves.at(-1)?.wallNormal]) {
    if (!normal) continue;
    pen.beginPath();
    for (const far of [18, 32]) pen.lineTo(x + w / 2 + normal.x * far, y + h / 2 + normal.y * far);
    pen.stroke();
  }
  pen.fillStyle = ROCK;
  for (const eye of [4, 9.5]) pen.fillRect(x + eye + 2 * facing, y + 5, 2.5, 5);
}
