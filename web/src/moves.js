/** The list of moves with its variations, and the buttons and keys that step through it. */
import { button, html, row } from "./dom.js";

/** @typedef {import("./tree.js").Step} Step */

/**
 * @param {import("./table.js").Table} table
 * @param {() => void} onMove
 */
export function stepper(table, onMove) {
  /** @type {[string, string, string, (tree: import("./tree.js").Tree) => void][]} */
  const actions = [
    ["«", "Start", "Home", (tree) => (tree.current = tree.root)],
    ["‹", "Back", "ArrowLeft", (tree) => tree.back()],
    ["›", "Forward", "ArrowRight", (tree) => tree.forward()],
    ["»", "End", "End", (tree) => (tree.current = tree.last)],
  ];
  const buttons = actions.map(([sign, label, key, act]) => {
    const step = () => {
      act(table.tree);
      onMove();
    };
    return button(sign, step, { "aria-label": label, title: label, "aria-keyshortcuts": key, class: "step" });
  });
  return row(buttons);
}

addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  const target = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}"]`);
  if (typing || event.altKey || event.metaKey || !(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.click();
});

/**
 * @param {import("./tree.js").Tree} tree
 * @param {() => void} onMove
 */
export function moveList(tree, onMove) {
  /** @type {(step: Step, number: number) => HTMLElement} */
  const moveButton = (step, number) => {
    const visit = () => {
      tree.current = step;
      onMove();
      /** @type {HTMLElement | null} */ (document.querySelector(".move[aria-current]"))?.focus();
    };
    const current = step === tree.current ? "step" : undefined;
    return html(
      "button",
      { class: "move", onclick: visit, "aria-current": current, tabindex: current ? 0 : -1 },
      html("small", {}, number),
      step.name,
    );
  };

  /** @type {(from: Step, number: number) => HTMLElement[]} */
  const lineAfter = (from, number) => {
    const parts = [];
    for (let step = from; step.children.length > 0; step = step.children[0], number++) {
      const [main, ...others] = step.children;
      parts.push(
        moveButton(main, number),
        ...others.map((other) =>
          html("span", { class: "variation" }, moveButton(other, number), lineAfter(other, number + 1)),
        ),
      );
    }
    return parts;
  };

  const parts = lineAfter(tree.root, 1);
  return parts.length > 0 ? parts : [html("span", { class: "soft" }, "Draw a line to try it.")];
}
