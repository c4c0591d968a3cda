// Measures the most memory that a call holds at once, by collecting the garbage now and then while
// it asks for a row.
"use strict";

const v8 = require("v8");

const SAMPLES = 5;
const HEAP_NOISE = 768;
const KEPT_NOISE = 8192;
const DEPTH_NOISE = 16;

function weigh() {
  gc();
  const spaces = v8.getHeapSpaceStatistics().filter(space => !space.space_name.includes("code"));
  const { arrayBuffers } = process.memoryUsage();
  return spaces.reduce((sum, space) => sum + space.space_used_size, arrayBuffers);
}

function countFrames() {
  const { stackTraceLimit, prepareStackTrace } = Error;
  Object.assign(Error, { stackTraceLimit: Infinity, prepareStackTrace: (_, all) => all.length });
  const count = new Error().stack;
  Object.assign(Error, { stackTraceLimit, prepareStackTrace });
  return count;
}

// Accessors, since a proxy cannot be cloned.
function watchBoard(rows, notice) {
  const board = [];
  rows.forEach((_, r) => Object.defineProperty(board, r, {
    configurable: true,
    enumerable: true,
    get: () => (notice(), rows[r]),
    set: row => { notice(); rows[r] = row; },
  }));
  return board;
}

// Apart, so that nothing of its result stays on the stack.
function rehearse(prepare, notice) {
  prepare(notice)();
}

// prepare(notice) makes the input and gives the call. Returns its result, and the readings.
function measure(prepare) {
  const { log, error } = console;
  let count = 0, total = Infinity, next = Infinity, peak = 0, depth = 0;

  const notice = () => {
    if (++count < next) return;
    next = count < total ? Math.min(count + Math.ceil(total / SAMPLES), total) : Infinity;
    depth = Math.max(depth, countFrames());
    peak = Math.max(peak, weigh());
  };

  console.log = console.error = () => {};
  try {
    // What stays in global variables is there before the next call too.
    const atFirst = weigh();
    rehearse(prepare, notice);
    const kept = Math.max(weigh() - atFirst, 0);
    [total, next, count] = [count, Math.ceil(count / SAMPLES / 2), 0];
    const call = prepare(notice);
    countFrames();
    weigh();
    const before = weigh();
    const result = call();
    const after = weigh();
    // Rows that have replaced the board's may have more room than those had.
    const isReturned = Array.isArray(result[1]) && result[1] !== result[0];
    const bytes = isReturned ? Math.max(peak, after) - before : peak - Math.max(before, after);
    const readings = [Math.max(bytes, 0), HEAP_NOISE, depth, DEPTH_NOISE, kept, KEPT_NOISE];
    return [result[0], result[1], readings.join(" ")];
  } finally {
    Object.assign(console, { log, error });
  }
}

module.exports = { measure, watchBoard };
