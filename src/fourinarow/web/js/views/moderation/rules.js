/** Who can sign up, and the words that no name may hold. */

import { drawIfChanged, find, setText } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { act, moderate, sayDone } from "./parts.js";

const form = find("#rules", HTMLFormElement);
const code = find("[name=join_code]", HTMLInputElement, form);
const trouble = find("[role=alert]", HTMLElement, form);

function showChoice() {
  const rule = new FormData(form).get("sign_up");
  for (const part of form.querySelectorAll("[data-rule]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-rule") !== rule);
  }
}

/** What has been typed stays, unless the rules have changed. @param {import("../../generated/api.js").RulesInForce} rules */
export function showRules(rules) {
  drawIfChanged(form, rules, () => {
    find(`[value=${rules.sign_up}]`, HTMLInputElement, form).checked = true;
    code.value = rules.join_code ?? "";
    find("textarea", HTMLTextAreaElement, form).value = rules.refused_words ?? "";
    find("#hosts-words").hidden = !rules.host_refuses_words;
    showChoice();
  });
}

async function save() {
  setText(trouble, "");
  await moderate("PUT", "rules", Object.fromEntries(new FormData(form)));
  sayDone(t("The rules are saved."));
}

export function connectRules() {
  form.oninput = () => {
    find("#done").replaceChildren();
    showChoice();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    act(save, (message) => setText(trouble, message));
  };
}
