// The page of the atoms: its controls and its loop.

import { showCode } from "../common/code.js";
import { byId, control, show } from "../common/dom.js";
import { ARROWS } from "../common/keys.js";
import { Dish } from "./dish.js";
import { draw } from "./draw.js";
import { eat, recolor, search } from "./frame.js";
import source from "./frame.ts?text" with { type: "text" };
import { forgetTimes, showTimes } from "./times.js";

/** The stops of the slider. */
const COUNTS = [50, 100, 200, 350, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];
/** How far a key moves the glass, as a share of the canvas. */
const STEP = 0.04;

const canvas = byId<HTMLCanvasElement>("stage");
const figure = (count: number) => count.toLocaleString("en");
let glass = { x: 0.5, y: 0.5 };
let dish: Dish;

function fillDish(): void {
  const count = COUNTS[control("count").valueAsNumber];
  dish = new Dish(count, canvas.clientWidth / canvas.clientHeight);
  control("count").ariaValueText = `${count} atoms`;
  show({ atoms: figure(count) });
  forgetTimes();
}

function playFrame(): void {
  requestAnimationFrame(playFrame);
  const isMoving = control("move").checked;
  const distance = control("distance").valueAsNumber;

  const began = performance.now();
  const { links, meals } = search(dish, distance);
  const searched = performance.now();
  draw(canvas, dish, links, glass);
  const drawn = performance.now();
  if (control("recolor").checked) recolor(dish, links);
  if (control("eat").checked) eat(dish, meals);
  if (isMoving) dish.drift();

  const rules = performance.now() - drawn;
  showTimes({ search: searched - began, rules, drawing: drawn - searched });
  show({ within: `${distance}`, links: figure(links.length) });
  show({ recolored: figure(dish.recolored), eaten: figure(dish.eaten) });
}

function moveGlass(x: number, y: number): void {
  glass = { x: Math.min(Math.max(x, 0), 1), y: Math.min(Math.max(y, 0), 1) };
}

for (const type of ["pointerdown", "pointermove"] as const) {
  canvas.addEventListener(type, ({ offsetX, offsetY }) => {
    moveGlass(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight);
  });
}
canvas.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  moveGlass(glass.x + STEP * arrow[0], glass.y + STEP * arrow[1]);
});
control("count").addEventListener("input", fillDish);
new ResizeObserver(fillDish).observe(canvas);

showCode(source);
fillDish();
playFrame();
