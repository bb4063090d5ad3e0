// Shows how long each frame took, as figures and as a chart.

import { byId, penOf, show } from "../common/dom.js";

/** Milliseconds. */
export type Times = Record<keyof typeof PARTS, number>;

const PARTS = { search: "#6ee7a8", rules: "#5cc8ff", drawing: "#56627f" };
const NAMES = Object.keys(PARTS) as (keyof Times)[];
const FRAMES_IN_CHART = 90;
const history: Times[] = [];
let lastShown = -Infinity;
let framesSince = 0;

const total = (times: Times) => times.search + times.rules + times.drawing;

export function forgetTimes(): void {
  history.length = 0;
  lastShown = -Infinity;
}

export function showTimes(times: Times): void {
  if (history.push(times) > FRAMES_IN_CHART) history.shift();
  drawChart();

  // Figures that changed in every frame could not be read.
  const passed = performance.now() - lastShown;
  framesSince++;
  if (passed < 400) return;
  show({ rate: passed === Infinity ? "…" : ((1000 * framesSince) / passed).toFixed(0) });
  [lastShown, framesSince] = [performance.now(), 0];
  const recent = history.slice(-15);
  const mean = (of: (times: Times) => number) =>
    `${(recent.reduce((sum, each) => sum + of(each), 0) / recent.length).toFixed(1)} ms`;
  for (const name of NAMES) show({ [name]: mean((each) => each[name]) });
}

/** A bar for each frame, and a line at the time that 60 frames a second allow. */
function drawChart(): void {
  const pen = penOf(byId<HTMLCanvasElement>("chart"));
  const { width, height } = pen.canvas;
  const scale = height / Math.max(20, ...history.map(total));
  const step = width / FRAMES_IN_CHART;
  pen.reset();
  history.forEach((times, index) => {
    let top = height;
    for (const name of NAMES) {
      top -= times[name] * scale;
      pen.fillStyle = PARTS[name];
      pen.fillRect(index * step, top, step * 0.75, times[name] * scale);
    }
  });
  pen.fillStyle = "#ffffffa0";
  pen.fillRect(0, height - (1000 / 60) * scale, width, devicePixelRatio);
}
