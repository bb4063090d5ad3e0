// The atoms, as flat arrays, in a box that wraps at its edges.

export const COLORS = ["#ff6b81", "#ffd75e", "#6ee7a8", "#5cc8ff", "#b794ff"];
const AREA_OF_EACH = 1500;
const SPEED = 0.5;
const SMALLEST = 3;
const LARGEST = 11;

const upTo = (limit: number) => Math.random() * limit;

export class Dish {
  /** The width and the height. They grow with the count, so each atom has as many neighbours. */
  readonly size: [number, number];
  /** x and y for each atom. */
  readonly positions: Float64Array;
  readonly velocities: Float64Array;
  readonly radii: Float64Array;
  /** Indices into COLORS. */
  readonly colors: Uint8Array;
  eaten = 0;
  recolored = 0;

  constructor(count: number, aspect: number) {
    const height = Math.sqrt((count * AREA_OF_EACH) / aspect);
    this.size = [height * aspect, height];
    this.positions = new Float64Array(2 * count).map((_, i) => upTo(this.size[i % 2]));
    this.velocities = new Float64Array(2 * count).map(() => upTo(2 * SPEED) - SPEED);
    this.radii = new Float64Array(count).fill(SMALLEST);
    this.colors = new Uint8Array(count).map(() => upTo(COLORS.length));
  }

  /** The atoms drift, and those that have eaten slowly shrink again. */
  drift(): void {
    const { positions, velocities, radii, size } = this;
    for (let i = 0; i < positions.length; i++) {
      const [moved, side] = [positions[i] + velocities[i], size[i % 2]];
      positions[i] = moved < 0 ? moved + side : moved >= side ? moved - side : moved;
    }
    for (let i = 0; i < radii.length; i++) radii[i] = Math.max(radii[i] - 0.01, SMALLEST);
  }

  /** Each colour takes over the next, and the last one the first, so none wins for long. */
  recolor(a: number, b: number): void {
    const { colors } = this;
    if (colors[b] === (colors[a] + 1) % COLORS.length) colors[b] = colors[a];
    else if (colors[a] === (colors[b] + 1) % COLORS.length) colors[a] = colors[b];
    else return;
    this.recolored++;
  }

  /** The eater grows. The other is born again nearby, so that the count stays. */
  eat(eater: number, meal: number): void {
    this.radii[eater] = Math.min(this.radii[eater] + this.radii[meal] / 2, LARGEST);
    this.radii[meal] = SMALLEST;
    for (const i of [2 * meal, 2 * meal + 1]) this.positions[i] += upTo(160) - 80;
    // A rare change brings back the colours that have died out.
    if (Math.random() < 0.05) this.colors[meal] = upTo(COLORS.length);
    this.eaten++;
  }
}
