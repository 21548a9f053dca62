/** The link by which somebody with no account takes a seat or a tournament to another device. */

import { addPerson, isAnonymous, setPlaying } from "../account/people.js";
import { giveSecretsToAccount, places } from "../account/places.js";
import {
  faceOf,
  handOver,
  isPupil,
  me,
  nameOf,
  profilesInReach,
  whoIsPlaying,
} from "../account/profiles.js";
import { isSignedIn } from "../account/session.js";
import { parameter, setAddress } from "../platform/address.js";
import { asApiError, call } from "../platform/api.js";
import { copyText } from "../platform/clipboard.js";
import { plainCode } from "../platform/codes.js";
import { inThisLanguage } from "../platform/config.js";
import { find, make, makeFace, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { holdSeat, seats } from "../records/seats.js";
import { highestOrder, putRows, rowOf } from "../records/store.js";
import { memberships, storePlace } from "../records/tournaments.js";

/** @import { Transaction } from "../platform/database.js" */
/** @typedef {"seat" | "tournament"} Kind */

/** A fragment is never sent to a server, nor to a chat app's preview. */
const MARK = "#private=";

/** An account's places follow it with no link. @param {{secret: string} | null} place */
export const canMove = (place) => Boolean(place?.secret) && !isSignedIn(me());

/**
 * @param {{link: string, caveat_code: string | null}} invitation It has the address that other devices can reach.
 * @param {string} secret @param {boolean} [isOrganiser]
 */
export function showPrivateLink({ link, caveat_code }, secret, isOrganiser) {
  const dialog = find("#private-dialog", HTMLDialogElement);
  const [box, said] = [
    find("input", HTMLInputElement, dialog),
    find("[aria-live]", HTMLElement, dialog),
  ];
  const risk = isOrganiser
    ? t("Anyone who has it can run your tournament. It is not an invitation.")
    : t("Anyone who has it can play as you. It is not an invitation.");
  setText(find("#private-risk"), risk);
  const isStuck = caveat_code && caveat_code !== "same_network";
  setText(
    said,
    isStuck ? t("Other devices cannot reach this computer, so the link works only here.") : "",
  );
  box.value = inThisLanguage(link) + MARK + secret;
  box.onfocus = () => box.select();
  find("#copy-private").onclick = async () => setText(said, await copyText(box.value, box));
  dialog.showModal();
}

/** The record that a secret would make, or null if it holds nothing. @param {Kind} kind @param {string} code @param {string} secret */
async function placeHeldBy(kind, code, secret) {
  const [held, account] = [{ code, secret, used_at: Date.now() }, "none"];
  try {
    if (kind === "seat") {
      const answer = await call("POST", "seats", { seats: [{ code, secret }] }, { account });
      return answer.seats[0].room && { ...held, pending: null };
    }
    const view = await call("GET", `tournaments/${code}`, { top: 0 }, { account, secret });
    const over = view.state === "finished";
    return view.is_organiser || view.you ? { ...held, name: view.name, over } : null;
  } catch (error) {
    if ([404, 422].includes(asApiError(error).status)) return null;
    throw error;
  }
}

/** @returns {Promise<string>} A profile's id, "guest" for a new one, or empty for nobody. */
function askWhoseItIs() {
  const dialog = find("#taker-dialog", HTMLDialogElement);
  // A link may be to a game with a stranger, so no pupil takes one.
  const profiles = profilesInReach().filter((profile) => !isPupil(profile));
  const tiles = profiles.map((profile) =>
    make(
      "button",
      { class: "button", value: profile.id },
      makeFace(faceOf(profile)),
      make("bdi", {}, nameOf(profile)),
    ),
  );
  find("#takers").replaceChildren(...tiles);
  find("[value=guest]", HTMLElement, dialog).hidden = profiles.some(isAnonymous);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/** A link never replaces the secret of a place that somebody has. @param {any} place */
const isTaken = (place) => Boolean(place?.last || place?.name);

/** @param {Transaction} tx @param {string} taker @param {string} key @param {object} data */
async function giveTo(tx, taker, key, data) {
  const id = taker === "guest" ? (await addPerson(tx)).id : taker;
  if (!isTaken((await rowOf(tx, id, key))?.data))
    await putRows(tx, id, [{ key, at: 1, order: (await highestOrder(tx, id)) + 1, data }]);
  await setPlaying(tx, id);
}

/** @param {Kind} kind */
async function takeLinked(kind) {
  const code = plainCode(parameter(kind === "seat" ? "room" : "code") ?? "");
  const secret = /^[\w-]*/.exec(location.hash.slice(MARK.length))?.[0] ?? "";
  const own = (kind === "seat" ? seats : memberships).read(code);
  const isNews = !secret || own?.secret !== secret;
  const place = isNews && code && secret && (await placeHeldBy(kind, code, secret));
  const taker = place && (whoIsPlaying() ? await askWhoseItIs() : me().id);
  setAddress({ url: location.href.split("#")[0] });
  if (isNews && !place) showNotice(t("This private link does not work. Copy all of it again."));
  if (!taker) return;
  if (taker !== me().id) {
    await handOver((tx) => giveTo(tx, taker, `${kind}:${code}`, place));
    await new Promise(() => {}); // The page is loading again, as theirs.
  } else if (isTaken(own)) showNotice(t("You already have a place here, so you keep your own."));
  else await (kind === "seat" ? holdSeat : storePlace)(code, place);
}

/** A page's seats and tournaments, with any that its address brings. @param {Kind} kind */
export const placesWithLinked = (kind) => ({
  async load() {
    await places.load();
    if (location.hash.startsWith(MARK)) await takeLinked(kind);
    window.onhashchange = () => location.hash.startsWith(MARK) && location.reload();
    giveSecretsToAccount().catch(asApiError);
  },
});
