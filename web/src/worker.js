/** The thread that searches. Its first message is the compiled library, and the rest are calls. */
import { loadLibrary, Refusal } from "./library.js";

/** @type {Promise<import("./types.js").Call> | undefined} */
let library;

onmessage = async ({ data }) => {
  if (!library) {
    library = loadLibrary(data);
    return;
  }
  try {
    postMessage({ result: (await library)(data.service, ...data.texts) });
  } catch (error) {
    const refused = error instanceof Refusal;
    postMessage({
      error: refused ? error.message : `the library failed: ${error}`,
      limit: !refused || error.limit,
    });
  }
};
