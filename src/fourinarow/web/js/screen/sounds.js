/** Quiet sounds, made on the spot, and the switches for them and for the voice. */

import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { muted, readsAloud } from "../records/settings.js";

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

/** The device's own voices for the page's language. Hong Kong's read Chinese as Cantonese. */
function localVoices() {
  const speaksIt = new RegExp(`^${document.documentElement.lang.split("-")[0]}($|[-_](?!HK))`);
  return speechSynthesis
    .getVoices()
    .filter((each) => each.localService && speaksIt.test(each.lang));
}

/** @param {HTMLElement} button */
export function connectVoiceButton(button) {
  if (!window.speechSynthesis) return;
  /** @type {Promise<import("./voice.js").Voice | void> | undefined} */
  let voice;
  const show = () => {
    button.hidden = !localVoices().length;
    button.setAttribute("aria-pressed", String(readsAloud.get()));
    if (readsAloud.get() && !button.hidden) {
      voice ??= import("./voice.js").then(
        ({ Voice }) => new Voice(localVoices),
        () =>
          showNotice(t("The game did not load. Check your connection."), {
            retry: () => location.reload(),
          }),
      );
    }
    voice?.then((loaded) => loaded?.refresh());
  };
  button.onclick = () => {
    readsAloud.set(!readsAloud.get());
    show();
  };
  speechSynthesis.onvoiceschanged = show;
  readsAloud.watch(show);
  show();
}
