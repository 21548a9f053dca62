import { find, setText } from "../../platform/dom.js";

/**
 * Show one part of the lobby.
 * @param {"start" | "waiting" | "invited" | "searching" | "none"} panel @param {string} [text]
 */
export function showPanel(panel, text = "") {
  for (const section of find("#lobby").querySelectorAll("section"))
    section.hidden = section.id !== panel;
  setText(find("#lobby-message"), text);
}
