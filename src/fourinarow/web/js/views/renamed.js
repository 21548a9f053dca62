/** Tell a player the name that a moderator gave them, until they say that they know. */

import { find, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { accountOf, changeProfile, me } from "../profile/profiles.js";

export function showRenamed() {
  const [note, account] = [document.getElementById("renamed"), accountOf()];
  if (!note) return;
  note.hidden = !account?.renamed;
  if (!account?.renamed) return;
  const words = t("A moderator changed your name to {name}. Use that name when you sign in.", {
    name: account.name,
  });
  setText(find("span", HTMLElement, note), words);
  find("button", HTMLElement, note).onclick = () => {
    changeProfile(me().id, { account: { ...account, renamed: undefined } });
    showRenamed();
  };
}
