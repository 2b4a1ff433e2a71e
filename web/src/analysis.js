/** All that the library can say of one position, gathered a slice at a time. */
import { Refusal } from "./library.js";

const ESTIMATING_ROUNDS = 16;

export class Analysis {
  /** By line. @type {Map<number, import("./types.js").Value>} */
  values = new Map();
  /** Of the position. @type {import("./types.js").Value | null} */
  value = null;
  /** @type {Record<import("./types.js").Side, number> | null} */
  final = null;
  /** @type {import("./types.js").Explanation | null} */
  explanation = null;
  /** Null where it is out of reach. @type {import("./types.js").Nimstring | null | undefined} */
  nimstring;

  /** @param {string} record */
  constructor(record) {
    this.record = record;
  }

  get complete() {
    return Boolean(this.final) && [...this.values.values()].every(({ exact }) => exact);
  }

  /** @param {import("./types.js").Ask} ask */
  async #estimate(ask) {
    /** @type {import("./types.js").Choice} */
    const choice = await ask("choose", this.record);
    if (!this.value?.exact) this.value = choice;
    for (const move of choice.moves ?? [])
      if (!this.values.get(move.line)?.exact) this.values.set(move.line, move);
  }

  /** @param {import("./types.js").Ask} ask */
  async #solve(ask) {
    /** @type {import("./types.js").Solution} */
    const { margin, final, moves } = await ask("solve", this.record, "all");
    this.final ??= final;
    if (margin !== null) this.value = { exact: true, estimate: margin };
    for (const move of moves)
      if (move.margin !== null) this.values.set(move.line, { exact: true, estimate: move.margin });
  }

  /** @param {import("./types.js").Ask} ask */
  async #findNimbers(ask) {
    try {
      /** @type {import("./types.js").Nimstring} */
      const found = await ask("nimstring", this.record);
      this.nimstring = found;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.nimstring = null;
    }
  }

  /**
   * Works until every value is exact or the time is up, calling `onNews` after each slice.
   * @param {import("./types.js").Ask} ask
   * @param {number} seconds
   * @param {() => void} onNews
   */
  async deepen(ask, seconds, onNews) {
    const deadline = performance.now() + 1000 * seconds;
    for (let round = 0; round === 0 || (!this.complete && performance.now() < deadline); round++) {
      if (round < ESTIMATING_ROUNDS) await this.#estimate(ask).then(onNews);
      const known = this.final;
      await this.#solve(ask);
      const unchecked = this.explanation?.advice.optimal === null && (this.complete || known !== this.final);
      if (!this.explanation || unchecked) this.explanation = await ask("explain", this.record);
      if (this.nimstring === undefined) await this.#findNimbers(ask);
      onNews();
    }
  }
}
