// One encrypted WebSocket to the host, from its handshake to its end.

import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Dismissal, GuestNews, GuestRequest, Refusal } from "../generated/api";
import { type Cipher, shakeHands } from "./noise";

/** The host sends something every second. A locked phone or a dead Wi-Fi gives no other sign. */
const SILENCE_MS = 5000;
/** The host takes 20 messages a second, heartbeats included. */
const BETWEEN_REQUESTS_MS = 75;
/** A request is padded to a multiple of this, so that its length gives away no name or move. */
const PADDING = 256;
const UNKNOWN_CODE = 4001;

export type Ending = Dismissal | "lost" | "unknownCode";
export type UpdateNews = Extract<GuestNews, { type: "update" }>;
/** Null if the request was carried out, and "lost" if that is not known. */
type Answer = Refusal | null | "lost";

interface Listener {
  update(news: UpdateNews): void;
  /** The last call. */
  end(ending: Ending): void;
}

export class Connection {
  private readonly socket = new WebSocket(`ws://${location.host}/seat`);
  private cipher?: Cipher;
  private silence = 0;
  private previous: Promise<unknown> = Promise.resolve();
  private answer?: (answer: Answer) => void;
  private ended = false;

  constructor(
    private readonly code: string,
    private readonly ticket: Uint8Array,
    private readonly listener: Listener,
  ) {
    this.socket.binaryType = "arraybuffer";
    this.socket.onmessage = ({ data }) => this.receive(new Uint8Array(data));
    this.socket.onclose = ({ code }) => this.end(code === UNKNOWN_CODE ? "unknownCode" : "lost");
    this.expectMore();
  }

  ask(request: GuestRequest): Promise<Answer> {
    const answer = this.previous.then(() => this.send(request));
    this.previous = answer.then(() => new Promise((done) => setTimeout(done, BETWEEN_REQUESTS_MS)));
    return answer;
  }

  end(ending: Ending): void {
    if (this.ended) return;
    this.ended = true;
    clearTimeout(this.silence);
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.answer?.("lost");
    this.listener.end(ending);
  }

  private async send(request: GuestRequest): Promise<Answer> {
    if (this.ended || !this.cipher) return "lost";
    const json = utf8ToBytes(JSON.stringify(request));
    const padded = new Uint8Array(Math.ceil(json.length / PADDING) * PADDING).fill(32);
    padded.set(json);
    this.socket.send(this.cipher.seal(padded));
    return new Promise((done) => {
      this.answer = done;
    });
  }

  private expectMore(): void {
    clearTimeout(this.silence);
    this.silence = window.setTimeout(() => this.end("lost"), SILENCE_MS);
  }

  private receive(bytes: Uint8Array): void {
    this.expectMore();
    const news = this.read(bytes);
    if (news?.type === "update") this.listener.update(news);
    else if (news?.type === "reply") this.answer?.(news.refusal);
    else if (news) this.end(news.reason);
  }

  private read(bytes: Uint8Array): GuestNews | null {
    try {
      if (!this.cipher) {
        const { answer, cipher } = shakeHands(bytes, this.code, this.ticket);
        this.cipher = cipher;
        this.socket.send(answer);
        return null;
      }
      const text = this.cipher.open(bytes);
      if (text.length > 0) return JSON.parse(new TextDecoder().decode(text));
      // A heartbeat is answered with one.
      this.socket.send(this.cipher.seal(text));
    } catch {
      // It is not from the host, or not in its turn.
      this.end("lost");
    }
    return null;
  }
}
