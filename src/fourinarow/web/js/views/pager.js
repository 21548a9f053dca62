/** Previous and Next, under a long list. */

import { find, setDisabled } from "../platform/dom.js";
import { t } from "../platform/messages.js";

/** @param {{page: number, pages: number}} list @param {(page: number) => void} go */
export function showPager({ page, pages }, go) {
  const pager = find("#pager");
  pager.hidden = pages < 2 && page < 2;
  find("span", HTMLElement, pager).textContent = t("Page {page} of {pages}", { page, pages });
  for (const button of pager.querySelectorAll("button")) {
    const target = page + Number(button.dataset.turn);
    const exists = target >= 1 && (target <= pages || target < page);
    setDisabled(button, !exists);
    button.onclick = () => exists && go(target);
  }
}
