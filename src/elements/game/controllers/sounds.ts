import type { ReactiveControllerHost } from 'lit';
import type { GameEvent } from '../../../match/game-events.js';
import { isLost } from '../../../model/round.js';
import { browserStore } from '../../../storage/browser-store.js';
import { PersistedToggle } from './persisted-toggle.js';

const NOTE_SECONDS = 0.22;

/** A pitch in hertz, and when it begins, in seconds from now. */
type Note = [pitch: number, at: number];

const tune = (pitches: number[], gap: number, from = 0): Note[] =>
  pitches.map((pitch, index) => [pitch, from + index * gap]);

function notesOf(event: GameEvent): Note[] {
  switch (event.type) {
    case 'move':
      return [[262, 0], ...tune([523, 587, 659, 784, 880].slice(0, event.step.flipped.length), 0.055, 0.26)];
    case 'pass':
      return tune([392, 330], 0.14, 0.6);
    case 'paid':
      return tune([1319, 988], 0.07);
    case 'coins':
      return event.amount > 0 ? tune([988, 1319], 0.07) : [];
    case 'end': {
      const { round } = event;
      const pitches = isLost(round)
        ? [392, 349, 311, 262]
        : round.result === 'draw'
          ? [440, 494, 440]
          : [523, 659, 784, 1047];
      return [...tune(pitches, 0.15, 0.8), ...(round.prize ? tune([988, 1319], 0.07, 1.5) : [])];
    }
    default:
      return [];
  }
}

// Browsers allow a page only a few contexts, so every tag shares one.
let audio: AudioContext | undefined;
let sounding = 0;
let isUnlocked = false;

/** A device that is busy or gone refuses to start or stop. */
const staySilent = (): void => undefined;

/** A running context keeps the audio hardware awake. */
function rest(context: AudioContext): void {
  isUnlocked = true;
  if (!sounding) context.suspend().catch(staySilent);
}

function play(context: AudioContext, [frequency, delay]: Note): void {
  const at = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(0.07, at + 0.008)
    .exponentialRampToValueAtTime(0.001, at + NOTE_SECONDS);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + NOTE_SECONDS);
  sounding++;
  tone.onended = (): void => {
    sounding--;
    rest(context);
  };
}

/** The Nook's quiet effects, and the saved toggle that turns them off. */
export class SoundController {
  readonly switch: PersistedToggle;

  readonly #host: Element;
  readonly #isOffered: () => boolean;
  #hasInteracted = false;

  constructor(host: ReactiveControllerHost & Element, isOffered: () => boolean) {
    this.#host = host;
    this.#isOffered = isOffered;
    this.switch = new PersistedToggle(host, {
      field: 'sound',
      initial: true,
      store: () => (isOffered() ? browserStore : undefined),
    });
  }

  /** Call it on a click or key: nothing sounds before one, and Safari starts audio only inside one. */
  wake(): void {
    this.#hasInteracted = true;
    if (!isUnlocked) this.#play([]);
  }

  onEvents(events: GameEvent[]): void {
    const notes = events.flatMap(notesOf);
    if (notes.length && this.#hasInteracted) this.#play(notes);
  }

  #play(notes: Note[]): void {
    if (!this.switch.isOn || !this.#isOffered() || this.#host.ownerDocument.hidden) return;
    try {
      const context = (audio ??= new AudioContext());
      context.resume().then(() => rest(context), staySilent);
      for (const note of notes) play(context, note);
    } catch {
      // A browser without audio plays in silence.
    }
  }
}
