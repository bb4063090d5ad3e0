// The page of the table: its controls, and opening a scene.

import { type Grid, loadScene } from "collide2d/tabletop";

import { showCode } from "../common/code.js";
import { byId, control, html } from "../common/dom.js";
import { attempt, onFiles, showNotes } from "../common/files.js";
import { ask, list } from "./answers.js";
import { Board, type PIECES } from "./board.js";
import { Camera, stage } from "./camera.js";
import { drawPieces, drawRoom } from "./draw.js";
import { hall } from "./hall.js";
import { listen } from "./input.js";
import source from "./questions.ts?text" with { type: "text" };

const camera = new Camera();
let board: Board;

function redraw(): void {
  const answers = ask(board);
  camera.apply();
  drawPieces(board, answers, camera.pixel);
  list(board, answers);
}

function change(edit: () => void): void {
  attempt(() => {
    edit();
    redraw();
  });
}

/** Brings the controls and the room into line with a new scene, grid or token. */
function setUp(): void {
  const { grid, tokens } = board.scene;
  const isGridless = grid.kind === "gridless";
  const byCells = document.querySelector("[value=grid_spaces]") as HTMLInputElement;
  if (isGridless && byCells.checked) control("method").value = "area";
  byCells.disabled = control("steps").disabled = isGridless;
  control("grid").value = grid.kind;
  control("actor").replaceChildren(
    ...tokens.map((token, value) => html("option", { value }, board.nameOf(token))),
  );
  control("actor").value = `${tokens.findIndex((token) => token === board.actor)}`;
  drawRoom(board);
}

function lay(next: Board): void {
  board = next;
  camera.fit(board);
  // A bare map gets something to play with.
  const { scene, size } = board;
  const beside = (cells: number) => ({ x: camera.middle.x + cells * size, y: camera.middle.y });
  if (scene.tokens.length === 0) for (const cells of [-2, 2]) board.add("token", beside(cells));
  if (scene.templates.length === 0) board.add("circle", beside(0.5));
  setUp();
  redraw();
  showNotes(scene.skipped);
}

const layHall = () => lay(new Board(hall(), "ft"));

onFiles(async ([[path, file]]) => {
  const [data, last] = [await file.arrayBuffer(), board];
  try {
    lay(new Board(loadScene(data)));
  } catch (cause) {
    if (board !== last) lay(last);
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
});

byId("controls").addEventListener("input", (event) => {
  const { name, value } = event.target as HTMLInputElement;
  change(() => {
    if (name === "actor") board.giveTurn(board.scene.tokens[Number(value)]);
    if (name !== "grid") return;
    board.changeGrid(value as Grid["kind"]);
    setUp();
  });
});
for (const button of document.querySelectorAll<HTMLElement>("[data-add]")) {
  button.addEventListener("click", () =>
    change(() => {
      board.add(button.dataset.add as keyof typeof PIECES, camera.middle);
      setUp();
    }),
  );
}
byId("closer").addEventListener("click", () => change(() => camera.zoom(1.5)));
byId("further").addEventListener("click", () => change(() => camera.zoom(1 / 1.5)));
byId("whole").addEventListener("click", () => change(() => camera.fit(board)));
byId("reset").addEventListener("click", layHall);

// What snaps to the grid goes by whole cells.
listen(camera, (grip) => board.size / (grip.release ? 1 : 4), change);
showCode(source);
layHall();
new ResizeObserver(() => attempt(redraw)).observe(stage);
