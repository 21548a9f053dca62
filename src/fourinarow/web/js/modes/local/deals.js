/** The openings that can be dealt (see dealt.py). They are fetched only for a game that needs one. */

import { assetUrl } from "../../platform/config.js";

/** @type {string[]} */
let openings = [];

/** @param {string} size */
export async function loadDeals(size) {
  const response = await fetch(assetUrl("openings.json"));
  if (!response.ok) throw new Error(`The openings did not load (${response.status})`);
  openings = (await response.json())[size];
}

export const deal = () => openings[Math.floor(Math.random() * openings.length)];
