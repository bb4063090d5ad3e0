// The plain values that calls take and give.

/** A point or a vector. */
export interface Vector2 {
  readonly x: number;
  readonly y: number;
}

/** `[x, y]`, or anything with `x` and `y`, such as a `p5.Vector`. */
export type VectorLike = Vector2 | readonly [number, number] | readonly number[];

/** A rectangle: its low corner and its size. */
export interface Box extends Vector2 {
  readonly w: number;
  readonly h: number;
}

/** `[x, y, w, h]`, or anything with those four. */
export type BoxLike = Box | readonly number[];

/** A cell of a grid or of a tile layer. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** `[row, column]`, or anything with those two. */
export type CellLike = Cell | readonly number[];

/** A typed array or a list. */
export type Numbers = ArrayLike<number>;

/** A flat list `x0, y0, x1, y1, ...`, typed or not, or a list of points. */
export type Points = Numbers | readonly VectorLike[];

/** The contents of a file. */
export type Bytes = ArrayBufferView | ArrayBuffer;

/** A file's text, its bytes or its parsed JSON. */
export type FileContents = string | Bytes | object;
