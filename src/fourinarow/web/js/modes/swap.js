/** Walks two people through a swap: one drops the first discs, and the other picks a colour. */

import { colourName } from "../engine/colours.js";
import { BOARDS } from "../platform/config.js";
import { sentences, t } from "../platform/messages.js";

/** @import { Side } from "../engine/position.js" */
/** @import { Scene } from "../screen/scene.js" */

export const SWAP_DISCS = BOARDS.swapDiscs;

/**
 * For as long as no colour has been picked.
 * @param {Pick<Scene, "position" | "colours">} board
 * @param {{placer: string, chooser: string, viewer?: "placer" | "chooser"}} people
 *   The `viewer` is the only one of them at this screen.
 * @param {((side: Side) => void) | null} choose Null where the chooser is not at this screen.
 * @returns {Required<Pick<Scene, "status" | "text" | "actions">> & {isChoosing: boolean}}
 */
export function swapSteps({ position, colours }, { placer, chooser, viewer }, choose) {
  if (position.discs.length < SWAP_DISCS) {
    const values = { name: placer, other: chooser, number: position.discs.length + 1 };
    const status =
      viewer === "placer"
        ? t("Drop disc {number} of 3", values)
        : t("{name} drops disc {number} of 3", values);
    const text = {
      placer: t(
        "You drop three discs, in both colours. {other} then picks a colour, so keep it even!",
        values,
      ),
      chooser: t("{name} drops three discs, in both colours. Then you pick a colour.", values),
      both: t(
        "{name} drops three discs, in both colours. Then {other} picks a colour, so keep it even!",
        values,
      ),
    }[viewer ?? "both"];
    return { isChoosing: false, status, text, actions: [] };
  }
  const next = t("{name} moves next.", { name: colourName(colours[position.turn]) });
  const values = { name: chooser };
  if (!choose)
    return {
      isChoosing: true,
      status: t("{name} is picking a colour…", values),
      text: next,
      actions: [],
    };
  return {
    isChoosing: true,
    status: viewer ? t("Pick your colour") : t("{name}, pick your colour", values),
    text: sentences(t("Which colour looks better? Tap it below."), next),
    actions: /** @type {Side[]} */ ([0, 1]).map((side) => ({
      id: `choose-${side}`,
      label: colourName(colours[side]),
      disc: colours[side],
      run: () => choose(side),
    })),
  };
}
