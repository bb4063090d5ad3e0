// A copy of a swarm at one time, from which its pairs can be found again.

import * as c from "../native/c.js";
import type { Handle } from "../native/handles.js";
import { flat } from "../native/structs.js";
import type { Search } from "./pairs.js";
import type { Searched } from "./searched.js";
import type { NativePairs } from "./shelf.js";

export type NativeSwarm = Handle<"collide_swarm">;
export type SwarmSearch = (swarm: NativeSwarm, into: NativePairs) => void;

export interface Atoms extends Required<Searched> {
  readonly radii: Float64Array;
  readonly nextId: number;
}

export function atomsOf(swarm: NativeSwarm): Atoms {
  const { ids, positions, radii, nextId, wrap } = c.swarmGetView(swarm);
  return {
    ids: flat(ids, Uint32Array),
    points: flat(positions, Float64Array),
    radii: flat(radii, Float64Array),
    nextId,
    wrap,
  };
}

export function repeatable(atoms: Atoms, search: SwarmSearch): Search {
  const { ids, points, radii, nextId, wrap } = atoms;
  function run(into: NativePairs): void {
    const swarm = c.swarmRestore(wrap, ids, points, radii, ids.length, nextId);
    try {
      search(swarm, into);
    } finally {
      swarm.free();
    }
  }
  return { ids, points, wrap, run };
}
