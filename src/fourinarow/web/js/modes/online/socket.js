/** A room's WebSocket, which comes back by itself after anything that cuts it. */

import { siteUrl } from "../../platform/config.js";

/** @import { ClientMessage, ServerMessage } from "../../generated/api.js" */

const HEARTBEAT_MS = 10_000;
const PATIENCE_MS = 6_000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 4_000;

export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #isEnded = false;
  #options;

  /**
   * @param {object} options
   * @param {string} options.code
   * @param {() => {secret?: string, account: string}} options.holder
   * @param {(message: ServerMessage) => void} options.onMessage
   * @param {() => void} options.onCut
   */
  constructor(options) {
    this.#options = options;
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#cut());
    addEventListener("pagehide", () => this.#cut()); // A page that is kept for Back has still left.
    addEventListener("pageshow", (event) => event.persisted && this.connect());
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || this.#socket || this.connect(),
    );
    this.connect();
  }

  connect() {
    if (this.#socket) this.#options.onCut(); // Whatever was sent on it may never have arrived.
    this.#drop();
    if (this.#isEnded) return;
    const url = siteUrl(`api/v1/rooms/${this.#options.code}/live`).replace(/^http/, "ws");
    const socket = new WebSocket(url);
    this.#socket = socket;
    this.#after(PATIENCE_MS, () => this.#cut());
    socket.onopen = () => this.send({ type: "hello", ...this.#options.holder() });
    socket.onclose = () => this.#cut();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#retryMs = message.type === "closed" ? LAST_RETRY_MS : FIRST_RETRY_MS;
      this.#after(HEARTBEAT_MS, () => this.#probe());
      this.#options.onMessage(message);
    };
  }

  /** Every message gets some answer, so silence after one means a dead socket. @param {ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#after(PATIENCE_MS, () => this.#cut());
  }

  end() {
    this.#isEnded = true;
    this.#drop();
  }

  #probe() {
    this.send({ type: "ping" });
  }

  /** @param {number} delay @param {() => void} then */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  #cut() {
    if (this.#isEnded) return;
    this.#drop();
    // Spread out, so that a restarted server is not met by everybody at once.
    this.#after(this.#retryMs * (0.5 + Math.random() / 2), () => this.connect());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    this.#options.onCut();
  }
}
