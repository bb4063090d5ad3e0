// What the player holds down, on the keyboard or on the screen.

export interface Buttons {
  /** -1 is left, and 1 is right. */
  run: number;
  jump: boolean;
  drop: boolean;
}

const KEYS: Record<string, string | undefined> = {
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
  ArrowUp: "jump",
  KeyW: "jump",
  Space: "jump",
  ArrowDown: "drop",
  KeyS: "drop",
};

/** The action of each key or finger that is down. */
const held = new Map<string | number, string>();
/** What was pressed since the last frame, so that the shortest tap counts. */
const tapped = new Set<string>();

function press(source: string | number, action: string): void {
  held.set(source, action);
  tapped.add(action);
}

addEventListener("keydown", (event) => {
  const action = KEYS[event.code];
  const users = event.code === "Space" ? "input, select, button, summary" : "input, select";
  const isTaken = (event.target as Element).matches(users);
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  press(event.code, action);
});
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());

for (const button of document.querySelectorAll<HTMLElement>("[data-action]")) {
  button.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    press(event.pointerId, button.dataset.action as string);
  });
  button.addEventListener("lostpointercapture", (event) => held.delete(event.pointerId));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}

export function readButtons(): Buttons {
  const down = new Set([...held.values(), ...tapped]);
  tapped.clear();
  const run = Number(down.has("right")) - Number(down.has("left"));
  return { run, jump: down.has("jump"), drop: down.has("drop") };
}
