// The scene that the page starts with.

import { Grid, Scene, Template, Token, Wall } from "collide2d/tabletop";

// prettier-ignore
const WALLS = [
  [[0, 0], [1300, 0], [1300, 800], [0, 800], [0, 0]],
  [[300, 300], [400, 300], [400, 400], [300, 400], [300, 300]], // a pillar
  [[900, 0], [900, 200]],
  [[900, 300], [900, 500], [1100, 500]],
  [[1200, 500], [1300, 500]],
  [[0, 600], [100, 600]],
  [[200, 600], [300, 600], [300, 800]],
];

/** A hall with a pillar, a kitchen and a store room. A square is 5 feet. */
export function hall(): Scene {
  const scene = new Scene(Grid.square(100), { pixelsPerUnit: 20 });
  for (const corners of WALLS) {
    corners
      .slice(1)
      .forEach(([x, y], i) => scene.add(new Wall(x, y, corners[i][0], corners[i][1])));
  }
  scene.add(new Wall(900, 200, 900, 300, { door: true, open: true, name: "kitchen door" }));
  scene.add(new Wall(1100, 500, 1200, 500, { door: true, name: "back door" }));
  scene.add(new Wall(100, 600, 200, 600, { door: true, name: "store door" }));

  const creature = (name: string, x: number, y: number, size = 100) =>
    scene.add(new Token(x, y, size, size, { name, shape: "circle" }));
  creature("wizard", 100, 300);
  creature("archer", 600, 400);
  creature("ogre", 500, 0, 200);
  creature("cook", 1000, 200);
  creature("goblin", 800, 600);
  creature("guard", 1100, 600);

  scene.add(Template.circle(820, 230, 270, { name: "fireball" }));
  scene.add(Template.cone(420, 640, 450, -9, { name: "frost" }));
  return scene;
}
