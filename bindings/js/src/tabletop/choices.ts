// The names that options take, and the C constants that they stand for.

import { choice, constants, nameOf } from "../arguments.js";

/** How much of a token a template covers, as a ratio from 0 to 1. */
export const CollisionMethod = Object.freeze({
  /** 1 if the token's centre is in the template, else 0. */
  CENTER: "center",
  /** The share of the token's cells whose centre is in the template. */
  GRID_SPACES: "grid_spaces",
  /** The share of the token's area that is in the template. */
  AREA: "area",
  POINTS_CENTER: "center",
  GRID_SPACES_POINTS: "grid_spaces",
  AREA_INTERSECTION: "area",
});
export type CollisionMethod = (typeof CollisionMethod)[keyof typeof CollisionMethod];

/** The ground that a token covers. */
export const TokenShape = Object.freeze({
  /** Its whole box. */
  RECTANGLE: "rectangle",
  /** The circle about its centre that is as wide as its longer side. */
  CIRCLE: "circle",
});
export type TokenShape = (typeof TokenShape)[keyof typeof TokenShape];

/** What a diagonal step costs: 1, √2, 1.5, 2, or by turns 1, 2, 1, ... or 2, 1, 2, ... */
export type Diagonals =
  "equidistant" | "exact" | "approximate" | "rectilinear" | "alternating" | "alternating_long";
/** Which rows are shifted right, or which columns are shifted down. */
export type HexLayout = "odd_r" | "even_r" | "odd_q" | "even_q";
export type GridKind = "square" | "hex" | "gridless";
/**
 * The cells that a token occupies: those whose "centers" it covers, or as many wherever it stands,
 * by Foundry's rule: "snap", or on hexes also "trapezoid" or "rectangle".
 */
export type Footprint = "centers" | "snap" | "trapezoid" | "rectangle";
export type TemplateKind =
  "circle" | "cone" | "rect" | "ray" | "ring" | "emanation" | "polygon" | "combination";
/** A "round" cone opens by up to 360°, and a "flat" one by less than 180°. */
export type ConeEnd = "round" | "flat";
/** What a wall may stop. */
export type WallKind = "move" | "sight" | "effect";
/** The side whose lines a wall blocks, as seen from its start. */
export type WallSide = "both" | "left" | "right";
/** D&D 5e or Pathfinder 2e. */
export type CoverRule = "dnd5e" | "pf2e";
/** "lesser" and "standard" are Pathfinder's, and "half" and "three_quarters" are D&D's. */
export type CoverLevel = "none" | "lesser" | "half" | "standard" | "three_quarters" | "total";

/** @internal */
export function choices<Name extends string>(prefix: string) {
  const meanings = constants<Name>(prefix);
  const constant = (name: string, value: unknown): number => choice(name, value, meanings);
  return {
    meanings,
    constant,
    name: (constant: number): Name => nameOf(meanings, constant),
    /** A user's name for it, in its own letter case. */
    check: (name: string, value: unknown): Name => nameOf(meanings, constant(name, value)),
  };
}

/** @internal */
export const METHODS = choices<CollisionMethod>("METHOD_"),
  TOKEN_SHAPES = choices<TokenShape>("TOKEN_"),
  DIAGONALS = choices<Diagonals>("DIAGONALS_"),
  HEX_LAYOUTS = choices<HexLayout>("HEX_"),
  GRID_KINDS = choices<GridKind>("GRID_"),
  FOOTPRINTS = choices<Footprint>("FOOTPRINT_"),
  TEMPLATE_KINDS = choices<TemplateKind>("TEMPLATE_"),
  CONE_ENDS = choices<ConeEnd>("CONE_"),
  WALL_KINDS = choices<WallKind>("BLOCKS_"),
  WALL_SIDES = choices<WallSide>("SIDE_"),
  COVER_RULES = choices<CoverRule>("RULE_"),
  COVER_LEVELS = choices<CoverLevel>("COVER_");
