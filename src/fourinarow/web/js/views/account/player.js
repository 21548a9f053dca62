/** Whose page this is, and what signing out or leaving would affect. */

import { accountOf, currentPoints, faceOf, me, nameOf } from "../../account/profiles.js";
import { fillIfChanged, find, makeFace, setText } from "../../platform/dom.js";
import { tn } from "../../platform/messages.js";

export function showPlayer() {
  const [account, count] = [accountOf(), currentPoints()];
  fillIfChanged(find("#my-face"), faceOf(me()), () => [makeFace(faceOf(me()))]);
  setText(find("#my-name"), nameOf(me()));
  setText(
    find("#points"),
    account
      ? tn("{count} point, as {name}", "{count} points, as {name}", { count, name: account.name })
      : tn("{count} point on this device", "{count} points on this device", { count }),
  );
}
