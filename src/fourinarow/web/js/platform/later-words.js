/** Home and a game start without the words that only pupils need. See web/script_messages.py. */

import { assetUrl, config } from "./config.js";

const folder = config.languageRoot.slice(config.root.length);

/** If they do not come, English is better than no page. */
export const laterWords = {
  load: async () => folder && import(assetUrl(`words/${folder}rest.js`)).catch(console.warn),
};
