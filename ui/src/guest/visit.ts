// The guest's stay with the host: it connects again and again, and loses no move meanwhile.

import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";
import type { GuestRequest, PlyView, State } from "../generated/api";
import { Connection, type Ending, type UpdateNews } from "./connection";
import { memory, remember } from "./memory";
import { offline } from "./offline";

const RETRY_MS = 1000;
/** After this the page says what may be wrong. */
const LONG_MS = 20_000;

export type Standing = "connecting" | "connected" | "longLost" | Ending;

/** As people type it: in any case, in groups, and with letters for the digits that they resemble. */
function codeInAddress(): string {
  const typed = location.hash.toLowerCase().replace(/%20|[^0-9a-z]/g, "");
  return typed.replace(/o/g, "0").replace(/[il]/g, "1");
}

class Visit {
  standing: Standing = "connecting";
  /** As it is to be shown. */
  state?: State;
  pgn: string | null = null;
  private readonly listeners: ((plies: PlyView[]) => void)[] = [];
  private connection?: Connection;
  private heard = { at: performance.now(), pauseLeft: null as number | null };
  private lostAt = performance.now();
  private retry = 0;

  listen(onChange: (plies: PlyView[]) => void): void {
    this.listeners.push(onChange);
  }

  tell(plies: PlyView[]): void {
    for (const onChange of this.listeners) onChange(plies);
  }

  start(): void {
    // A phone that is locked may keep the socket without a word, and the clock would run on.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.connection?.end("lost") : this.connect(),
    );
    // Another address from the same host differs only in its fragment, which loads nothing.
    window.addEventListener("hashchange", () => location.reload());
    this.connect();
  }

  connect(): void {
    clearTimeout(this.retry);
    if (this.connection) return;
    if (!/^[0-9a-f]{64}$/.test(memory.ticket ?? ""))
      remember({ ticket: bytesToHex(randomBytes(32)) });
    this.connection = new Connection(codeInAddress(), hexToBytes(memory.ticket ?? ""), {
      update: (news) => this.take(news),
      end: (ending) => this.lose(ending),
    });
  }

  /** Rejects with a `Refusal`. While the link is broken, only a move is kept for later. */
  async ask(request: GuestRequest): Promise<void> {
    const move = request.type === "act" && request.action.type === "move" ? request.action : null;
    const game = this.state?.game;
    const kept = move && game && { game: game.id, fen: game.fen, from: move.from, to: move.to };
    if (kept) remember({ move: kept });
    const answer = this.standing === "connected" ? await this.connection?.ask(request) : "lost";
    if (answer === "lost") return;
    if (memory.move === kept) remember({ move: undefined });
    if (answer) throw answer;
  }

  private take({ update, pgn, pauseLeft }: UpdateNews): void {
    const isBack = this.standing !== "connected";
    [this.standing, this.state, this.pgn] = ["connected", update.state, pgn];
    this.heard = { at: performance.now(), pauseLeft };
    this.tell(update.plies);
    if (isBack) this.repeatMove(update.state);
  }

  private repeatMove({ game }: State): void {
    const { move } = memory;
    remember({ move: undefined });
    if (move?.game !== game.id || move.fen !== game.fen) return;
    const action = { type: "move", request: game.request, from: move.from, to: move.to } as const;
    this.ask({ type: "act", game: game.id, action });
  }

  private lose(ending: Ending): void {
    const [before, now] = [this.standing, performance.now()];
    this.connection = undefined;
    if (before === "connected" && this.state) {
      this.lostAt = now;
      this.state = offline(
        this.state,
        ending === "away",
        now - this.heard.at,
        this.heard.pauseLeft,
      );
    }
    // A door that does not answer says less than the host's last word did.
    if (ending !== "lost") this.standing = ending;
    else if (before !== "closed" && before !== "taken") {
      this.standing = now - this.lostAt > LONG_MS ? "longLost" : "lost";
    }
    if (this.standing !== before) this.tell([]);
    // Two pages would take the seat from each other for ever.
    if (ending !== "replaced" && ending !== "taken" && !document.hidden) {
      this.retry = window.setTimeout(() => this.connect(), RETRY_MS);
    }
  }
}

export const visit = new Visit();
