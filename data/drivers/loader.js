// Loads solution.js in spite of its demo, and finds the function to call.
"use strict";

const fs = require("fs");
const { types } = require("util");
const vm = require("vm");

const DEMO_MILLISECONDS = 1000;
const GETTERS = ["matrix", "state", "board", "grid", "cells", "live"];
const SIZED = /^[^(]*\(\s*\w+\s*,\s*(\w*rows|m|h|height)\s*,\s*\w+\s*\)/i;

const simplify = name => name.replace(/_/g, "").toLowerCase();
const keepLines = (old, text) => text + old.replace(/[^\n]/g, "");

function translateImport(all, what, from) {
  const named = /\{[^}]*\}/.exec(what)?.[0].replace(/\s+as\s+/g, ":").replace(/\s+/g, " ");
  const whole = what.replace(/\{[^}]*\}|\*\s*as/g, "").match(/[\w$]+/g) ?? [];
  const targets = named ? [...whole, named] : whole;
  return keepLines(all, targets.map(target => `var ${target} = require(${from});`).join(" "));
}

// Makes a script of a module, and moves no line.
function translate(source) {
  return source
    .replace(/^[ \t]*import\s+([\w$\s,*{}]+?)\s*from\s*("[^"]*"|'[^']*')/gm, translateImport)
    .replace(/^[ \t]*import\s*("[^"]*"|'[^']*')/gm, "")
    .replace(/^[ \t]*export\s*\{[^}]*\}/gm, all => keepLines(all, ""))
    .replace(/^[ \t]*export\s+default\s+(?=(?:function|class)\s+[\w$])/gm, "")
    .replace(/^[ \t]*export\s+default\b/gm, "module.exports =")
    .replace(/^[ \t]*export[ \t]+/gm, "")
    .replace(/\bimport\.meta\b/g, "({})");
}

function compile() {
  const source = translate(fs.readFileSync("solution.js", "utf8"));
  const make = text => ({ source, script: new vm.Script(text, { filename: "solution.js" }) });
  try {
    return make(source);
  } catch (error) {
    if (!/\bawait\b/.test(source)) throw error;
    return make(source.replace(/\bawait\b/g, "     "));
  }
}

// Timers and events never come, since the driver does not return to Node. Gives what ended the
// script early, if anything did: the functions above that place can still be called.
function run(script) {
  const { exit } = process, { log, clear } = console;
  let isLoading = true;

  // Stands for a package or a page that only the demo needs.
  const standIn = error => {
    const use = () => {
      if (!isLoading) throw error;
      return proxy;
    };
    const get = (_, key) => (key === Symbol.toPrimitive ? () => "" : use());
    const proxy = new Proxy(function () {}, { get, apply: use, construct: use });
    return proxy;
  };
  const requireOrStandIn = name => {
    try {
      return require(name);
    } catch (error) {
      return standIn(new Error(`Cannot find module '${name}'`));
    }
  };

  const exports = {};
  Object.assign(globalThis, { require: requireOrStandIn, module: { exports }, exports });
  for (const name of ["document", "window", "prompt", "alert", "requestAnimationFrame"])
    globalThis[name] = standIn(new ReferenceError(`${name} is not defined`));
  console.log = console.clear = () => {};
  process.exit = () => {
    throw new Error("It ended the program");
  };
  try {
    script.runInThisContext({ timeout: DEMO_MILLISECONDS, displayErrors: false });
  } catch (error) {
    return error;
  } finally {
    isLoading = false;
    process.exit = exit;
    Object.assign(console, { log, clear });
  }
}

function listDefinitions(source) {
  const declared =
    source.matchAll(/\b(?:function\*?|class|const|let|var)\s+([\w$]+)|^([\w$]+) *=/gm);
  const definitions = new Map(Object.entries(globalThis.module.exports ?? {}));
  for (const name of new Set(Array.from(declared, match => match[1] ?? match[2]))) {
    try {
      definitions.set(name, vm.runInThisContext(name));
    } catch {
      // It is local, or was never reached.
    }
  }
  return [...definitions].filter(([, value]) => !types.isProxy(value));
}

function readState(instance) {
  const keys = [Object.getPrototypeOf(instance), instance].flatMap(Object.getOwnPropertyNames);
  for (const getter of GETTERS)
    for (const key of keys)
      if ([getter, "get" + getter].includes(simplify(key)))
        return typeof instance[key] == "function" ? instance[key]() : instance[key];
}

const isClass = value =>
  typeof value == "function" && /^class\b/.test(Function.prototype.toString.call(value));

function findIn(owner, wanted, count) {
  const takes = value => typeof value == "function" && !isClass(value) && value.length <= count;
  const findKey = object => Object.getOwnPropertyNames(object ?? {})
    .find(key => simplify(key) == wanted && takes(object[key]));
  const method = findKey(owner?.prototype), own = findKey(owner);

  if (method && count == 1 && owner.prototype[method].length == 0) {
    const call = board => {
      const instance = new owner(board), returned = instance[method]();
      if (Array.isArray(returned) || returned instanceof Set) return returned;
      return readState(returned instanceof owner ? returned : instance);
    };
    return { call, mayReturn: true };
  }
  if (method) return { call: (...given) => new owner()[method](...given) };
  return own && { call: (...given) => owner[own](...given) };
}

// A function of so many arguments, and whether what it returns counts.
function find(source, names, count) {
  const definitions = listDefinitions(source), exported = globalThis.module.exports;
  const fits = value => typeof value == "function" && !isClass(value) && value.length <= count &&
                        Object.keys(value.prototype ?? {}).length == 0;
  for (const wanted of names) {
    for (const [name, value] of [...definitions, ["", exported]]) {
      const found =
        simplify(name) == wanted && fits(value) ? { call: value } : findIn(value, wanted, count);
      if (found) return { mayReturn: wanted != "gameoflife", ...found };
    }
  }
  return fits(exported) && exported.length == count ? { call: exported, mayReturn: true } : null;
}

// One that takes the board's size too. Only the names tell it from a helper for one cell.
function findSized(source, names) {
  for (const [name, value] of listDefinitions(source))
    if (names.includes(simplify(name)) && typeof value == "function" && SIZED.test(value))
      return {
        call: board => value(board, board.length, board[0].length),
        mayReturn: simplify(name) != "gameoflife",
      };
}

function mentions(source, names) {
  return source.match(/\w+/g)?.some(word => names.includes(simplify(word)));
}

module.exports = { compile, run, find, findSized, mentions };
