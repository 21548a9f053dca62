/** Quiet sounds, made on the spot. */

import { muted } from "../profile/settings.js";

/** Each sound's notes: pitch in hertz, start and length in seconds. */
const TUNES = {
  drop: [[210, 0.22, 0.09]],
  full: [
    [130, 0, 0.07],
    [110, 0.1, 0.09],
  ],
  win: [523, 659, 784, 1047].map((pitch, index) => [pitch, 0.45 + index * 0.11, 0.3]),
  loss: [392, 330, 262].map((pitch, index) => [pitch, 0.45 + index * 0.16, 0.3]),
  draw: [392, 392].map((pitch, index) => [pitch, 0.45 + index * 0.18, 0.2]),
};
const VOLUME = 0.09;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  // Browsers hold sound back until the page has been touched, and would then play it late.
  // eslint-disable-next-line browsers/supported-api -- without it, a first sound may be late
  if (muted.get() || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  for (const [frequency, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(VOLUME, start);
    level.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @param {HTMLElement} button */
export function connectMuteButton(button) {
  const show = () => button.setAttribute("aria-pressed", String(muted.get()));
  button.addEventListener("click", () => {
    muted.set(!muted.get());
    show();
  });
  show();
}
