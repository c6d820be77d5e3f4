// Calls a function in JavaScript. ../mod.rs describes what it reads and writes.
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const { dirname, resolve } = require("path");
const { inspect } = require("util");
const vm = require("vm");

// The function may change the current folder.
const OUTPUT_PATH = resolve(process.env.OUTPUT_PATH);
const NOTES_PATH = resolve(process.env.NOTES_PATH);

// What JSON cannot show is shown as node would.
function asJson(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(value, asJson).join(",")}]`;
  }
  if (typeof value === "string") return JSON.stringify(value);
  return inspect(value, { breakLength: Infinity, customInspect: false });
}

function write(path, text) {
  try {
    fs.appendFileSync(path, text);
  } catch (cause) {
    fs.writeSync(2, `\n__judge cannot write: ${cause.message}\n`);
    process.exit(1);
  }
}

function note(kind, ...values) {
  write(NOTES_PATH, [kind, ...values.map(asJson)].join("\t") + "\n");
}

// Drops what the site ignores. Node would spend more on printing it than on the function.
function silence(readsOutput) {
  for (const name of ["warn", "error"]) console[name] = () => {};
  if (readsOutput) return;
  for (const name of ["log", "info", "debug"]) console[name] = () => {};
  process.stdout.write = () => true;
}

// Runs the user's text, and gives the value of one of its top-level names.
function load(path, name) {
  const text = fs.readFileSync(path, "utf8").replace(/^#!.*/, "");
  const lookUp = `return typeof ${name} == "undefined" ? undefined : ${name}`;
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  const body = vm.compileFunction(`${text}\n;${lookUp}`, names, { filename: path });
  const module = { exports: {} };
  try {
    return body(createRequire(path), module, module.exports, path, dirname(path));
  } catch (error) {
    const isUsersFrame = (line) => line.startsWith("    at ") && line.includes(path);
    const frames = String(error && error.stack).split("\n").filter(isUsersFrame);
    if (frames.length === 1) note("outside-functions");
    throw error;
  }
}

// Calls a function with three lists, and notes the first time that a disk lands on a smaller one.
function callWithLists(call, disks) {
  const lists = [disks, [], []];
  let moves = 0;
  let hasBadMove = false;

  function watch(list, name) {
    function add(...values) {
      const before = list.length;
      const result = Array.prototype[name].apply(list, values);
      if (list.length > before) moves++;
      if (!hasBadMove && list.some((disk, at) => at > 0 && list[at - 1] < disk)) {
        hasBadMove = true;
        note("bad-move", moves, ...lists);
      }
      return result;
    }
    Object.defineProperty(list, name, { value: add });
  }

  for (const list of lists) {
    for (const name of ["push", "unshift", "splice"]) watch(list, name);
  }
  if (Array.isArray(call(...lists))) note("returns-list");
  note("lists", ...lists);
  return lists[2];
}

function main(path, qualifiedName, ...options) {
  const lines = fs.readFileSync(0, "utf8").trim().split("\n");
  const [outerName, method] = qualifiedName.split(".");
  silence(options.includes("reads-output"));
  const Outer = load(path, outerName);

  function call(...values) {
    const object = method && typeof Outer === "function" ? new Outer() : undefined;
    const found = method ? object && object[method] : Outer;
    if (typeof found !== "function") throw new TypeError(`there is no function ${qualifiedName}`);
    return found.apply(object, values);
  }

  let answer;
  for (const line of lines) {
    const numbers = line.split(" ").map(Number);
    note("calling");
    try {
      answer = options.includes("lists") ? callWithLists(call, numbers) : call(...numbers);
    } catch (error) {
      if (error instanceof TypeError && !error.stack.includes(path)) note("uncallable");
      throw error;
    }
    note("returned");
  }
  write(OUTPUT_PATH, asJson(answer) + "\n");
  // The user's code may have left a timer, or a reader of the input.
  process.exit();
}

main(...process.argv.slice(2));
