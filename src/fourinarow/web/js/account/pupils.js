/** The only way into a pupil's profile: their three pictures, or their card. */

import { ApiError, asApiError, call } from "../platform/api.js";
import { PICTURES } from "../platform/config.js";
import { classIn } from "../records/classes.js";
import { changing } from "../records/held.js";
import { addRows } from "../records/store.js";
import { putClass } from "./classes.js";
import { holdUp } from "./contact.js";
import { earlierProfiles } from "./offer.js";
import { addPerson, changePerson, everybody, hasPlayed, setPlaying } from "./people.js";
import { allProfiles, handOver, isPupil } from "./profiles.js";
import { asReported, isSignedIn, noteSignOut } from "./session.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { KnownClass } from "../records/classes.js" */
/** @import { Account, Profile } from "./people.js" */

const FREE_MISSES = 3;
const FIRST_WAIT_MS = 5_000;
const LONGEST_WAIT_MS = 60_000;
/** For the server to say that pictures which this device does not know are new ones. */
const PATIENCE_MS = 3_000;

/** @param {string} pupil An account's id. */
const profileOf = (pupil) => allProfiles().find(({ account }) => account?.id === pupil);

/** @param {Transaction} tx @param {string} id @param {(account: Account) => Partial<Account>} changesTo */
const changeAccount = (tx, id, changesTo) =>
  changePerson(tx, id, ({ account }) => ({
    account: account && { ...account, ...changesTo(account) },
  }));

/** The same on every tablet. An id is random, so it tells nothing of their three pictures. @param {string} pupil */
function faceFor(pupil) {
  const faces = Object.keys(PICTURES);
  return faces[Number.parseInt(pupil.slice(-6), 16) % faces.length];
}

/** Whether only the server could let a pupil in, and it is known to be out of reach. @param {string} pupil */
export const isShutOut = (pupil) =>
  !profileOf(pupil)?.account?.pictures &&
  (navigator.onLine === false || holdUp === new ApiError(0).message);

/** How long this device makes anybody wait to try a pupil's pictures again. @param {string} pupil */
export function waitMsFor(pupil) {
  const { count = 0, at = 0 } = profileOf(pupil)?.account?.misses ?? {};
  if (count < FREE_MISSES) return 0;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (count - FREE_MISSES), LONGEST_WAIT_MS);
  return Math.max(wait - Math.abs(Date.now() - at), 0);
}

/** @param {Transaction} tx @param {string} id A profile's. @param {string} classId */
async function seat(tx, id, classId) {
  await changeAccount(tx, id, () => ({ misses: undefined }));
  for (const adult of (await everybody(tx)).filter((each) => isSignedIn(each) && !isPupil(each)))
    await changeAccount(tx, adult.id, ({ joinedBy = [] }) => ({
      joinedBy: [...new Set([...joinedBy, classId])],
    }));
  await setPlaying(tx, id, { isAdmitted: true });
}

/** Keep what lets a pupil in again with no network. @param {Transaction} tx @param {KnownClass} known @param {any} session */
async function remember(tx, known, session) {
  await putClass(tx, { ...((await classIn(tx, known.id)) ?? known), id: session.class_id });
  const before =
    (await everybody(tx)).find(({ account }) => account?.id === session.id) ??
    (await addPerson(tx));
  const signIns = (before.account?.signIns ?? 0) + 1;
  const picture = before.chosen ? before.picture : faceFor(session.id);
  const profile = asReported({ ...before, picture }, { ...session, state: "in" });
  const earlier = signIns === 1 ? await earlierProfiles(tx, profile) : [];
  const played = await Promise.all(earlier.map(({ id }) => hasPlayed(tx, id)));
  tx.people.put({
    ...profile,
    account: { ...profile.account, pictures: session.pictures, signIns },
    offer: played.includes(true) ? { from: null, isNew: false } : undefined,
  });
  // At version 0 it gives way to any picture that the account has.
  await addRows(tx, profile.id, [{ key: "choice:picture", at: 0, data: profile.picture }]);
  await noteSignOut(tx, session.id, false);
  return profile.id;
}

/** @param {KnownClass} known @param {{pupil: string, pictures: string[]} | {card: string}} proof */
async function askServer(known, proof) {
  const session = await call("POST", `classes/${known.code}/session`, proof, { account: "none" });
  return { id: await changing((tx) => remember(tx, known, session)), classId: session.class_id };
}

/** @param {{id: string, classId: string}} pupil */
const goHome = ({ id, classId }) => handOver((tx) => seat(tx, id, classId), "");

/** @param {KnownClass} known @param {string} card Its token. */
export const enterByCard = async (known, card) => goHome(await askServer(known, { card }));

/** @param {KnownClass} known @param {string} pupil @param {string[]} pictures */
export async function enterByPictures(known, pupil, pictures) {
  const profile = profileOf(pupil);
  const kept = profile?.account?.pictures;
  if (!profile || !kept) return goHome(await askServer(known, { pupil, pictures }));
  const wrong = new ApiError(401, { code: "wrong_pictures" });
  if (waitMsFor(pupil) > 0) throw wrong;
  if (String(kept) === String(pictures))
    return handOver(async (tx) => {
      await changePerson(tx, profile.id, () => ({ offer: undefined }));
      await seat(tx, profile.id, known.id);
    }, "");

  await changing((tx) =>
    changeAccount(tx, profile.id, ({ misses }) => ({
      misses: { count: (misses?.count ?? 0) + 1, at: Date.now() },
    })),
  );
  if (known.needsCode) throw wrong;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  // The server's wait is for everybody here, so it must not keep out this pupil's right pictures.
  const asking = askServer(known, { pupil, pictures }).catch((error) => void asApiError(error));
  const admitted = await Promise.race([asking, late]);
  if (!admitted) throw wrong;
  await goHome(admitted);
}
