/** All that the page holds is in its address, so a link shares it and a reload loses nothing. */

const values = new URLSearchParams(location.hash.slice(1));

/** @param {string} key */
export const recall = (key, otherwise = "") => values.get(key) ?? otherwise;

/**
 * A value that equals `usual` is left out.
 * @param {string} key
 * @param {string} value
 */
export function keep(key, value, usual = "") {
  if (value === recall(key, usual)) return;
  if (value === usual) values.delete(key);
  else values.set(key, value);
  const hash = `#${values}`.replaceAll("%3A", ":").replaceAll("%28", "(").replaceAll("%29", ")");
  try {
    history.replaceState(null, "", hash);
  } catch {
    // Some browsers ration these calls. The next one that is allowed carries this change too.
  }
}

/** Call before a change that the Back button should undo. */
export const markHistory = () => history.pushState(null, "", location.href);

addEventListener("hashchange", () => location.reload());
