// Calls a function in JavaScript. ../mod.rs describes what it reads and writes.
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const { inspect } = require("util");
const vm = require("vm");

const { OUTPUT_PATH, NOTES_PATH } = process.env;

// What JSON cannot show is shown as node would.
function asJson(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(value, asJson).join(",")}]`;
  }
  if (typeof value === "string") return JSON.stringify(value);
  return inspect(value, { breakLength: Infinity });
}

function note(kind, ...values) {
  fs.appendFileSync(NOTES_PATH, [kind, ...values.map(asJson)].join("\t") + "\n");
}

// Runs the user's text, and gives a function that looks up one of its top-level names.
function load(path) {
  const text = fs.readFileSync(path, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  const lookUp = "return (hanoiName) => eval(`typeof ${hanoiName} == 'undefined' ? 0 : ${hanoiName}`)";
  const names = ["require", "module", "exports", "__filename", "__dirname"];
  const body = vm.compileFunction(`${text}\n;${lookUp}`, names, { filename: path });
  const module = { exports: {} };
  return body(createRequire(path), module, module.exports, path, dirname(path));
}

function callEach(call, path) {
  const lines = fs.readFileSync(0, "utf8").trim().split("\n");
  const find = load(path);
  for (const line of lines) {
    fs.writeFileSync(OUTPUT_PATH, "");
    note("calling");
    let answer;
    try {
      answer = call(find, line.split(" ").map(Number));
    } catch (error) {
      if (error instanceof TypeError && !error.stack.includes(path)) note("uncallable");
      throw error;
    }
    note("returned");
    fs.writeFileSync(OUTPUT_PATH, asJson(answer) + "\n");
  }
}

function run(call) {
  callEach(call, process.argv[2]);
  // The user's code may have left a timer, or a reader of the input.
  process.exit();
}

module.exports = { note, run };
