// The button that opens the player's own level file or board file.

/** @import { GameName, Reply } from "../protocol.js" */
import { button, el } from "../dom.js";
import { ask } from "../go.js";
import { icon } from "../icons.js";
import { question } from "./dialog.js";

const maxSize = 16 << 20; // tilekit.MaxSave

/**
 * Returns the file's bytes in base64. The library decodes the text, so the bytes must not be changed here.
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    if (file.size > maxSize) return reject(new Error("the file is over 16 MiB"));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("the file cannot be read"));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {GameName} game
 * @param {(opened: Reply) => void} play
 */
export function fileButton(game, play) {
  const input = el("input", { type: "file", hidden: "" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const data = await base64(file).catch((/** @type {Error} */ error) => error);
    input.value = ""; // so that the same file can be chosen again after it is edited
    if (!input.isConnected) return;
    const reply = data instanceof Error ? { error: data.message } : ask({ op: "open", game, level: "file", file: { name: file.name, data } });
    if (reply.error === undefined) return play(reply);
    question("Cannot play this file", [el("p", {}, file.name), el("p", { class: "fault" }, reply.error)], ["Choose a file", () => input.click()]);
  });
  return [button({ class: "button" }, () => input.click(), icon("file"), "Open a level file"), input];
}
