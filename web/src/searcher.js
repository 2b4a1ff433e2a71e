/** Runs one task at a time on the worker. A new task ends the one before it. */
import { Refusal } from "./library.js";

/** A slice of search ends by itself within this, and leaves the worker's tables warm. */
const SLICE_MS = 80;
const LONGEST_CALL_MS = 6000;

const SUPERSEDED = Symbol("superseded");

export class Searcher {
  #module;
  #address;
  #worker;
  #task = 0;
  /** The call in flight. @type {Promise<unknown> | null} */
  #call = null;
  /** @type {(reply: {result?: unknown, error?: string, limit?: boolean}) => void} */
  #deliver = () => {};

  /**
   * @param {WebAssembly.Module} module
   * @param {string} script
   */
  constructor(module, script) {
    this.#module = module;
    this.#address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#worker = this.#start();
  }

  #start() {
    const worker = new Worker(this.#address);
    worker.onmessage = ({ data }) => worker === this.#worker && this.#deliver(data);
    worker.postMessage(this.#module);
    return worker;
  }

  #restart() {
    this.#worker.terminate();
    this.#worker = this.#start();
    this.#deliver({ error: "this takes too long for a page", limit: true });
  }

  /** @param {number} milliseconds after which the worker is given up */
  async #finishCall(milliseconds) {
    const timer = setTimeout(() => this.#call && this.#restart(), milliseconds);
    const reply = await this.#call;
    clearTimeout(timer);
    return /** @type {{result?: unknown, error?: string, limit?: boolean}} */ (reply);
  }

  /**
   * @param {number} task
   * @param {string} service
   * @param {import("./types.js").Argument[]} texts
   */
  async #ask(task, service, texts) {
    if (this.#call) await this.#finishCall(SLICE_MS);
    if (task !== this.#task) throw SUPERSEDED;
    this.#call = new Promise((resolve) => {
      this.#deliver = (reply) => {
        this.#call = null;
        resolve(reply);
      };
    });
    this.#worker.postMessage({ service, texts });
    const reply = await this.#finishCall(LONGEST_CALL_MS);
    if (task !== this.#task) throw SUPERSEDED;
    if (reply.error) throw new Refusal(reply.error, Boolean(reply.limit));
    return reply.result;
  }

  /**
   * Once another task has begun, this one ends at its next `ask` or `pause`.
   * @param {(ask: import("./types.js").Ask, pause: (milliseconds: number) => Promise<void>) => Promise<void>} work
   */
  async run(work) {
    const task = ++this.#task;
    document.body.dataset.searching = "true";
    try {
      await work(
        (service, ...texts) => this.#ask(task, service, texts),
        async (milliseconds) => {
          await new Promise((resolve) => setTimeout(resolve, milliseconds));
          if (task !== this.#task) throw SUPERSEDED;
        },
      );
    } catch (error) {
      if (error !== SUPERSEDED) throw error;
    } finally {
      if (task === this.#task) document.body.dataset.searching = "false";
    }
  }

  stop() {
    return this.run(async () => {
      if (this.#call) await this.#finishCall(SLICE_MS);
    });
  }
}
