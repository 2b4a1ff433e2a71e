/** All that the page remembers, as slices of named texts. It knows neither the browser nor the rules.
 *
 * Whatever would destroy a slice goes through `replace`, which puts the old one on the shelf. Undo is
 * taking it back from there. */

/** Of links and of what is stored. The links that have no number are version 1. */
export const VERSION = 2;

/** For each slice, so that many games never push a roster off the shelf. */
const SHELF_SIZE = 40;

export const USUAL = {
  page: { view: "play", theme: "" },
  /** The game being played. `undone` are the moves that Redo would bring back. */
  play: { game: "5x5", undone: "", owners: "", level: "3", as: "A" },
  /** The next game. */
  setup: { size: "5x5", start: "empty", opponent: "3", side: "A" },
  /** The game being studied, which `follows` the one being played until it is changed. */
  study: { game: "5x5", at: "", owners: "", a: "", b: "", follows: "1" },
  display: { values: "1", chains: "1", nimbers: "1" },
  editor: { draft: "", "draft-owners": "" },
  /** `lesson` is a lesson's id, "puzzle" or a position. `helped` is set once the first try is gone. */
  learn: { lesson: "", tried: "", helped: "", seed: "", "puzzle-size": "3x3", difficulty: "easy" },
  progress: { done: "", solved: "0", posed: "0" },
  knockout: {
    roster:
      "name, chance, follow-up\nAnn, 40%, 90%\nBo, 30%, 95%\nCy, 55%, 80%\nDee, 35%, 85%\nEli, 45%, 90%",
    order: "",
    mover: "0",
    percent: "0",
    separator: "",
    header: "",
    "name-column": "",
    "chance-column": "",
    "follow-up-column": "",
  },
  counting: {
    op: "sum",
    dice: "3d6+2",
    items: "1 2 3 4 5 6",
    length: "3",
    elements: "",
    mod: "",
    target: "",
    separator: "",
    header: "",
    column: "",
    commas: "",
  },
  grundy: {
    kind: "octal",
    code: ".77",
    heaps: "",
    graph: "start left\nstart right\nleft right\nleft end\nright end",
    tokens: "",
    loopy: "0",
    separator: "",
    header: "",
    column: "",
    nodes: "",
  },
};

/**
 * @typedef {keyof typeof USUAL} SliceName
 * @typedef {Record<string, string>} Values
 * @typedef {{slice: SliceName, values: Values, time: number}} Shelved
 * @typedef {{version: number, slices: Partial<Record<SliceName, Values>>, shelf: Shelved[]}} Snapshot
 */

export const SLICES = /** @type {SliceName[]} */ (Object.keys(USUAL));

/** The keys that hold a person's work. A slice in which they are all as usual is not worth keeping.
 * @type {Partial<Record<SliceName, string[]>>} */
const WORK = {
  play: ["game", "undone"],
  study: ["game", "owners"],
  editor: ["draft"],
  knockout: Object.keys(USUAL.knockout),
  counting: Object.keys(USUAL.counting),
  grundy: Object.keys(USUAL.grundy),
};

/** @type {(slice: SliceName) => Values} */
export const usual = (slice) => USUAL[slice];

/** @type {(slice: SliceName, one: Values, other: Values) => boolean} */
const sameWork = (slice, one, other) => (WORK[slice] ?? []).every((key) => one[key] === other[key]);

/**
 * Whether nothing is lost by going from `older` to `newer`, as when a game has only gone on.
 * @type {(slice: SliceName, newer: Values, older: Values) => boolean}
 */
function includes(slice, newer, older) {
  const moves = (/** @type {Values} */ { game, undone }) => `${game} ${undone}`.trim();
  return slice === "play" ? `${moves(newer)} `.startsWith(`${moves(older)} `) : sameWork(slice, newer, older);
}

/** Only the slice's own keys, and only texts. @type {(slice: SliceName, values: any) => Values} */
const tidy = (slice, values) =>
  Object.fromEntries(
    Object.entries(usual(slice)).map(([key, text]) => [
      key,
      typeof values?.[key] === "string" ? values[key] : text,
    ]),
  );

export class Model {
  /** @type {Map<SliceName, Values>} */
  #slices = new Map();
  /** The latest first. @type {Shelved[]} */
  shelf = [];
  /** After every change. `lost` is what a destructive one put on the shelf.
   * @type {((slice: SliceName, lost?: {what: string, shelved: Shelved}) => void)[]} */
  listeners = [];

  /** @param {Snapshot | null} snapshot */
  constructor(snapshot = null) {
    for (const slice of SLICES) this.#slices.set(slice, tidy(slice, snapshot?.slices?.[slice]));
    this.mergeShelf(snapshot?.shelf);
  }

  /** @returns {Snapshot} */
  toJSON() {
    return { version: VERSION, slices: Object.fromEntries(this.#slices), shelf: this.shelf };
  }

  /** @param {SliceName} slice */
  get(slice) {
    return /** @type {Readonly<Values>} */ (this.#slices.get(slice));
  }

  /**
   * For a change that loses nothing.
   * @param {SliceName} slice
   * @param {Values} changes
   * @param {{what: string, shelved: Shelved}} [lost]
   */
  set(slice, changes, lost) {
    const before = this.get(slice);
    if (Object.entries(changes).every(([key, text]) => before[key] === text)) return;
    this.#slices.set(slice, { ...before, ...changes });
    for (const listener of this.listeners) listener(slice, lost);
  }

  /**
   * Keys that are left out become as usual.
   * @param {SliceName} slice
   * @param {Values} values
   * @param {string} what a sentence that says what happened, or "" to keep it quiet
   */
  replace(slice, values, what) {
    const [before, after] = [this.get(slice), tidy(slice, values)];
    const shelved = includes(slice, after, before) ? undefined : this.shelve(slice, before);
    this.set(slice, after, shelved && what ? { what, shelved } : undefined);
  }

  /** @param {Shelved} shelved */
  restore({ slice, values }) {
    this.replace(slice, slice === "study" ? { ...values, follows: "0" } : values, "It is back.");
  }

  /**
   * @param {SliceName} slice
   * @param {Values} values
   * @returns {Shelved | undefined} unless there is nothing worth keeping
   */
  shelve(slice, values, time = Date.now()) {
    if (sameWork(slice, values, usual(slice))) return undefined;
    const others = this.shelf.filter((old) => old.slice !== slice || !includes(slice, values, old.values));
    const shelved = { slice, values, time };
    let room = SHELF_SIZE;
    this.shelf = [shelved, ...others]
      .sort((one, other) => other.time - one.time)
      .filter((old) => old.slice !== slice || room-- > 0);
    return shelved;
  }

  /** @param {Shelved[] | undefined} shelf another tab's, or a stored one */
  mergeShelf(shelf) {
    for (const { slice, values, time } of Array.isArray(shelf) ? [...shelf].reverse() : [])
      if (SLICES.includes(slice)) this.shelve(slice, tidy(slice, values), Number(time));
  }

  /**
   * Progress is only ever gained. A tally from a link may be someone else's, so it replaces none.
   * @param {Values} other
   * @param {"own" | "link"} source
   */
  mergeProgress(other, source = "own") {
    const [mine, theirs] = [this.get("progress"), tidy("progress", other)];
    const done = new Set(`${mine.done} ${theirs.done}`.split(" ").filter(Boolean));
    const later = source === "own" ? Number(theirs.posed) > Number(mine.posed) : mine.posed === "0";
    const tally = later ? theirs : mine;
    this.set("progress", { ...tally, done: [...done].join(" ") });
  }

  /**
   * What to store after a change to one slice, where another tab may have stored something since.
   * @param {Snapshot | null} stored
   * @param {SliceName} slice
   * @param {Values} before the slice as this tab last read or stored it
   * @returns {Snapshot}
   */
  mergedInto(stored, slice, before) {
    if (!stored) return this.toJSON();
    const theirs = tidy(slice, stored.slices?.[slice]);
    this.mergeShelf(stored.shelf);
    if (!sameWork(slice, theirs, before)) this.shelve(slice, theirs);
    if (slice === "progress") this.mergeProgress(theirs);
    return { version: VERSION, slices: { ...stored.slices, [slice]: this.get(slice) }, shelf: this.shelf };
  }
}
