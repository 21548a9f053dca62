import { find, setText } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { keepAwake } from "../../platform/wake-lock.js";

/**
 * Show one part of the lobby.
 * @param {"start" | "waiting" | "invited" | "searching" | "none"} panel @param {string} [text]
 */
export function showPanel(panel, text = "") {
  for (const section of find("#lobby").querySelectorAll("section"))
    section.hidden = section.id !== panel;
  const message = find("#lobby-message");
  const isNews = text && text !== message.textContent;
  setText(message, text);
  if (isNews) message.scrollIntoView({ block: "nearest" });
  keepAwake("lobby", panel === "waiting" || panel === "searching");
}

/**
 * The buttons stay, since a browser may call itself offline with a server on the same machine.
 * @param {string} [text]
 */
export function showStart(text) {
  const offline = t("You have no connection. You can still play the computer.");
  showPanel("start", text ?? (navigator.onLine ? "" : offline));
}
