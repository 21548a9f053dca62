/** What every page with a masthead does. */

import { config } from "../platform/config.js";
import { find, setText, showParts } from "../platform/dom.js";
import { guardAgainstDoubleTaps } from "../platform/double-tap.js";
import { t } from "../platform/messages.js";
import { keepForOffline } from "../platform/offline.js";
import { watchOutbox } from "../profile/outbox.js";
import { outboxNote } from "../profile/outbox-note.js";
import { identity } from "../profile/settings.js";

/**
 * @param {() => void} render Called now, and when the player or their games may have changed.
 * @param {{reloadOnUpdate?: boolean}} [options]
 */
export function startPage(render, options) {
  const show = () => {
    const player = identity.get();
    const name = player && !player.expired ? player.name : t("Sign in");
    if (config.hasServer) setText(find("#account-link bdi"), name);
    const note = document.getElementById("outbox");
    if (note) showParts(note, outboxNote());
    render();
  };
  guardAgainstDoubleTaps();
  show();
  watchOutbox(show);
  keepForOffline(options);
}
