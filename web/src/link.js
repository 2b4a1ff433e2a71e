/** The model in an address: the view, and the slices that it shows, less what is as usual. */
import { SLICES, usual, VERSION } from "./model.js";
import { Tree } from "./tree.js";

/** @typedef {import("./model.js").SliceName} SliceName */
/** @typedef {{view: string, theme: string, slices: Map<SliceName, import("./model.js").Values>}} Link */

/** @type {Map<string, SliceName[]>} */
const SHOWN = new Map([
  ["play", ["play", "setup"]],
  ["analyse", ["study", "display", "editor"]],
  ["review", ["study"]],
  ["learn", ["learn", "progress"]],
  ["knockout", ["knockout"]],
  ["counting", ["counting"]],
  ["grundy", ["grundy"]],
]);

/** @param {import("./model.js").Model} model */
export function writeLink(model) {
  const { view } = model.get("page");
  const values = new URLSearchParams({ v: `${VERSION}`, view });
  for (const slice of SHOWN.get(view) ?? [])
    for (const [key, text] of Object.entries(model.get(slice)))
      if (text !== usual(slice)[key] && key !== "follows") values.set(key, text);
  return `#${values}`.replaceAll("%3A", ":").replaceAll("%28", "(").replaceAll("%29", ")");
}

/** Version 1 numbered these lessons from 1. */
const NUMBERED_LESSONS = [
  "3x3:011011111111111110000000",
  "3x3:011011111111111110001100:1-0:A",
  "3x3:111001111111101110110000",
  "3x4:1101001011101101101011011100010",
  "3x4:1110000000110110100111110111001",
  "3x4:1111011001111110100011000110001",
  "3x5:11110001000111011100100011110011100011",
  "3x4:0000000000000000111111111111111",
  "3x4:1000100000000000111111111111111:1-0:A",
  "3x3:000001111010010000001000",
];

/** @param {string} swaps the places from 0, in turn, whose player changes with the next */
function orderAfter(swaps) {
  const places = (swaps.match(/\b\d{1,3}\b/g) ?? []).map(Number);
  const order = Array.from({ length: Math.max(-2, ...places) + 2 }, (_, place) => place + 1);
  for (const place of places) order.splice(place, 2, order[place + 1], order[place]);
  return order.join(",");
}

/**
 * Version 1 held every view at once, and one game that Play, Analyse and Review shared.
 * @param {Link} link
 */
function upgrade({ view, slices }, /** @type {URLSearchParams} */ values) {
  /** @type {(slice: SliceName, changes: Record<string, string>) => void} */
  const amend = (slice, changes) => void slices.set(slice, { ...slices.get(slice), ...changes });
  const { game, level, as } = { ...usual("play"), ...slices.get("play") };
  const tree = new Tree(game);
  tree.goTo(values.get("at") ?? "");
  const later = tree.path(tree.last).slice(tree.path().length);
  if (slices.has("play")) amend("setup", { opponent: level, side: as });
  if (view !== "play") slices.delete("play");
  else if (slices.has("play"))
    amend("play", { game: tree.record(), undone: later.map(({ name }) => name).join(" ") });
  if (view === "play" && !game.includes("(") && !values.has("a") && !values.has("b")) slices.delete("study");

  const lesson = values.get("lesson") ?? (values.has("tried") || view === "learn" ? "1" : "");
  if (lesson === "puzzle") amend("learn", { seed: values.get("seed") ?? "1" });
  else if (lesson) amend("learn", { lesson: NUMBERED_LESSONS[Number(lesson) - 1] ?? "" });
  if (values.has("swaps")) amend("knockout", { order: orderAfter(values.get("swaps") ?? "") });
}

/**
 * A slice is there only if the link says something of it.
 * @param {string} hash what follows the "#"
 * @returns {Link}
 */
export function readLink(hash) {
  const values = new URLSearchParams(hash.replace(/^#/, ""));
  const view = SHOWN.has(values.get("view") ?? "") ? /** @type {string} */ (values.get("view")) : "play";
  /** @type {Link} */
  const link = { view, theme: values.get("theme") ?? "", slices: new Map() };
  for (const slice of values.has("v") ? (SHOWN.get(view) ?? []) : SLICES) {
    const given = [...values].filter(([key]) => key in usual(slice));
    if (given.length > 0 && slice !== "page") link.slices.set(slice, Object.fromEntries(given));
  }
  if (!values.has("v")) upgrade(link, values);
  return link;
}

/**
 * @param {import("./model.js").Model} model
 * @param {Link} link
 */
export function followLink(model, { view, theme, slices }) {
  for (const [slice, values] of slices) {
    if (slice === "progress") model.mergeProgress(values, "link");
    else model.replace(slice, { ...values, follows: "0" }, "The link took the place of what you had here.");
  }
  if (slices.has("study") && !slices.has("editor")) model.replace("editor", {}, "");
  model.set("page", theme ? { view, theme } : { view });
}
