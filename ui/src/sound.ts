// Short synthesised sounds. A drop of water is a sine wave whose pitch rises as it dies away.

import type { MoveView } from "./generated/api";

/** A running audio context costs CPU, so it sleeps after this much silence. */
const IDLE_MS = 8000;
/** Opening the audio can block the page for a while, which must not hold up the first tap. */
const OPEN_AFTER_MS = 700;
const LATE_MS = 300;
/** Semitones above the root: captures climb a pentatonic scale. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];

interface Note {
  hertz: number;
  /** What the pitch is multiplied by, over the note. */
  glide: number;
  at: number;
  seconds: number;
  volume: number;
}

let context: AudioContext | undefined;
let idleTimer: number | undefined;
let enabled = false;

export function setSound(on: boolean): void {
  enabled = on;
  if (on && !context) setTimeout(openAudio, OPEN_AFTER_MS);
}

function openAudio(): void {
  try {
    context ??= new AudioContext();
    wakeSound();
  } catch {
    // A system without audio plays in silence.
  }
}

/** iOS starts and restarts audio only inside a gesture, so every gesture calls this. */
export function wakeSound(): void {
  if (!enabled || !context) return;
  context.resume().catch(() => undefined);
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(restSound, IDLE_MS);
}

/** After the background, iOS can leave the audio silent until it is suspended and resumed. */
export function restSound(): void {
  context?.suspend().catch(() => undefined);
}

function play(notes: Note[]): void {
  if (!enabled || !context) return;
  // A friend's move can come after a long silence. Where waking needs a gesture, the notes are
  // dropped: they would all sound at once at the next one.
  const [audio, asked] = [context, performance.now()];
  const soundIfInTime = (): unknown =>
    performance.now() - asked < LATE_MS && schedule(audio, notes);
  if (audio.state === "running") schedule(audio, notes);
  else audio.resume().then(soundIfInTime, () => undefined);
  wakeSound();
}

function schedule(context: AudioContext, notes: Note[]): void {
  for (const { hertz, glide, at, seconds, volume } of notes) {
    const start = context.currentTime + at;
    const [wave, gain] = [context.createOscillator(), context.createGain()];
    wave.frequency.setValueAtTime(hertz, start);
    wave.frequency.exponentialRampToValueAtTime(hertz * glide, start + seconds);
    gain.gain.setValueAtTime(0, start);
    gain.gain.linearRampToValueAtTime(volume, start + 0.008);
    gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    wave.connect(gain).connect(context.destination);
    wave.start(start);
    wave.stop(start + seconds);
  }
}

function pitch(root: number, semitones: number): number {
  return root * 2 ** (semitones / 12);
}

function tune(root: number, steps: number[], gap: number): void {
  const note = (step: number, index: number): Note => ({
    hertz: pitch(root, step),
    glide: 1.01,
    at: index * gap,
    seconds: index === steps.length - 1 ? 0.7 : 0.25,
    volume: 0.16,
  });
  play(steps.map(note));
}

export const sounds = {
  select: (): void => play([{ hertz: 620, glide: 1.3, at: 0, seconds: 0.05, volume: 0.08 }]),
  undo: (): void => play([{ hertz: 520, glide: 0.5, at: 0, seconds: 0.14, volume: 0.14 }]),
  pass: (): void => tune(330, [0, -3], 0.11),
  ask: (): void => tune(587, [0, 5], 0.13),
  win: (): void => tune(523, [0, 4, 7, 12, 16], 0.1),
  loss: (): void => tune(392, [0, -3, -7], 0.17),
  draw: (): void => tune(440, [0, 0], 0.16),

  /** `landing` is when the piece arrives, in seconds. */
  move({ side, jump, captures }: MoveView, landing: number): void {
    const root = { red: 294, blue: 392, green: 330, yellow: 440 }[side];
    const drop: Note = { hertz: root, glide: 2.2, at: landing * 0.6, seconds: 0.14, volume: 0.25 };
    const leap: Note = { hertz: root / 2, glide: 3, at: 0, seconds: 0.2, volume: 0.1 };
    const ripples = SCALE.slice(0, captures.length).map((step, index) => ({
      hertz: pitch(root * 2, step),
      glide: 1.35,
      at: landing + 0.04 + index * 0.04,
      seconds: 0.1,
      volume: 0.11,
    }));
    play([...(jump ? [leap, { ...drop, at: landing }] : [drop]), ...ripples]);
  },
};
