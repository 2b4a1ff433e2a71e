/** The value of every line, with the tutor's reasons. */
import { Analysis } from "../analysis.js";
import { Board } from "../board.js";
import { button, card, fill, html, paragraphs, row } from "../dom.js";
import { Editor } from "../editor.js";
import { checkField } from "../fields.js";
import { moveList, stepper } from "../moves.js";
import { otherSide, scores, signed } from "../scoreboard.js";
import { sharingCard } from "../sharing.js";

const FIRST_SECONDS = 15;
const DEEPER_SECONDS = 300;

/** @param {import("../types.js").Nimber} value */
const nimberText = ({ loony, nimber }) => (loony ? "loony" : nimber === null ? "?" : `∗${nimber}`);

/** @param {Analysis} analysis */
function valueMarks({ values }) {
  const top = Math.max(...[...values.values()].map(({ estimate }) => estimate));
  return new Map(
    [...values].map(([line, { exact, estimate }]) => {
      const text = signed(estimate, exact ? 0 : 1);
      const kind = `${exact ? "exact" : "estimate"} ${estimate === top ? "best" : ""}`;
      return [line, { text, kind, spoken: `${exact ? "worth" : "estimated at"} ${text}` }];
    }),
  );
}

/**
 * @param {import("../types.js").Shown} shown
 * @param {Analysis} analysis
 */
function verdict({ outcome, to_move: mover, score }, { final, value }) {
  if (outcome) return `The game is ${outcome}.`;
  if (final && final.A === final.B) return `Best play ties, ${final.A}–${final.B}.`;
  if (final)
    return `${final.A > final.B ? "A" : "B"} wins ${Math.max(final.A, final.B)}–${Math.min(final.A, final.B)} with best play.`;
  if (!value) return "Thinking…";
  const lead = score[mover] - score[otherSide(mover)] + value.estimate;
  return `Estimate: ${lead >= 0 ? mover : otherSide(mover)} by ${Math.abs(lead).toFixed(1)}.`;
}

/**
 * @param {import("../types.js").Side} mover
 * @param {Analysis} analysis
 */
function nimstringText(mover, { nimstring }) {
  if (nimstring === undefined) return "";
  if (!nimstring?.exact) return "Too much play is left to find every nimber here.";
  const sum = `${nimstring.regions.map(nimberText).join(" + ") || "∗0"}${nimstring.regions.length > 1 ? ` = ${nimberText(nimstring)}` : ""}`;
  const moves = nimstring.winning_moves.map(({ name }) => name).join(" ");
  return `${sum}, so ${mover} ${nimstring.nimstring_result === "win" ? `wins Nimstring with ${moves}` : "loses Nimstring"}.\n${nimstring.note}`;
}

/**
 * Leaves the element alone if nothing has changed, so that it is not read out again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function write(element, text) {
  if (element.dataset.text !== text) fill(element, paragraphs((element.dataset.text = text)));
}

/** @param {import("../types.js").App} app */
export function analyseView(app) {
  const { rules, searcher, table } = app;
  let analysis = new Analysis("");
  let shown = table.shown();
  /** @type {Editor | null} */
  let editor = null;

  const [values, chains, nimbers] = ["Values", "Chains", "Nimbers"].map((label) =>
    checkField(label, label.toLowerCase(), true, draw),
  );
  const [scoreboard, moves, panel] = ["scores", "moves", "panel"].map((name) => html("div", { class: name }));
  const status = html("div", { class: "verdict", role: "status" });
  const [legend, tutor, nimstring] = [
    html("div", { class: "soft" }),
    html("div", { class: "prose" }),
    html("div"),
  ];
  const deeper = button("Search deeper", () => search(DEEPER_SECONDS));
  const board = new Board(({ line, name }) => {
    if (editor) return editor.toggle(line);
    table.tree.play(name);
    update();
  });
  const remove = button("Delete", () => {
    table.tree.takeBack();
    update();
  });
  const cards = [
    card(
      "Position",
      table.notice.element,
      status,
      legend,
      row(values.element, chains.element, nimbers.element, deeper),
    ),
    card("Moves", moves, row(stepper(table, update), remove, button("Edit", edit))),
    card("Tutor", tutor),
    card("Nimstring", nimstring),
    sharingCard(app),
  ];

  function draw() {
    fill(scoreboard, scores(editor?.shown ?? shown));
    if (editor) return board.draw(editor.shown, { editing: true });
    const regions = nimbers.box.checked ? (analysis.nimstring?.regions ?? []) : [];
    board.draw(shown, {
      marks: values.box.checked ? valueMarks(analysis) : undefined,
      chains: chains.box.checked ? analysis.explanation?.chains : undefined,
      labels: new Map(
        regions
          .filter(({ loony, nimber }) => loony || nimber !== null)
          .map((region) => [region.boxes[0], nimberText(region)]),
      ),
    });
    write(status, verdict(shown, analysis));
    write(
      legend,
      shown.outcome
        ? ""
        : `A line shows what ${shown.to_move} gains on the open boxes by drawing it: a whole number is exact, and a decimal is an estimate. Chains are shaded, and loops more strongly.`,
    );
    write(tutor, analysis.explanation?.advice.text ?? "");
    write(nimstring, nimstringText(shown.to_move, analysis));
  }

  /** @param {number} seconds */
  function search(seconds) {
    deeper.hidden = true;
    searcher.run(async (ask) => {
      await analysis.deepen(ask, seconds, draw);
      deeper.hidden = analysis.complete;
    });
  }

  function update() {
    table.save();
    shown = table.shown();
    analysis = new Analysis(table.tree.record());
    fill(moves, moveList(table.tree, update));
    const current = moves.querySelector("[aria-current]");
    if (current instanceof HTMLElement)
      requestAnimationFrame(() => (moves.scrollTop = current.offsetTop - moves.clientHeight / 2));
    remove.disabled = !table.tree.current.parent;
    draw();
    search(FIRST_SECONDS);
  }

  function edit() {
    searcher.stop();
    editor = new Editor(rules, shown, draw, (position) => {
      editor = null;
      if (position && position !== shown.position) table.replace(position);
      fill(panel, cards).querySelector("input")?.focus();
      update();
    });
    fill(panel, editor.element).querySelector("select")?.focus();
    draw();
  }

  update();
  return [html("div", { class: "stage" }, scoreboard, board.element), fill(panel, cards)];
}
