// Runs solution.js. life-harness.c describes the arguments and the protocol.
"use strict";

// What these do at times of their own would count as the solution's memory.
for (const flag of ["--no-opt", "--no-flush-bytecode", "--no-lazy-feedback-allocation",
                    "--no-concurrent-array-buffer-sweeping"])
  require("v8").setFlagsFromString(flag);
if (parseInt(process.versions.node) >= 20) require("v8").setFlagsFromString("--no-maglev");

const fs = require("fs");
const loader = require("./loader.js");
const meter = require("./meter.js");

const [shape, ...names] = process.argv.splice(2);

function answer(line) {
  const bytes = Buffer.from(line.replace(/\n/g, " ") + "\n");
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(4, bytes, done);
}

function blame(kind, error) {
  const place = /solution\.js:(\d+)/.exec(error?.stack ?? "");
  return `${kind} ${place?.[1] ?? 0} ${error}`;
}

function spell(board) {
  const isRow = row => row?.length === board[0].length && Array.from(row).every(Number.isInteger);
  if (!Array.isArray(board) || !board[0]?.length || !Array.from(board).every(isRow)) return "-";
  const cells = board.map(row => Array.from(row).join(" ")).join(" ");
  return `${board.length} ${board[0].length} ${cells}`;
}

function* readRequests() {
  const buffer = Buffer.alloc(65536);
  for (let text = "", count; (count = fs.readSync(3, buffer)) > 0; ) {
    const lines = (text + buffer.toString("utf8", 0, count)).split("\n");
    text = lines.pop();
    yield* lines;
  }
}

function prepareBoard(solve, rows, notice) {
  const copy = rows.map(row => row.slice());
  const board = notice ? meter.watchBoard(copy, notice) : copy;
  return () => [board, solve(board)];
}

function prepareRows(solve, rows, notice) {
  // The room is made beforehand, so that it is not taken for the solution's.
  const written = rows.map(row => row.slice());
  let read = 0, count = 0;
  const readRow = () => (notice?.(), rows[read++]?.slice() ?? null);
  const writeRow = row => {
    notice?.();
    const room = (written[count++] ??= []);
    room.length = row.length;
    for (let c = 0; c < row.length; c++) room[c] = row[c];
  };
  return () => {
    solve(readRow, writeRow);
    written.length = count;
    return [written];
  };
}

const CELL_FORMS = [
  pairs => pairs,
  pairs => new Set(pairs.map(String)),
  pairs => pairs.map(String),
  pairs => new Set(pairs),
];

function runCells(solve, form, pairs) {
  const returned = solve(form(pairs));
  if (typeof returned != "object" || !returned?.[Symbol.iterator]) return "-";
  const toPair = cell => (typeof cell == "string" ? cell.split(",").map(Number) : cell);
  const cells = Array.from(returned, toPair);
  return cells.length > 0 ? spell(cells) : "0 2";
}

// Nothing declares how the function wants its cells, so each form gets a block, which stays.
function chooseForm(solve) {
  const { log } = console;
  console.log = () => {};
  const form = CELL_FORMS.find(form => {
    try {
      const block = [[10, 10], [10, 11], [11, 10], [11, 11]];
      return /^4 2( 1[01]){8}$/.test(runCells(solve, form, block));
    } catch {
      return false;
    }
  });
  console.log = log;
  return form ?? CELL_FORMS[0];
}

function parse(request) {
  const [rows, cols, ...cells] = request.replace("M ", "").split(" ").map(Number);
  return Array.from({ length: rows }, (_, r) => cells.slice(r * cols, (r + 1) * cols));
}

let cellForm;

function run(solve, request) {
  const rows = parse(request), prepare = shape == "rows" ? prepareRows : prepareBoard;
  if (shape == "cells") return `R ${runCells(solve, (cellForm ??= chooseForm(solve)), rows)}|-`;
  const [after, returned, readings] = request[0] == "M"
    ? meter.measure(notice => prepare(solve, rows, notice))
    : prepare(solve, rows)();
  return `R ${spell(after)}|${spell(returned)}` + (readings ? `|${readings}` : "");
}

function serve() {
  let source, script;
  try {
    ({ source, script } = loader.compile());
  } catch (error) {
    return answer(blame("C", error));
  }
  const failure = loader.run(script);
  const found = loader.find(source, names, shape == "rows" ? 2 : 1) ??
                (shape == "board" && loader.findSized(source, names));
  if (!found) return answer(failure && loader.mentions(source, names) ? blame("E", failure) : "N");

  answer(found.mayReturn ? "OK returns" : "OK");
  for (const request of readRequests()) {
    try {
      answer(run(found.call, request));
    } catch (error) {
      const wasNeverSet = failure && /before initialization/.test(error);
      answer(blame("E", wasNeverSet ? failure : error));
    }
  }
}

try {
  serve();
} catch (error) {
  answer(blame("E", error));
}
process.exit();
