// The controls that open a level, and that choose what collides in it.

import type { Level } from "collide2d/world";

import map from "../../levels/cave.tmx?text" with { type: "text" };
import tileset from "../../levels/cave.tsx?text" with { type: "text" };
import { byId, control, html } from "../common/dom.js";
import { attempt, type Files, onFiles, showError, showNotes } from "../common/files.js";
import type { Game } from "./game.js";
import { type Choices, gameOf } from "./level.js";
import { Project } from "./project.js";

const ROLES = ["solid", "oneWay", "sensor"] as const;

/** Fills a list, and shows it if there is a choice. */
function offer(name: string, texts: string[]): void {
  control(name).replaceChildren(...texts.map((text, value) => html("option", { value }, text)));
  (control(name).parentElement as HTMLElement).hidden = texts.length < 2;
}

function readChoices(): Choices {
  const read = (role: string) =>
    control(role)
      .value.split(",")
      .map((text) => text.trim())
      .filter(Boolean);
  return { solid: read("solid"), oneWay: read("oneWay"), sensor: read("sensor") };
}

/** Calls `play` with each game that comes of the visitor's files. */
export function onLevels(play: (game: Game) => void): void {
  let project: Project;
  let levels: Level[] = [];

  function start(level: Level, choices?: Choices) {
    const { game, added } = gameOf(level, choices);
    play(game);
    showNotes([...level.skipped, ...added.skipped]);
    return added;
  }

  /** Starts with the usual names, and writes those that matched into the fields. */
  function openLevel(level: Level): void {
    const names = [
      ...level.layers.map(({ name }) => name),
      ...level.objects.map(({ type }) => type),
    ];
    byId("marks").replaceChildren(...[...new Set(names)].map((value) => html("option", { value })));
    for (const role of ROLES) control(role).value = "";
    try {
      const taken = Object.keys(start(level).counts);
      control("solid").value = taken.filter((name) => !name.startsWith("one")).join(", ");
      control("oneWay").value = taken.filter((name) => name.startsWith("one")).join(", ");
    } catch (error) {
      control("solid").value = "*";
      start(level, readChoices());
      showError(`Everything is solid until you say what is. ${(error as Error).message}`);
    }
  }

  function openMap(path: string): void {
    levels = project.levels(path);
    offer(
      "level",
      levels.map(({ name }) => name),
    );
    byId("choices").hidden = false;
    openLevel(levels[0]);
  }

  async function open(files: Files): Promise<void> {
    project = await Project.of(files);
    offer("file", project.maps);
    openMap(project.maps[0]);
    (document.activeElement as HTMLElement).blur(); // so that the keys go to the game
  }

  onFiles(open);
  byId("sample").addEventListener("click", () => {
    const files = [new File([map], "cave.tmx"), new File([tileset], "cave.tsx")];
    open(new Map(files.map((file) => [file.name, file]))).catch(showError);
  });
  byId("choices").addEventListener("change", (event) => {
    const field = event.target as HTMLInputElement;
    attempt(() => {
      if (field.name === "file") return openMap(project.maps[Number(field.value)]);
      const level = levels[Number(control("level").value)];
      if (field.name === "level") openLevel(level);
      else start(level, readChoices());
    });
  });
  // Enter in a field hands the keys back to the game.
  byId("choices").addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter") (target as HTMLElement).blur();
  });
}
