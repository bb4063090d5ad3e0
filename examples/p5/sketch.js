// Atoms connect to their neighbours, pass their colours on, and eat those that they touch.
const [WIDTH, HEIGHT] = [800, 500];
const COLORS = ["#ff6b81", "#ffd75e", "#6ee7a8", "#5cc8ff", "#b794ff"];
/** @type {ReturnType<typeof newAtom>[]} */
const atoms = [];

function newAtom() {
  const [x, y] = [random(WIDTH), random(HEIGHT)];
  return { x, y, dx: random(-1, 1), dy: random(-1, 1), radius: 3, color: random(COLORS) };
}

window.setup = () => {
  createCanvas(WIDTH, HEIGHT);
  while (atoms.length < 200) atoms.push(newAtom());
};

window.draw = () => {
  background("#0d1220");
  for (const [a, b, distance] of collide.pairsWithin(atoms, 60)) {
    const [giver, taker] = shuffle([atoms[a], atoms[b]]);
    if (random() < 0.5 / distance) taker.color = giver.color;
    stroke(atoms[a].color);
    strokeWeight(2 - distance / 30);
    line(giver.x, giver.y, taker.x, taker.y);
  }
  const radii = atoms.map((atom) => atom.radius);
  for (const [a, b] of collide.touching(atoms, radii).exclusive()) {
    const [eater, meal] = radii[a] >= radii[b] ? [a, b] : [b, a];
    atoms[eater].radius = min(radii[eater] + 1, 10);
    atoms[meal] = newAtom();
  }
  for (const atom of atoms) {
    stroke(atom.color);
    strokeWeight(2 * atom.radius);
    point(atom.x, atom.y);
    atom.x = (atom.x + atom.dx + WIDTH) % WIDTH;
    atom.y = (atom.y + atom.dy + HEIGHT) % HEIGHT;
  }
};
