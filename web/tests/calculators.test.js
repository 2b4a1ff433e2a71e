import assert from "node:assert/strict";
import { test } from "node:test";
import { cells, open, pasti, press, settled, shows } from "./browser.js";

const percents = (chances) => chances.map((chance) => `${(100 * chance).toFixed(2)}%`);
const figures = (page, title) =>
  page.getByRole("region", { name: title }).locator(".figure").allTextContents();

test("Knockout's bars follow the order of the line", async (t) => {
  const page = await open(t, { view: "knockout" });
  await page.locator("textarea").fill("<b>Ann</b>\t1/3\nBo\t45%\nCy\t0.2");
  await settled(page);
  await press(page, "Move Cy forward");
  await settled(page);
  await page.reload();
  await settled(page);
  const odds = pasti(["knockout", "A=1/3", "0.2", "45%", "--best-place", "A"]);
  assert.deepEqual(await figures(page, "Chance to win"), percents(odds.players.map(({ win }) => win)));
  assert.deepEqual(await figures(page, "Where to stand"), percents(odds.best_place.win));
  await shows(page, `<b>Ann</b> does best from place ${odds.best_place.place}.`);
  await page.locator("textarea").fill("Ann, 0.5\nBo, 1.5");
  await shows(page, /1\.5/);
  assert.equal(await page.locator(".notice p").count(), 1);
});

/* These reach each piece of arithmetic that the page does without GMP. */
for (const [op, items, length, size, mod] of [
  ["sum", "1 2 3 4 5 6", "60", "", ""],
  ["xor", "1 2 3 3 9", "500", "", ""],
  ["add", "1 5 5 17", "1e18", "300", "1e9+8"],
  ["mul", "2 3 7", "2^70", "360", "2^64"],
  ["gcd", "12 18 30", "100", "", ""],
]) {
  test(`counts by ${op} are the command line's`, async (t) => {
    const page = await open(t, { view: "counting", op, items, length, elements: size, mod });
    await settled(page);
    const words = [
      "count",
      "--op",
      op,
      "--length",
      length,
      ...(size ? ["--size", size] : []),
      ...items.split(" "),
    ];
    const { counts } = pasti([...words, ...(mod ? ["--mod", mod] : [])]);
    const { probabilities } = pasti([...words, "--probability"]);
    const values = await cells(page, 1);
    assert.ok(values.length >= counts.filter((count) => count !== "0").length);
    assert.deepEqual(
      await cells(page, 2),
      values.map((value) => counts[value]),
    );
    assert.deepEqual(
      (await cells(page, 3)).map(Number),
      values.map((value) => Number(probabilities[value].toPrecision(6))),
    );
  });
}

test("a count too large for a page shows its command, with the user's text quoted", async (t) => {
  const page = await open(t, { view: "counting", op: "xor", length: "10**12", items: "1 2 # it's" });
  await settled(page);
  assert.equal(
    await page.locator("code").textContent(),
    "pasti count --op xor --length '10**12' --values '1 2 # it'\\''s'",
  );
});

test("Grundy values are the command line's", async (t) => {
  const page = await open(t, { view: "grundy", code: ".137" });
  await shows(page, "period 34 from heap 52");
  assert.deepEqual(
    (await cells(page, 2)).map(Number),
    pasti(["grundy", "octal", ".137", "--upto", "199"]).values,
  );
  const moves = "error b\nb c\nerror c\nd error";
  await page.getByLabel("Game").selectOption("graph");
  await page.locator("textarea").fill(moves);
  await settled(page);
  assert.deepEqual(
    (await cells(page, 2)).map(Number),
    Object.values(pasti(["grundy", "graph", "-"], moves).values),
  );
  await page.locator("textarea").fill("a b\nb a");
  await shows(page, /cycle/);
});
