/** What every page with a masthead does. */

import { config } from "../platform/config.js";
import { find, setText } from "../platform/dom.js";
import { keepForOffline } from "../platform/offline.js";
import { watchOutbox } from "../profile/outbox.js";
import { identity } from "../profile/settings.js";

/**
 * @param {() => void} [render] Called now, and when the player or their games may have changed.
 * @param {{reloadOnUpdate?: boolean}} [options]
 */
export function startPage(render, options) {
  const show = () => {
    const player = identity.get();
    const name = player && !player.expired ? player.name : "Sign in";
    if (config.hasServer) setText(find("#account-link bdi"), name);
    render?.();
  };
  show();
  watchOutbox(show);
  keepForOffline(options);
}
