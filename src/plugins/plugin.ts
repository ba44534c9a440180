import type { Side, Square } from '../engine/notation.js';

/** What the review screen is opened on, and how it speaks. */
export interface ReviewRequest {
  edition: 'nook' | 'arcade';
  /** A game file's text, or the transcript of the round just finished. */
  text: string;
  /** The person's side in that round, if they played the computer. */
  human: Side | null;
  say(text: string): void;
}

/** All that the game knows of the coach, which arrives through the registry. Private: hosts never see it. */
export interface Coach {
  /** Master's move in a position string. */
  think(position: string, seed: number, signal: AbortSignal): Promise<Square>;
  /** Makes the review screen. The game gives it its `messages`. */
  review(request: ReviewRequest): HTMLElement & { messages?: object };
  /** A tag has left the page, so the kernel need not be kept ready. */
  release(): void;
}
