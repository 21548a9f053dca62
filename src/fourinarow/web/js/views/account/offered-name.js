/** The made-up name that the sign-up form starts with. A profile's own may be the child's real one. */

import { asApiError, call } from "../../platform/api.js";
import { config } from "../../platform/config.js";
import { find, setText } from "../../platform/dom.js";
import { attempt } from "../../platform/forms.js";

/** @returns {Promise<string>} */
const fetchName = async () =>
  (await call("GET", "sign-up/name", { language: config.locale })).name ?? "";

export function offerName() {
  const box = find("#new-name", HTMLInputElement);
  /** It never takes the place of what somebody is typing. @param {string} name */
  const fill = (name) => {
    if (!box.value && document.activeElement !== box) box.value = name;
  };
  fetchName().then(fill, asApiError);
  find("#another-name").onclick = () =>
    attempt(find("#sign-up"), async () => {
      box.value = await fetchName();
      setText(find("#name-offered"), box.value);
    });
}
