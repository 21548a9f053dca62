/** "Download all games". */

import { gamesFile } from "../../account/games-file.js";
import { accountOf, me, nameOf } from "../../account/profiles.js";
import { find } from "../../platform/dom.js";
import { saveFile } from "../../platform/download.js";
import { sentences, t, withoutIsolates } from "../../platform/messages.js";
import { dateOf, today } from "../../records/daily.js";

async function download() {
  const file = await gamesFile();
  saveFile(`four-in-a-row-${withoutIsolates(nameOf(me()))}-${dateOf(today())}.csv`, file);
  const lack =
    accountOf()?.points !== undefined &&
    t(
      "These are only the games on this device. The rest will show when you are online and signed in.",
    );
  find("#downloaded").textContent = sentences(t("The file is in your downloads."), lack);
}

export function connectDownload() {
  const button = find("#download-games");
  button.onclick = () => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    download().finally(() => button.removeAttribute("aria-busy"));
  };
}
