// One question for each job, through whichever copy of the package is installed.

import { Grid, pairsWithin, Rectangle, Scene, Template, Token, World } from "collide2d";

function expect(got, wanted) {
  if (String(got) !== wanted) throw new Error(`got ${got}, and not ${wanted}`);
}

const world = new World();
const hero = world.add(new Rectangle(0, 0, 10, 10));
world.add(new Rectangle(40, 0, 1, 10));
expect(world.move(hero, [900, 0]).position.x, "30");

const scene = new Scene(Grid.square(100));
scene.add(new Token(300, 0, 200, 200, { name: "ogre" }));
expect(scene.add(Template.circle(0, 0, 400)).getTokens()[0].name, "ogre");

const pairs = pairsWithin(Float64Array.of(1, 1, 50, 25, 98, 47), 10, { wrap: [100, 50] });
expect([pairs.a, pairs.b, pairs.distance], "0,2,5");

console.log("all three jobs work");
