// Times JavaScript contestants side by side, and prints the rows that `cargo xtask peers` gathers.
//
// Each contestant has a process of its own, since in a shared heap one would pay for another's
// garbage. That process runs the same program, and so declares the same contestants in order.

import { type ChildProcess, fork } from "node:child_process";

/** One round's time, and an answer that `structuredClone` can copy. */
export interface Lap<Answer> {
  readonly ns: number;
  readonly answer: () => Answer;
}

/** Sets itself up once, and gives the function that runs one round. */
export type Contestant<Answer> = () => Round<Answer> | Promise<Round<Answer>>;
type Round<Answer> = () => Lap<Answer>;
type Request = "answer" | "time";

/** Rounds that are not counted, in which the compiler optimises the hot code. */
const WARM_UP = 3;

const declared: Contestant<unknown>[] = [];

/** Declares a contestant. Call it at the top level of a module. */
export function contestant<Answer>(setUp: Contestant<Answer>): Contestant<Answer> {
  declared.push(setUp);
  return setUp;
}

/** Times `work`. Its result is made into an answer after the clock stops. */
export function timed<T, Answer>(work: () => T, answer: (result: T) => Answer): Lap<Answer> {
  const began = process.hrtime.bigint();
  const result = work();
  return { ns: Number(process.hrtime.bigint() - began), answer: () => answer(result) };
}

/**
 * Runs the contestants in turn, `rounds` times over, so that noise falls on all alike.
 *
 * First `compare` gets the first contestant's answer with each other's, and throws if they differ.
 * The result is each one's median, in nanoseconds for one of the `items`.
 */
export async function race<Answer>(
  rounds: number,
  items: number,
  contestants: readonly Contestant<Answer>[],
  compare: (ours: Answer, theirs: Answer) => void,
): Promise<number[]> {
  const children = contestants.map((each) =>
    fork(process.argv[1], [String(declared.indexOf(each))], { serialization: "advanced" }),
  );
  async function inTurn<Reply>(request: Request): Promise<Reply[]> {
    const replies: Reply[] = [];
    for (const child of children) replies.push(await ask<Reply>(child, request));
    return replies;
  }
  try {
    const [ours, ...others] = await inTurn<Answer>("answer");
    for (const theirs of others) compare(ours, theirs);
    const times: number[][] = [];
    for (let round = 0; round < WARM_UP + rounds; round++) times.push(await inTurn("time"));
    return children.map((_, own) => median(times.slice(WARM_UP).map((ns) => ns[own])) / items);
  } finally {
    for (const child of children) child.kill();
  }
}

/** Prints a row that holds when `peerNs / ourNs` is at least `must`. */
export function reportSpeed(
  workload: string,
  ourNs: number,
  peer: string,
  peerNs: number,
  { must, aim }: { must: number; aim: number },
): void {
  console.log(["speed", workload, ourNs, peer, peerNs, must, aim].join("\t"));
}

/** Prints a row that holds when `value` is at most `most`. */
export function reportLimit(name: string, value: number, unit: string, most: number): void {
  console.log(["limit", name, value, unit, most].join("\t"));
}

/** A program's last call. It runs `races`, or in a contestant's process that contestant. */
export async function main(races: () => Promise<void>): Promise<void> {
  if (process.send === undefined) return races();
  const ready = declared[Number(process.argv[2])]();
  process.on("message", async (request: Request) => {
    const lap = (await ready)();
    process.send?.({ reply: request === "time" ? lap.ns : lap.answer() });
  });
}

/** Numbers from 0 up to 1, the same for the same seed: the mulberry32 generator. */
export function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function ask<Reply>(child: ChildProcess, request: Request): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error("a contestant ended before it had answered"));
    child.once("exit", fail).once("message", ({ reply }: { reply: Reply }) => {
      child.off("exit", fail);
      resolve(reply);
    });
    child.send(request, (error) => error && fail());
  });
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >>> 1];
}
