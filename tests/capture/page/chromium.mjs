// Headless Chromium, over the DevTools protocol's pipe, which needs no driver program and no npm package.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FLAGS = [
  "--headless", "--remote-debugging-pipe", "--disable-gpu", "--no-first-run", "--mute-audio",
  "--use-fake-device-for-media-stream",
  // It reaches nothing but loopback.
  "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
  "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];

export class Chromium {
  /** What is to be told of each event. */
  listeners = new Set();
  folder = mkdtempSync(join(tmpdir(), "recess-chromium-"));
  #process = spawn(process.env.CHROMIUM ?? "chromium", [...FLAGS, `--user-data-dir=${this.folder}`], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  #ended = once(this.#process, "exit");
  #waiting = new Map();
  #calls = 0;

  constructor() {
    const error = { message: "Chromium ended. Its sandbox needs user namespaces: are they refused here?" };
    // A broken pipe says less than the ending that follows it.
    for (const pipe of this.#process.stdio.slice(3)) pipe.on("error", () => {});
    this.#ended.then(() => this.#waiting.forEach((answer) => answer({ error })));
    let unfinished = "";
    this.#process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unfinished + text).split("\0");
      unfinished = messages.pop();
      for (const message of messages.map((json) => JSON.parse(json))) {
        if (message.id) this.#waiting.get(message.id)(message);
        else this.listeners.forEach((listener) => listener(message));
      }
    });
  }

  async call(method, params = {}, sessionId = undefined) {
    const id = ++this.#calls;
    this.#process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async close() {
    this.call("Browser.close").catch(() => {});
    await this.#ended;
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
