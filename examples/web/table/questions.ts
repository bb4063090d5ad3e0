// What the page asks of its scene, which it also shows.

import type { Scene, SceneOptions, Template, Token } from "collide2d/tabletop";

/** Whom a spell hits, how much of them, and what is left of its shape behind walls. */
export function cast(
  spell: Template,
  { collisionMethod, tolerance, blockedByWalls }: SceneOptions,
) {
  const rules = { collisionMethod, tolerance, blockedByWalls };
  const hits = spell.getTokens(rules).map((token) => {
    return { token, ratio: spell.collidesToken(token, { ...rules, percentageOutput: true }) };
  });
  return { spell, hits, outline: spell.outline(rules) };
}

/** How far a target is, and its cover by D&D 5e, with the lines that decided it. */
export function aim(attacker: Token, target: Token) {
  const { level, lines } = attacker.cover(target);
  return { level, lines, distance: attacker.distanceTo(target) };
}

/** The cells that a token can get to, round walls, closed doors and the others. */
export function walk(scene: Scene, token: Token, budget: number) {
  return [...token.reachable(budget, { avoid: scene.tokens }).keys()];
}
