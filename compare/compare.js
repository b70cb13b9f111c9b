// Measures Sneaky Town and Colyseus in turns, and prints each run and the medians as lines of JSON.

import assert from "node:assert/strict";
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Pair } from "./pair.js";
import { MOVES_PER_ROUND } from "./script.js";

const GAMES = 200;
const STALLED_AFTER_MS = 1000;

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const rounded = (value) => Math.round(value * 100) / 100;

/** By nearest rank. */
function percentile(values, percent) {
  return Float64Array.from(values).sort()[
    Math.ceil((values.length * percent) / 100) - 1
  ];
}

function readFlags() {
  const defaults = { runs: "5", seconds: "15", "warmup-seconds": "10" };
  const options = Object.entries(defaults).map(([name, value]) => [
    name,
    { type: "string", default: value },
  ]);
  const { values } = parseArgs({ options: Object.fromEntries(options) });
  return Object.keys(defaults).map((name) => {
    const value = Number(values[name]);
    assert(
      Number.isInteger(value) && value >= 1 && value <= 600,
      `--${name} takes a whole number from 1 to 600`,
    );
    return value;
  });
}

function runSneakyTown(seconds, warmUp) {
  const flags = [
    "--games",
    GAMES,
    "--seconds",
    seconds,
    "--warmup-seconds",
    warmUp,
  ].map(String);
  return JSON.parse(
    execFileSync(beside("../scripts/bench"), ["throughput", ...flags], {
      stdio: "pipe",
    }),
  );
}

async function runColyseus(seconds, warmUp) {
  const server = fork(beside("colyseus.js"), {
    env: { NODE_ENV: "production" },
  });
  const [port] = await once(server, "message");
  const pairs = [];
  while (pairs.length < GAMES) pairs.push(await Pair.seat(`127.0.0.1:${port}`));

  let waits = [];
  // First rounds of unequal length spread the games over the stages of a round.
  pairs.forEach((pair, index) =>
    pair.play(1 + (index % MOVES_PER_ROUND), (ms) => waits.push(ms)),
  );
  await sleep(warmUp * 1000);
  waits = [];
  const began = performance.now();
  await sleep(seconds * 1000);
  const ended = performance.now();

  for (const pair of pairs) {
    assert(
      ended - pair.sentAt < STALLED_AFTER_MS,
      "a game on Colyseus stalled",
    );
    pair.leave();
  }
  server.disconnect();
  await once(server, "exit");
  return {
    movesPerSecond: Math.round((waits.length * 1000) / (ended - began)),
    p50Ms: rounded(percentile(waits, 50)),
    p99Ms: rounded(percentile(waits, 99)),
  };
}

function medians(runs) {
  const figures = ["movesPerSecond", "p50Ms", "p99Ms"];
  return Object.fromEntries(
    figures.map((name) => [
      name,
      percentile(
        runs.map((run) => run[name]),
        50,
      ),
    ]),
  );
}

const [runs, seconds, warmUp] = readFlags();
const [ours, theirs] = [[], []];
while (ours.length < runs) {
  ours.push(runSneakyTown(seconds, warmUp));
  theirs.push(await runColyseus(seconds, warmUp));
  console.log(
    JSON.stringify({
      run: ours.length,
      sneakyTown: ours.at(-1),
      colyseus: theirs.at(-1),
    }),
  );
}
const [sneakyTown, colyseus] = [medians(ours), medians(theirs)];
const ratio = rounded(sneakyTown.movesPerSecond / colyseus.movesPerSecond);
console.log(JSON.stringify({ ratio, sneakyTown, colyseus }));
