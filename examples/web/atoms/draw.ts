// Draws the atoms: a few with their links, and a crowd as dots under a magnifying glass.

import type { Box, Pairs, Vector2 } from "collide2d/proximity";

import { penOf } from "../common/dom.js";
import { COLORS, type Dish } from "./dish.js";

type Pen = CanvasRenderingContext2D;

/** Past this, a canvas takes far longer over the lines than the search that found them. */
const MOST_IN_DETAIL = 2000;
const SHADES = 3;
/** As the bytes of a pixel. */
const PIXELS = new Uint32Array(
  Uint8Array.from(COLORS.join("ff").concat("ff").match(/\w\w/g) ?? [], (hex) => parseInt(hex, 16))
    .buffer,
);
const dots = document.createElement("canvas");

/** `glass` is the middle of the magnifying glass, in fractions of the canvas. */
export function draw(canvas: HTMLCanvasElement, dish: Dish, links: Pairs, glass: Vector2): void {
  const pen = penOf(canvas);
  const [w, h] = dish.size;
  pen.reset();
  if (dish.radii.length <= MOST_IN_DETAIL) {
    pen.scale(canvas.width / w, canvas.height / h);
    return drawInDetail(pen, dish, links, { x: 0, y: 0, w, h });
  }
  drawDots(pen, dish);

  const radius = Math.min(canvas.width, canvas.height) / 4;
  pen.translate(glass.x * canvas.width, glass.y * canvas.height);
  pen.arc(0, 0, radius, 0, 7);
  pen.fillStyle = "#0d1220";
  pen.strokeStyle = "white";
  pen.lineWidth = 4 * devicePixelRatio;
  pen.stroke();
  pen.fill();
  pen.clip();
  const reach = 140;
  pen.scale(radius / reach, radius / reach);
  pen.translate(-glass.x * w, -glass.y * h);
  const [x, y] = [glass.x * w - 2 * reach, glass.y * h - 2 * reach];
  drawInDetail(pen, dish, links, { x, y, w: 4 * reach, h: 4 * reach });
}

function drawInDetail(pen: Pen, dish: Dish, links: Pairs, view: Box): void {
  const { positions, radii, colors } = dish;
  const isInView = (x: number, y: number) =>
    x >= view.x && x <= view.x + view.w && y >= view.y && y <= view.y + view.h;

  // A path for each colour and shade is much quicker than one for each link.
  const { a, start, offset, closeness } = links;
  const lines = COLORS.map(() => Array.from({ length: SHADES + 1 }, () => new Path2D()));
  for (let k = 0; k < a.length; k++) {
    const [x, y] = [start[2 * k], start[2 * k + 1]];
    if (!isInView(x, y)) continue;
    const path = lines[colors[a[k]]][Math.ceil(closeness[k] * SHADES)];
    path.moveTo(x, y);
    path.lineTo(x + offset[2 * k], y + offset[2 * k + 1]);
  }
  pen.lineWidth = 1 / pen.getTransform().a; // a line of one pixel is the quickest
  COLORS.forEach((color, index) => {
    pen.strokeStyle = color;
    lines[index].forEach((path, shade) => {
      pen.globalAlpha = shade / SHADES;
      pen.stroke(path);
    });
  });

  for (let i = 0; i < radii.length; i++) {
    if (!isInView(positions[2 * i], positions[2 * i + 1])) continue;
    pen.fillStyle = COLORS[colors[i]];
    pen.beginPath();
    pen.arc(positions[2 * i], positions[2 * i + 1], radii[i], 0, 7);
    pen.fill();
  }
}

/** Each atom is one pixel of a small image, which is then stretched over the canvas. */
function drawDots(pen: Pen, { positions, colors, size }: Dish): void {
  const zoom = Math.min(1 / 14, 640 / size[0]);
  const image = new ImageData(Math.ceil(size[0] * zoom), Math.ceil(size[1] * zoom));
  const { width, height } = image;
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < colors.length; i++) {
    const row = Math.floor(positions[2 * i + 1] * zoom);
    pixels[row * width + Math.floor(positions[2 * i] * zoom)] = PIXELS[colors[i]];
  }
  Object.assign(dots, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
  pen.drawImage(dots, 0, 0, pen.canvas.width, pen.canvas.height);
}
