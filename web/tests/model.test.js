import assert from "node:assert/strict";
import { test } from "node:test";
import { chancesText } from "../src/charts.js";
import { followLink, readLink, writeLink } from "../src/link.js";
import { Model, SLICES, USUAL } from "../src/model.js";
import { Tree } from "../src/tree.js";

const copyOf = (model) => new Model(JSON.parse(JSON.stringify(model)));
const shelved = (model) => model.shelf.map(({ values }) => values.game ?? values.roster);

function opened(hash, model = new Model()) {
  followLink(model, readLink(hash));
  return model;
}

test("a tree of variations reads back, with its place", () => {
  const text = "3x3 b1 (d1 f1 (a2)) (f1) d1 a2 (a4 a6)";
  const tree = new Tree(text);
  assert.equal(String(tree), text);
  assert.equal(tree.record(), "3x3 b1 d1 a2");
  assert.equal(String(new Tree("3x3 b1,d1; a2")), "3x3 b1 d1 a2");
  for (const step of tree.steps) {
    tree.current = step;
    tree.goTo(tree.place);
    assert.equal(tree.current, step);
  }
});

test("what is replaced can be brought back, and so can what that replaced", () => {
  const model = new Model();
  const lost = [];
  model.listeners.push((_slice, loss) => loss && lost.push(loss.shelved));
  model.replace("play", { game: "3x3 b1" }, "new");
  model.replace("play", { game: "3x3 b1 d1" }, "longer");
  assert.deepEqual(lost, []);
  model.replace("play", { game: "4x4 b1" }, "new");
  model.restore(lost[0]);
  assert.equal(model.get("play").game, "3x3 b1 d1");
  assert.ok(shelved(copyOf(model)).includes("4x4 b1"));
});

test("no sequence of replacements loses a game while the shelf has room", () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (let round = 0; round < 100; round++) {
    let model = new Model();
    const games = [];
    for (let step = 0; step < 30; step++) {
      const game = ["3x3", ...Array.from({ length: 1 + below(3) }, () => ["b1", "b11", "d1"][below(3)])].join(
        " ",
      );
      if (below(4) === 0 && model.shelf.length > 0) model.restore(model.shelf[below(model.shelf.length)]);
      else model.replace("play", { game: games[games.push(game) - 1] }, "");
      model = copyOf(model);
    }
    const kept = [model.get("play").game, ...shelved(model)];
    for (const game of games)
      assert.ok(
        kept.some((other) => `${other} `.startsWith(`${game} `)),
        game,
      );
  }
});

test("a link shelves any field of a calculator, and games never push that off the shelf", () => {
  const model = new Model();
  model.set("grundy", { heaps: "3, 5" });
  opened("#v=2&view=grundy&code=.137", model);
  for (let size = 1; size <= 99; size++) model.replace("play", { game: `1x${size} b1` }, "");
  assert.equal(copyOf(model).shelf.find(({ slice }) => slice === "grundy").values.heaps, "3, 5");
  assert.equal(model.shelf.length, 41);
});

test("the chances shown add up, and only a proof is 0% or 100%", () => {
  for (let win = 0; win <= 1000; win++)
    for (const tie of [0, 5, 125].filter((tie) => win + tie <= 1000)) {
      const loss = 1000 - win - tie;
      const text = chancesText({ win: win / 1000, tie: tie / 1000, loss: loss / 1000 });
      const sum = text
        .replace("<1", "0")
        .replace(">99", "100")
        .match(/\d+/g)
        .reduce((sum, part) => sum + Number(part), 0);
      assert.ok(sum === 100 || /<1.*<1/.test(text), text);
      assert.equal(/^0% to win/.test(text), win === 0, text);
      assert.equal(/^100% to win/.test(text), win === 1000, text);
    }
});

test("two tabs keep each other's work", () => {
  const [one, other] = [new Model(), new Model()];
  one.set("play", { game: "3x3 b1" });
  one.set("knockout", { roster: "Ann .4" });
  other.set("play", { game: "4x4 d1" });
  const later = new Model(other.mergedInto(one.toJSON(), "play", USUAL.play));
  assert.equal(later.get("knockout").roster, "Ann .4");
  assert.deepEqual([later.get("play").game, ...shelved(later)], ["4x4 d1", "3x3 b1"]);
});

test("version 2 of what is stored opens, and damage to it does no harm", () => {
  const stored = '{"version":2,"slices":{"play":{"game":"2x2 b1","level":5},"x":{}},"shelf":[{"slice":"y"}]}';
  const model = new Model(JSON.parse(stored));
  assert.deepEqual(model.get("play"), { ...USUAL.play, game: "2x2 b1" });
  assert.deepEqual(model.shelf, []);
});

test("every key is in the link of some view, and reads back", () => {
  const model = new Model();
  const texts = (slice) =>
    Object.keys(USUAL[slice]).map((key) => [key, key === "follows" ? "0" : `${key} & #(é)+\n`]);
  const slices = SLICES.filter((slice) => !["page", "progress"].includes(slice));
  for (const slice of slices) model.set(slice, Object.fromEntries(texts(slice)));
  const copy = new Model();
  for (const view of ["play", "review", "analyse", "learn", "knockout", "counting", "grundy"]) {
    model.set("page", { view });
    assert.equal(opened(writeLink(model), copy).get("page").view, view);
  }
  for (const slice of slices) assert.deepEqual(copy.get(slice), model.get(slice));
});

test("a link changes only what it shows, and adds to progress", () => {
  const model = new Model();
  model.set("knockout", { roster: "mine" });
  model.set("progress", { done: "chains" });
  opened("#v=2&view=learn&done=loops", opened("#v=2&view=knockout&roster=theirs", model));
  assert.deepEqual([model.get("knockout").roster, ...shelved(model)], ["theirs", "mine"]);
  assert.equal(model.get("progress").done, "chains loops");
});

test("a link's tally of puzzles replaces none", () => {
  const model = opened("#v=2&view=learn&solved=2&posed=3");
  opened("#v=2&view=learn&solved=10&posed=40", model);
  assert.deepEqual(model.get("progress"), { done: "", solved: "2", posed: "3" });
});

test("the first release's links open as they did", () => {
  const play = opened("#game=3x3+b1+d1+(f1)+a2&at=1&level=5&as=B&a=Ann&theme=dark&size=4x4");
  assert.deepEqual(play.get("play"), { game: "3x3 b1", undone: "d1 a2", owners: "", level: "5", as: "B" });
  assert.deepEqual([play.get("study").game, play.get("study").a], ["3x3 b1 d1 (f1) a2", "Ann"]);
  assert.deepEqual([play.get("page").theme, play.get("setup").size], ["dark", "4x4"]);
  const analysis = opened("#view=analyse&game=3x3+b1&at=0&values=0&swaps=1+0&items=1+2");
  assert.deepEqual([analysis.get("play").game, analysis.get("study").game], ["5x5", "3x3 b1"]);
  assert.deepEqual([analysis.get("knockout").order, analysis.get("counting").items], ["3,1,2", "1 2"]);
  assert.equal(opened("#view=learn&lesson=10").get("learn").lesson, "3x3:000001111010010000001000");
  assert.equal(opened("#view=learn&lesson=puzzle").get("learn").seed, "1");
});
