// Runs solution.js on boards. life-runner.c describes the protocol.
"use strict";

const fs = require("fs");
const vm = require("vm");

const NAMES = ["gameOfLife", "game_of_life", "next_generation", "nextGeneration"];

function answer(line) {
  fs.writeSync(4, line.replace(/\n/g, " ") + "\n");
}

function blame(kind, error) {
  const place = /solution\.js:(\d+)/.exec(error?.stack ?? "");
  return `${kind} ${place?.[1] ?? 0} ${error}`;
}

function findFunction() {
  const get = name => vm.runInThisContext(`typeof ${name} == "function" ? ${name} : null`);
  const Solution = get("Solution");
  for (const name of NAMES) {
    if (Solution?.prototype?.[name]) return board => new Solution()[name](board);
    if (get(name)) return get(name);
  }
  return null;
}

function spell(board) {
  const isRow = row => row?.length === board[0].length && Array.from(row).every(Number.isInteger);
  if (!Array.isArray(board) || !board[0]?.length || !Array.from(board).every(isRow)) return "-";
  return [board.length, board[0].length, ...board.flatMap(row => Array.from(row))].join(" ");
}

function* readRequests() {
  const buffer = Buffer.alloc(65536);
  for (let text = "", count; (count = fs.readSync(3, buffer)) > 0; ) {
    const lines = (text + buffer.toString("utf8", 0, count)).split("\n");
    text = lines.pop();
    yield* lines;
  }
}

function serve() {
  let script;
  try {
    const source = fs.readFileSync("solution.js", "utf8").replace(/^export (default )?/gm, "");
    script = new vm.Script(source, { filename: "solution.js" });
  } catch (error) {
    return answer(blame("C", error));
  }
  Object.assign(globalThis, { require, module: { exports: {} }, exports: {} });
  script.runInThisContext();
  const solve = findFunction();
  if (!solve) return answer("N");

  answer("OK");
  for (const request of readRequests()) {
    const [rows, cols, ...cells] = request.split(" ").map(Number);
    const board = Array.from({ length: rows }, (_, r) => cells.slice(r * cols, (r + 1) * cols));
    try {
      const returned = solve(board);
      answer(`R ${spell(board)}|${spell(returned)}`);
    } catch (error) {
      answer(blame("E", error));
    }
  }
}

try {
  serve();
} catch (error) {
  answer(blame("E", error));
}
