/** Previous and Next, under a long list. */

import { find } from "../platform/dom.js";

/** @param {{page: number, pages: number}} list @param {(page: number) => void} go */
export function showPager({ page, pages }, go) {
  const pager = find("#pager");
  pager.hidden = pages < 2 && page < 2;
  find("span", HTMLElement, pager).textContent = `${page} of ${pages}`;
  for (const button of pager.querySelectorAll("button")) {
    const target = page + Number(button.dataset.turn);
    const exists = target >= 1 && (target <= pages || target < page);
    button.setAttribute("aria-disabled", String(!exists));
    button.onclick = () => exists && go(target);
  }
}
