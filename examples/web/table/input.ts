// Turns the mouse, fingers and keys into moves of grips. The bare floor is a grip too, and pans.

import { ARROWS } from "../common/keys.js";
import { type Camera, stage } from "./camera.js";
import type { Grip } from "./grips.js";

const grips = new WeakMap<Element, Grip>();

/** Lets an element be dragged, pressed and reached with Tab. */
export function withGrip(element: SVGElement, grip: Grip | null): SVGElement {
  if (grip) grips.set(element, grip);
  if (grip) element.tabIndex = 0;
  return element;
}

/** `change` runs a change and shows its outcome. `step` tells how far an arrow key moves a grip. */
export function listen(
  camera: Camera,
  step: (grip: Grip) => number,
  change: (edit: () => void) => void,
): void {
  let held: { grip: Grip; start: PointerEvent; scale: number } | null = null;

  stage.addEventListener("pointerdown", (event) => {
    if (held || event.button !== 0) return;
    const element = (event.target as Element).closest<SVGElement>("[tabindex]");
    const floor: Grip = { drag: { from: camera.middle, to: (place) => (camera.middle = place) } };
    const grip = (element && grips.get(element)) ?? floor;
    held = { grip, start: event, scale: grip === floor ? -camera.pixel : camera.pixel };
    stage.setPointerCapture(event.pointerId);
    change(() => grip.press?.());
  });

  stage.addEventListener("pointermove", ({ pointerId, pageX, pageY }) => {
    if (held?.start.pointerId !== pointerId) return;
    const { grip, start, scale } = held;
    change(() => shift(grip, (pageX - start.pageX) * scale, (pageY - start.pageY) * scale));
  });

  stage.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (held?.start.pointerId !== pointerId) return;
    const { grip } = held;
    held = null;
    change(() => grip.release?.());
  });

  stage.addEventListener("keydown", (event) => {
    const [grip, arrow] = [grips.get(event.target as Element), ARROWS[event.key]];
    const isMeant = arrow ? grip?.drag : event.key === "Enter" || event.key === " ";
    if (!grip || !isMeant) return;
    event.preventDefault();
    change(() => {
      grip.press?.();
      if (arrow) shift(grip, arrow[0] * step(grip), arrow[1] * step(grip));
      grip.release?.();
    });
  });

  // A touchpad's pinch comes as this. The plain wheel still scrolls the page.
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    change(() => camera.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1));
  });
}

function shift({ drag }: Grip, dx: number, dy: number): void {
  drag?.to({ x: drag.from.x + dx, y: drag.from.y + dy });
}
