// Makes a module and a script of each entry point, from the static library whose path it is given.
//
// Each is linked with only the C functions that its source calls, so one job alone is a small file.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import * as zstd from "@bokuweb/zstd-wasm";
import { buildSync, type BuildOptions } from "esbuild";

const SOURCE = "bindings/js/src";
const DECLARATIONS = `${SOURCE}/native/c.ts`;
const DIST = "bindings/js/dist";
const ENTRIES = ["collide", "world", "tabletop", "proximity"];
const BANNER =
  "/*! collide2d: MIT or Apache-2.0. It holds fzstd: MIT, Copyright (c) 2020 Arjun Barrett. */";

const read = (path: string): string => readFileSync(path, "utf8");
const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1]);

/** The names of the C functions that a module can call. */
function functionsOf(entry: BuildOptions): string[] {
  const { metafile } = buildSync({ ...entry, external: ["*.zst"], metafile: true, write: false });
  const files = Object.keys(metafile.inputs);
  const source = files.map(read).join("\n");
  const callers = files.filter((file) => file !== DECLARATIONS).map(read);
  const words = new Set(callers.flatMap((text) => captures(text, /(\w+)/g)));
  const declared = [...source.matchAll(/(\w+) = fn\("(\w+)"/g)];
  return [
    ...declared.filter(([, own]) => words.has(own)).map(([, , name]) => name),
    ...captures(source, /\braw\.(\w+)/g),
    ...captures(source, /\boptions\("(collide_\w+)"/g).map((type) => `${type}_init`),
    ...captures(source, /\bhandle\("(collide_\w+)"/g).map((type) => `${type}_free`),
  ];
}

function link(library: string, functions: string[]): Uint8Array {
  const folder = execFileSync("rustc", ["--print", "target-libdir"], { encoding: "utf8" }).trim();
  const output = `${DIST}/collide.wasm`;
  // With the stack first, its overflow is a trap, and overwrites nothing.
  const layout = ["--no-entry", "--stack-first", "-z", `stack-size=${2 ** 20}`];
  const smallest = ["--gc-sections", "--strip-all", "--compress-relocations", "-O2"];
  const exported = functions.map((name) => `--export=${name}`);
  const options = ["-flavor", "wasm", ...layout, ...smallest, ...exported];
  execFileSync(join(folder, "../bin/rust-lld"), [...options, library, "-o", output]);
  const code = readFileSync(output);
  rmSync(output);
  return code;
}

await zstd.init();
mkdirSync(DIST, { recursive: true });
for (const name of ENTRIES) {
  const entry: BuildOptions = {
    entryPoints: [`${SOURCE}/entries/${name}.ts`],
    bundle: true,
    format: "esm",
    target: "es2022",
    keepNames: true,
    banner: { js: BANNER },
  };
  // A server's gzip does poorly on base64, so the code is compressed before it is inlined.
  const code = link(process.argv[2], functionsOf(entry));
  writeFileSync(`${DIST}/collide.wasm.zst`, zstd.compress(code, 19));
  const inlined: BuildOptions = { ...entry, loader: { ".zst": "binary" } };
  buildSync({ ...inlined, outfile: `${DIST}/${name}.js` });
  buildSync({
    ...inlined,
    format: "iife",
    globalName: "collide",
    outfile: `${DIST}/${name}.global.js`,
  });
}
