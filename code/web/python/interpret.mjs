// Runs a script in a Python of its own, which starts as the build left it.

import { execute } from "../program/execute.mjs";
import { explain } from "../program/explain.mjs";
import { freshPython } from "./instances.mjs";
import { lacking, obstacles } from "./obstacles.mjs";
import { runScript, system } from "./system.mjs";

/** @import { Limits, Run } from "../program/run.mjs" */

/**
 * @param {WebAssembly.Module} module
 * @param {string} script
 * @param {Uint8Array} input
 * @param {Limits} limits
 * @param {() => (bytes: Uint8Array) => boolean} [listener] Watch's, made anew for each attempt.
 * @returns {Run}
 */
function once(module, script, input, limits, listener) {
  const ending = execute(module, input, limits, undefined, (machine) => ({
    instantiate: () => freshPython(module, system(machine, module, input.length, listener?.())),
    start: (wasm) => runScript(wasm, script) || machine.stop("lacks"),
  }));
  const run = explain(ending, {}, input, limits);
  if (run.excess || ending.reason === "device") return run;
  if (!ending.reason) {
    const isInDoubt = !listener && run.exitCode === 0 && 2 * run.memoryBytes > limits.memoryBytes;
    return isInDoubt ? { ...run, obstacle: obstacles.memory } : run;
  }
  // Python ends a faulty program with an exception. Any other ending is the browser's doing.
  return { ...run, obstacle: ending.reason.startsWith("lacks") ? lacking(ending.reason) : obstacles.recursion };
}

/** @type {typeof once} */
export function interpret(module, script, input, limits, listener) {
  const run = once(module, script, input, limits, listener);
  const ranOut = run.obstacle === obstacles.recursion || run.excess === "stack";
  if (!ranOut || !script.includes("cache")) return run;
  // A cache in Python takes none of the browser's stack. It is slower than a judge's, so it proves no program slow.
  const again = once(module, `__import__("_runner").cache_in_python(); ${script}`, input, limits, listener);
  return again.excess === "cpu" ? { ...again, obstacle: obstacles.recursion } : again;
}
