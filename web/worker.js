// Starts the engine in a Web Worker and relays its messages; app/protocol says what they are.
"use strict";
importScripts("wasm_exec.js");

// The Go runtime prints why it died through console.log, and fires no error event.
let lastWords = "";
console.log = line => {
  if (lastWords.length < 2000) lastWords += `${line}\n`;
};
const die = cause => postMessage({crashed: lastWords || String(cause ?? "")});
onerror = (message, source, line, column, error) => {
  die(error ?? message);
  return true;
};
onunhandledrejection = event => {
  event.preventDefault();
  die(event.reason);
};

self.engine = {
  // Requests wait here until Go takes over onmessage.
  early: [],
  // attempt calls a method that may throw, and returns {value} or {error}.
  attempt(object, method, ...args) {
    try {
      return {value: object[method](...args)};
    } catch (error) {
      return {error};
    }
  },
};

onmessage = async ({data}) => {
  if (!data.module) return engine.early.push(data);
  const go = new Go();
  // With one thread, collecting garbage bit by bit gains nothing, and slows every write of a pointer meanwhile.
  go.env = {GODEBUG: "gcstoptheworld=1"};
  const instance = await WebAssembly.instantiate(data.module, go.importObject);
  Object.assign(engine, {module: data.module, memory: instance.exports.mem});
  await go.run(instance);
  die();
};
