/** Opening a record or a diagram that is pasted, dropped or picked. */
import { button, card, html, row, set } from "./dom.js";
import { areaField, menuField, Notice, textField } from "./fields.js";
import { Refusal } from "./library.js";

const LARGEST_FILE = 16 << 20;

/**
 * @param {import("./types.js").App} app
 * @param {() => void} onLoad
 */
export function loader({ rules, table }, onLoad) {
  /** A file stays as bytes, since the library knows more encodings. @type {Uint8Array | null} */
  let file = null;
  const text = areaField(
    "Record or diagram",
    "",
    "",
    "Paste a link, a move list, an export or a diagram, or drop a file here.",
  );
  const number = textField("Game number", "", "1").onInput(load);
  const format = menuField("Format", "", "", [
    ["", "Recognise it"],
    ["dabble", "Dabble"],
    ["ksquares", "KSquares"],
  ]).onInput(load);
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", hidden: true, onchange: () => open(picker.files?.[0]) });
  const notice = new Notice();
  number.element.hidden = true;

  function load() {
    try {
      /** @type {import("./types.js").Game} */
      const game = rules("read", file ?? text.value, number.value, format.value);
      number.element.hidden = game.count === 1;
      number.element.children[0].textContent = `Game, of ${game.count}`;
      table.replace([game.start, ...game.moves.map(({ name }) => name)].join(" "), game.players);
      notice.clear();
      onLoad();
    } catch (error) {
      if (error instanceof Refusal && error.message.startsWith("game ")) number.element.hidden = false;
      notice.show(error);
    }
  }

  /** @param {File | undefined} chosen */
  async function open(chosen) {
    if (!chosen) return;
    if (chosen.size > LARGEST_FILE)
      return notice.show(new Refusal("a page reads files of up to 16 MB", true), "pasti dots review FILE");
    file = new Uint8Array(await chosen.arrayBuffer());
    text.value = "";
    number.value = "1";
    load();
  }

  set(text.control, {
    oninput: (/** @type {InputEvent} */ event) => {
      file = null;
      number.value = "1";
      if (event.inputType === "insertFromPaste" || event.inputType === "insertFromDrop") load();
    },
  });
  const element = card(
    "Open a game",
    text.element,
    notice.element,
    row(
      button("Review it", load, { class: "primary" }),
      button("Pick a file", () => picker.click()),
      picker,
      format.element,
      number.element,
    ),
  );
  return { element, open };
}
