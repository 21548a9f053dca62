/** Everything before two players are seated: inviting, joining by code, and accepting. */

import { introduced } from "../../account/names.js";
import { accountOf, isPupil, me, nameOf, whoIsPlaying } from "../../account/profiles.js";
import { callAs, callerId, isSignedIn } from "../../account/session.js";
import { CLASSIC, colourName } from "../../engine/colours.js";
import { parameter, setAddress } from "../../platform/address.js";
import { asApiError, call } from "../../platform/api.js";
import { copyText } from "../../platform/clipboard.js";
import { plainCode, spacedCode } from "../../platform/codes.js";
import { config, inThisLanguage, pageUrl, siteUrl } from "../../platform/config.js";
import { find, setText } from "../../platform/dom.js";
import { whileBusy } from "../../platform/forms.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { showCaveat } from "../../platform/refusals.js";
import { Task } from "../../platform/task.js";
import { holdSeat, newSecret, seatIn } from "../../records/seats.js";
import { tableFor } from "../../records/table.js";
import { memberships } from "../../records/tournaments.js";
import { boardText, connectFoldedChoice, openingText } from "../../screen/board-choice.js";
import { canMove, showPrivateLink } from "../../screen/private-link.js";
import { showPanel, showStart } from "./panels.js";
import { connectQuickGame, findQuickGame } from "./quick-game.js";

/** @import { Invitation, Room } from "../../generated/api.js" */

const message = find("#lobby-message");
const link = find("#link", HTMLInputElement);
const requests = new Task();

/** A lone player who has given no name stays "Your friend". */
const myName = () => (whoIsPlaying() ? nameOf(me()) : undefined);

function chosenClock() {
  const [seconds, increment] = find("[name=clock]:checked", HTMLInputElement)
    .value.split("+")
    .map(Number);
  return seconds ? { seconds, increment } : undefined;
}

/** @param {Room["clock"]} clock */
function clockText(clock) {
  if (!clock) return "";
  const count = clock.seconds % 60 ? clock.seconds : clock.seconds / 60;
  return clock.seconds % 60
    ? tn("You each have {count} second.", "You each have {count} seconds.", { count })
    : tn("You each have {count} minute.", "You each have {count} minutes.", { count });
}

/** Say why a request failed, until it is tried again. @param {() => Promise<void>} job */
const request = (job) =>
  requests.run(job, (error, signal) =>
    showNotice(asApiError(error).message, { signal, retry: () => request(job) }),
  );

/** @param {string} selector @param {() => Promise<void>} job Run for one press at a time. */
function onPress(selector, job) {
  const button = find(selector);
  button.addEventListener("click", () => whileBusy(button, () => request(job)));
}

/** @param {Invitation} invitation */
function showInvitation(invitation) {
  link.value = inThisLanguage(invitation.link);
  find("#code").textContent = spacedCode(invitation.code);
  showCaveat(invitation.caveat_code);
  find("#caveat").hidden = !invitation.caveat_code;
  find("#qr", HTMLImageElement).src = siteUrl(`api/v1/rooms/${invitation.code}/qr.svg`);
}

/** @param {string} code */
function readRoom(code) {
  const secret = seatIn(plainCode(code))?.secret;
  return call("GET", `rooms/${encodeURIComponent(code)}`, undefined, {
    secret,
    account: callerId(me()),
  });
}

/** A tournament's game moves with its player's place. @param {string} code */
export function moveSeat(code) {
  return request(async () => {
    const { invitation, tournament } = await readRoom(code);
    const link = tournament
      ? new URL(`../tournament/?code=${tournament}`, invitation.link).href
      : invitation.link;
    showPrivateLink({ ...invitation, link }, seatIn(code)?.secret ?? "");
  });
}

/** The host's screen, until the friend accepts. @param {string} code @param {Room} room @param {string} text */
export function showWaiting(code, { size, opening, clock }, text) {
  setText(
    find("#terms"),
    sentences(boardText(size), openingText(opening), clock && clockText(clock)),
  );
  if (!link.value) {
    readRoom(code).then((room) => showInvitation(room.invitation), asApiError);
  }
  find("#move-device").hidden = !canMove(seatIn(code));
  find("#move-device").onclick = () => moveSeat(code);
  showPanel("waiting", text);
}

/** For the guest. @param {Room} room */
function orderText({ starter, opening }) {
  if (opening === "swap")
    return starter
      ? t("You drop the first three discs. Your friend then picks a colour.")
      : t("Your friend drops the first three discs. You then pick a colour.");
  const values = { colour: colourName(CLASSIC[1 - starter]) };
  return sentences(
    openingText(opening),
    starter ? t("You go first, as {colour}.", values) : t("You go second, as {colour}.", values),
  );
}

/** The friend's screen, until they accept. @param {Room} room @param {string} text */
export function showInvited(room, text) {
  const [name] = room.names;
  const inviter = name
    ? t("{name} has invited you to play", { name: introduced(name, room.guests?.[0]) })
    : t("A friend has invited you to play");
  setText(find("#inviter"), inviter);
  setText(find("#order"), sentences(boardText(room.size), orderText(room), clockText(room.clock)));
  showPanel("invited", text);
}

/** Only the server knows how to read a code as people type it. @param {string} typed @param {(code: string) => void} enter */
async function lookUp(typed, enter) {
  try {
    /** @type {Room} */
    const { code } = await readRoom(typed);
    setAddress({ url: pageUrl("online/", { room: code }) });
    enter(code);
  } catch (error) {
    const { status, message } = asApiError(error);
    if (status === 403) return showPanel("start", message);
    if (status !== 404) throw error;
    // One box takes any code.
    /** @param {string} kind @param {object} [query] */
    const read = (kind, query) =>
      callAs(me(), "GET", `${kind}/${encodeURIComponent(typed)}`, query).catch(
        (refusal) => void asApiError(refusal),
      );
    const tournament = await read("tournaments", { top: 1 });
    if (tournament) location.replace(pageUrl("tournament/", { code: tournament.code }));
    else if (await read("classes")) location.replace(pageUrl("class/", { code: plainCode(typed) }));
    else showPanel("start", message);
  }
}

/** @param {(code: string) => void} enter Called once there is a room to go into. */
export function openLobby(enter) {
  const name = isSignedIn(me()) ? accountOf()?.name : myName();
  for (const note of document.querySelectorAll(".own-name")) {
    note.toggleAttribute("hidden", !name);
    note.textContent = t("Anyone with the link will see your name: {name}.", { name: name ?? "" });
  }
  const chosenBoard = connectFoldedChoice();
  onPress("#invite", async () => {
    const secret = newSecret();
    const starter = find("[name=starter]:checked", HTMLInputElement).value;
    /** @type {Invitation} */
    const invitation = await callAs(me(), "POST", "rooms", {
      secret,
      starter,
      clock: chosenClock(),
      ...chosenBoard(),
      name: myName(),
    });
    setAddress({ url: pageUrl("online/", { room: invitation.code }) });
    await holdSeat(invitation.code, { secret });
    showInvitation(invitation);
    showPanel("waiting");
    link.focus();
    enter(invitation.code);
  });
  link.addEventListener("focus", () => link.select());
  find("#copy").onclick = async () => setText(message, await copyText(link.value, link));
  find("#share").hidden = !("share" in navigator);
  find("#share").onclick = () =>
    // eslint-disable-next-line browsers/supported-api -- the button is hidden without it
    navigator.share({ title: config.siteName, url: link.value }).catch(() => {});
  connectQuickGame();
  addEventListener("offline", () => find("#start").hidden || showStart());
  addEventListener("online", () => {
    if (find("#start").hidden) return;
    requests.cancel();
    showStart();
  });

  const asked = parameter("room");
  if (asked === null && isPupil()) return location.replace(pageUrl("class/", { to: "play" }));
  if (parameter("find")) return findQuickGame({ afresh: parameter("find") !== "again" });
  if (asked === null) return showStart();
  showPanel("none", t("Connecting…"));
  find(".code-box input", HTMLInputElement).value = asked;
  const place = memberships.read(plainCode(asked));
  if (seatIn(asked) || tableFor(asked)) enter(asked);
  else if (place) location.replace(pageUrl("tournament/", { code: place.code }));
  else request(() => lookUp(asked, enter));
}

/** Only this button takes the seat, so a chat app that opens the link does not. @param {string} code @param {() => void} then */
export function connectAccept(code, then) {
  onPress("#accept", async () => {
    // With no secret, an account cannot become its own guest from another device.
    const secret = seatIn(code)?.secret || (isSignedIn(me()) ? "" : newSecret());
    await holdSeat(code, { secret }); // first, in case the answer is lost on the way back
    await callAs(me(), "POST", `rooms/${code}/accept`, {
      secret: secret || undefined,
      name: myName(),
    }).finally(then);
  });
}
