/** Everything before two players are seated: inviting, joining by code, and accepting. */

import { asApiError, call } from "../../platform/api.js";
import { copyText } from "../../platform/clipboard.js";
import { siteUrl } from "../../platform/config.js";
import { find, make, setText } from "../../platform/dom.js";
import { showNotice } from "../../platform/notice.js";
import { finishSigningOut } from "../../profile/outbox.js";
import { holdSeat, newSecret, plainCode, seatIn, seats, spacedCode } from "../../profile/seats.js";

const message = find("#lobby-message");
const link = find("#link", HTMLInputElement);
const RECENT_GAMES = 4;

/** @param {"start" | "waiting" | "invited" | "none" | null} panel Null once the game is on. @param {string} [text] */
export function showPanel(panel, text = "") {
  document.body.classList.toggle("in-lobby", panel !== null);
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== panel;
  setText(message, text);
}

/** Run a request for a button, one at a time, and say why it failed. @param {string} selector @param {() => Promise<void>} job */
function onPress(selector, job) {
  const button = find(selector);
  button.addEventListener("click", async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    // A sign-out made offline must reach the server first, or the seat would get that name.
    await finishSigningOut()
      .then(job)
      .catch((error) => showNotice(asApiError(error).message));
    button.ariaBusy = "false";
  });
}

/** @param {{code: string, link: string, caveat: ?string}} invitation */
function showInvitation(invitation) {
  link.value = invitation.link;
  find("#code").textContent = spacedCode(invitation.code);
  find("#caveat").textContent = invitation.caveat;
  find("#caveat").hidden = !invitation.caveat;
  find("#qr", HTMLImageElement).src = siteUrl(`api/v1/rooms/${invitation.code}/qr.svg`);
}

/** The host's screen, until the friend accepts. @param {string} code @param {string} text */
export function showWaiting(code, text) {
  if (!link.value) {
    call("GET", `rooms/${code}`).then((room) => showInvitation(room.invitation), asApiError);
  }
  showPanel("waiting", text);
}

/** @param {(code: string) => void} enter Called once a new room has been made. */
export function connectStart(enter) {
  onPress("#invite", async () => {
    const secret = newSecret();
    const starter = find("[name=starter]:checked", HTMLInputElement).value;
    const invitation = await call("POST", "rooms", { secret, starter });
    history.replaceState(null, "", siteUrl("online/", { room: invitation.code }));
    holdSeat(invitation.code, secret);
    showInvitation(invitation);
    showPanel("waiting");
    link.focus();
    enter(invitation.code);
  });
  find("#join").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = find("#join input", HTMLInputElement).value;
    location.assign(siteUrl("online/", { room: plainCode(typed.split("room=").at(-1) ?? "") }));
  });
  link.addEventListener("focus", () => link.select());
  find("#copy").addEventListener("click", async () => {
    setText(message, await copyText(link.value, link));
  });
  find("#share").hidden = !navigator.share;
  find("#share").addEventListener("click", () => {
    navigator.share({ title: "Four in a Row", url: link.value }).catch(() => {});
  });

  const recent = seats
    .all()
    .sort((a, b) => b.used_at - a.used_at)
    .slice(0, RECENT_GAMES);
  find("#recent").hidden = recent.length === 0;
  find("#recent .pair").replaceChildren(
    ...recent.map(({ code }) =>
      make("a", { class: "button", href: siteUrl("online/", { room: code }) }, spacedCode(code)),
    ),
  );
}

/** Only this button takes the seat, so a chat app that opens the link does not. @param {string} code @param {() => void} then */
export function connectAccept(code, then) {
  onPress("#accept", async () => {
    const secret = seatIn(code)?.secret ?? newSecret();
    holdSeat(code, secret); // first, in case the answer is lost on the way back
    await call("POST", `rooms/${code}/accept`, { secret }).finally(then);
  });
}
