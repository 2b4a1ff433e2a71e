/** The C library, compiled to WebAssembly. native/request.c is the other end. */

/** The library would not do it: the input is bad or, if `limit`, the job is too large. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {boolean} limit
   */
  constructor(message, limit) {
    super(message);
    this.limit = limit;
  }
}

const NOT_SUPPORTED = 52;

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<import("./types.js").Call>}
 */
export async function loadLibrary(module) {
  /** The clock and an empty environment are all that it asks of a system. @type {Record<string, Function>} */
  const system = {
    clock_time_get(
      /** @type {number} */ _clock,
      /** @type {bigint} */ _precision,
      /** @type {number} */ result,
    ) {
      new DataView(memory.buffer).setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    environ_get: () => 0,
    environ_sizes_get(/** @type {number} */ count, /** @type {number} */ bytes) {
      for (const result of [count, bytes]) new DataView(memory.buffer).setUint32(result, 0);
      return 0;
    },
  };
  for (const { name } of WebAssembly.Module.imports(module)) system[name] ??= () => NOT_SUPPORTED;
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
  const { memory, reserve, answer, _initialize } = /** @type {any} */ (instance.exports);
  _initialize();

  return (...texts) => {
    texts.forEach((text, index) => {
      const bytes = text instanceof Uint8Array ? text : new TextEncoder().encode(String(text));
      const place = reserve(index, bytes.length) >>> 0;
      if (!place) throw new Refusal("the input is too large for a page", true);
      new Uint8Array(memory.buffer).set(bytes, place);
    });
    const start = answer() >>> 0;
    const rest = new Uint8Array(memory.buffer, start);
    const result = JSON.parse(new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))));
    if (typeof result.error === "string") throw new Refusal(result.error, result.limit);
    return result;
  };
}
