// Races `scene.hits` by area against Clipper2 in WebAssembly, with flatbush to find the candidates.
//
// clipper2-wasm was the fastest of it, js-angusj-clipper, clipper2-ts and clipper-lib. Its polygons
// and its tree are made before the clock starts. The field is as in benches/src/tabletop.rs.

import assert from "node:assert/strict";
import { createRequire } from "node:module";

import type { MainModule, Paths64 } from "clipper2-wasm/dist/clipper2z";
import { Grid, Scene, Template, Token } from "collide2d";
import Flatbush from "flatbush";

import { contestant, main, race, reportSpeed, seeded, timed } from "./race.js";

const [TOKENS, TEMPLATES, SIDE] = [10_000, 1000, 20_000];
const SEGMENTS_A_CIRCLE = 64;
/** Clipper works in integers, of which this many make a pixel. */
const SCALE = 100;
/** A chord of the longest cone falls 1.3 px short of its arc, across a token of 100 px. */
const CHORD_ERROR = 0.02;

type Point = [x: number, y: number];
type Bounds = [left: number, top: number, right: number, bottom: number];
type Hits = Record<"template" | "token" | "ratio", ArrayLike<number>>;
/** The ratio of each pair that has one above 0. */
type Ratios = Map<string, number>;

function field(): Scene {
  const random = seeded(2);
  const scene = new Scene(Grid.square(100), { collisionMethod: "area" });
  for (let index = 0; index < TOKENS; index++) {
    const [x, y, roll] = [SIDE * random(), SIDE * random(), random()];
    const size = roll < 0.8 ? 100 : roll < 0.95 ? 200 : 300;
    scene.add(new Token(x, y, size, size, { shape: random() < 0.5 ? "rectangle" : "circle" }));
  }
  for (let index = 0; index < TEMPLATES; index++) {
    const [x, y] = [SIDE * random(), SIDE * random()];
    const [length, direction] = [200 + 1000 * random(), 360 * random()];
    const kinds = [
      Template.circle(x, y, length / 2),
      Template.cone(x, y, length, direction),
      Template.ray(x, y, length, direction, 100),
    ];
    scene.add(kinds[Math.floor(3 * random())]);
  }
  return scene;
}

function polar([x, y]: Point, length: number, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [x + length * Math.cos(radians), y + length * Math.sin(radians)];
}

function arc(center: Point, radius: number, start: number, degrees: number): Point[] {
  const segments = Math.ceil((SEGMENTS_A_CIRCLE * degrees) / 360);
  const at = (step: number): Point => polar(center, radius, start + (degrees * step) / segments);
  return Array.from({ length: segments + 1 }, (_, step) => at(step));
}

function templatePolygon(template: Template): Point[] {
  const { kind, x, y, radius, distance, direction, angle, width } = template as Required<Template>;
  if (kind === "circle") return arc([x, y], radius, 0, 360).slice(1);
  if (kind === "cone") return [[x, y], ...arc([x, y], distance, direction - angle / 2, angle)];
  const [left, right] = [-90, 90].map((turn) => polar([x, y], width / 2, direction + turn));
  return [left, polar(left, distance, direction), polar(right, distance, direction), right];
}

function tokenPolygon({ x, y, w, h, shape }: Token): Point[] {
  if (shape === "circle") return arc([x + w / 2, y + h / 2], w / 2, 0, 360).slice(1);
  return [
    [x, y],
    [x + w, y],
    [x + w, y + h],
    [x, y + h],
  ];
}

function ratios({ template, token, ratio }: Hits): Ratios {
  return new Map(Array.from(ratio, (share, hit) => [`${template[hit]} ${token[hit]}`, share]));
}

const collide = contestant(() => {
  const scene = field();
  return () => timed(() => scene.hits(), ratios);
});

const clipper2 = contestant(async () => {
  // It finds its .wasm file beside itself, so it stays out of the bundle.
  const lib: MainModule = await createRequire(import.meta.url)("clipper2-wasm")();
  function prepare(polygon: Point[]) {
    const [xs, ys] = [0, 1].map((axis) => polygon.map((point) => Math.round(SCALE * point[axis])));
    const bounds: Bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    const [left, top, right, bottom] = bounds.map(BigInt);
    const paths = new lib.Paths64();
    paths.push_back(lib.MakePath64(xs.flatMap((x, index) => [x, ys[index]])));
    const rect = new lib.Rect64(left, top, right, bottom);
    return { paths, bounds, rect, area: lib.AreaPaths64(paths), isBox: polygon.length === 4 };
  }
  const scene = field();
  const templates = scene.templates.map(templatePolygon).map(prepare);
  const tokens = scene.tokens.map(tokenPolygon).map(prepare);
  const tree = new Flatbush(tokens.length);
  for (const { bounds } of tokens) tree.add(...bounds);
  tree.finish();
  const [clipper, shared] = [new lib.Clipper64(), new lib.Paths64()];

  /** Clipper's quick cut to a rectangle settles a box, a miss and a token that is wholly inside. */
  function ratio(template: Paths64, token: (typeof tokens)[number]): number {
    const cut = lib.RectClipPaths64(token.rect, template);
    const [left, top, right, bottom] = token.bounds;
    let share = Math.abs(lib.AreaPaths64(cut)) / ((right - left) * (bottom - top));
    if (!token.isBox && share > 0 && share < 1) {
      clipper.Clear();
      clipper.AddSubject(cut);
      clipper.AddClip(token.paths);
      clipper.ExecutePath(lib.ClipType.Intersection, lib.FillRule.NonZero, shared);
      share = lib.AreaPaths64(shared) / token.area;
    }
    cut.delete();
    return share;
  }

  function hits(): Hits {
    const found: Record<keyof Hits, number[]> = { template: [], token: [], ratio: [] };
    templates.forEach(({ paths, bounds }, template) => {
      for (const token of tree.search(...bounds)) {
        const share = ratio(paths, tokens[token]);
        if (share === 0) continue;
        found.template.push(template);
        found.token.push(token);
        found.ratio.push(share);
      }
    });
    return found;
  }
  return () => timed(hits, ratios);
});

function compare(ours: Ratios, theirs: Ratios): void {
  assert.ok(ours.size > TEMPLATES, "too few hits");
  for (const pair of [...ours.keys(), ...theirs.keys()]) {
    const [our, their] = [ours.get(pair) ?? 0, theirs.get(pair) ?? 0];
    assert.ok(Math.abs(our - their) < CHORD_ERROR, `the pair ${pair} has ${our} and ${their}`);
  }
}

await main(async () => {
  const [ourNs, peerNs] = await race(21, 1, [collide, clipper2], compare);
  const peer = "clipper2-wasm with flatbush";
  reportSpeed("JavaScript: scene.hits, area", ourNs, peer, peerNs, { must: 50, aim: 100 });
});
