/** Bars and columns. */
import { html, svg } from "./dom.js";

/** @param {number} share from 0 to 1 */
export const bar = (share, kind = "") =>
  svg(
    "svg",
    { class: `bar ${kind}`, "aria-hidden": "true" },
    svg("rect", { width: `${100 * share}%`, height: "100%", rx: 3 }),
  );

const MOST_COLUMNS = 400;

/**
 * Past MOST_COLUMNS, a column shows the highest of the values that it covers.
 * @param {number[]} values from element 0 up, none negative
 * @param {string} label
 * @param {(value: number) => string} wording
 */
export function columnChart(values, label, wording) {
  const each = Math.ceil(values.length / MOST_COLUMNS);
  const count = Math.ceil(values.length / each);
  const heights = Array.from({ length: count }, (_, at) =>
    Math.max(...values.slice(at * each, (at + 1) * each)),
  );
  const top = Math.max(...heights);
  const gap = count <= 100 ? 0.08 : 0;
  const columns = heights.map((height, at) =>
    svg(
      "rect",
      { x: at + gap, width: 1 - 2 * gap, y: 1 - height / (top || 1), height: height / (top || 1) },
      svg("title", {}, `${at * each}: ${wording(height)}`),
    ),
  );
  const ticks =
    values.length <= 20
      ? [...values.keys()]
      : [0, 1, 2, 3, 4].map((part) => Math.round((part * (values.length - 1)) / 4));
  return html(
    "figure",
    { class: "chart" },
    html("figcaption", {}, `${label}. The highest is ${wording(top)}.`),
    svg(
      "svg",
      {
        class: "columns",
        viewBox: `0 0 ${count} 1`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": label,
      },
      columns,
    ),
    html(
      "div",
      { class: `ticks ${values.length <= 20 ? "every" : ""}`, "aria-hidden": "true" },
      ticks.map((tick) => html("span", {}, tick)),
    ),
  );
}

/**
 * @param {string[]} headings
 * @param {import("./dom.js").Child[][]} rows
 */
export const tableOf = (headings, rows) =>
  html(
    "div",
    { class: "scroll", tabindex: 0, role: "region", "aria-label": headings.join(", ") },
    html(
      "table",
      {},
      html(
        "thead",
        {},
        html(
          "tr",
          {},
          headings.map((heading) => html("th", { scope: "col" }, heading)),
        ),
      ),
      html(
        "tbody",
        {},
        rows.map((cells) =>
          html(
            "tr",
            {},
            cells.map((cell) => html("td", {}, cell)),
          ),
        ),
      ),
    ),
  );

/** @param {number} chance */
export const percent = (chance, decimals = 2) => `${(100 * chance).toFixed(decimals)}%`;
