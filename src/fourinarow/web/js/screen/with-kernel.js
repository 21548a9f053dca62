import { loadKernel } from "../engine/position.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";

/** Load the kernel, offering Retry until it comes. @param {() => void} then */
export function withKernel(then) {
  if (document.documentElement.dataset.trouble) return; // boot.js has said what is wrong.
  loadKernel().then(then, () =>
    showNotice(t("The game did not load. Check your connection."), {
      retry: () => withKernel(then),
    }),
  );
}
