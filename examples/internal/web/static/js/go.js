// Calls the Go side of the page, which holds the games and all their rules.

/** @import { Reply, Request } from "./protocol.js" */
import { showProblems } from "./notices.js";

export async function startGo() {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(fetch("tilekit.wasm"), go.importObject);
  void go.run(instance);
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
export function ask(request) {
  /** @type {Reply} */
  const reply = JSON.parse(tilekit(JSON.stringify(request)));
  showProblems(reply.problems ?? [], (key) => ask({ op: "set-aside", key }));
  return reply;
}
