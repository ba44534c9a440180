// The names and moves are from Robert Gatliff's list of Othello openings.
import type { Position } from '../../engine/position.js';
import { replayTranscript } from '../../engine/replay.js';
import { OPENING_TEXTS } from '../../i18n/en/openings.js';
import type { Translate } from '../../i18n/text.js';
import { canonicalForm } from '../search/symmetry.js';

const OPENINGS = {
  Diagonal: 'c4c3',
  Parallel: 'c4c5',
  Perpendicular: 'c4e3',
  Wing: 'c4c3e6c5',
  'Semi-Wing': 'c4c3f5c5',
  'X-square': 'c4c3d3c5b2',
  Snake: 'c4c3d3c5b3',
  Heath: 'c4c3d3c5b4',
  'Heath-Bat': 'c4c3d3c5b4d2d6',
  'Heath-Chimney': 'c4c3d3c5b4e3',
  'Raccoon Dog': 'c4c3d3c5b5',
  Rocket: 'c4c3d3c5b6',
  Cow: 'c4c3d3c5d6',
  Chimney: 'c4c3d3c5d6e3',
  Bat: 'c4c3d3c5d6f4b4',
  'Rose-v-Toth': 'c4c3d3c5d6f4f5',
  Tanida: 'c4c3d3c5d6f4f5d2',
  Aircraft: 'c4c3d3c5d6f4f5d2b5',
  Sailboat: 'c4c3d3c5d6f4f5d2g4d7',
  Maruoka: 'c4c3d3c5d6f4f5e6c6d7',
  Landau: 'c4c3d3c5d6f4f5e6f6',
  Buffalo: 'c4c3d3c5f6',
  Shaman: 'c4e3f4c5d6f3c6',
  Inoue: 'c4e3f4c5d6f3d3',
  Iago: 'c4e3f4c5d6f3d3c3',
  Rose: 'c4e3f4c5d6f3e6c3d3e2',
  Flat: 'c4e3f4c5d6f3e6c3d3e2b5',
  'Rotating Flat': 'c4e3f4c5d6f3e6c3d3e2b5f5',
  Ralle: 'c4e3f4c5d6f3e6c6',
  Horse: 'c4e3f4c5e6',
  Ganglion: 'c4e3f5b4',
  Swallow: 'c4e3f5b4f3',
  Italian: 'c4e3f5e6d3',
  Cat: 'c4e3f5e6f4',
  Tiger: 'c4e3f6e6f5',
  Stephenson: 'c4e3f6e6f5c5c3',
  'No-Kung': 'c4e3f6e6f5c5c3b4',
  "Comp'Oth": 'c4e3f6e6f5c5c3c6',
  Kung: 'c4e3f6e6f5c5c3g5',
  "Leader's Tiger": 'c4e3f6e6f5c5d3',
  Brightwell: 'c4e3f6e6f5c5d6',
  'Rose-Bill': 'c4e3f6e6f5c5f4g6f7',
  Tamenori: 'c4e3f6e6f5c5f4g6f7d3',
  Aubrey: 'c4e3f6e6f5g6',
};

const LONGEST = 12;

let names: Map<string, string> | undefined;

/** The name of the last named position among a game's, however the board is turned and whatever the order of moves. */
export function identifyOpening(positions: readonly Position[]): string | null {
  const known = (names ??= new Map(
    Object.entries(OPENINGS).map(([name, moves]) => [
      canonicalForm(replayTranscript(moves)[moves.length / 2 - 1].after).text,
      name,
    ]),
  ));
  const met = positions.slice(0, LONGEST + 1).map((position) => known.get(canonicalForm(position).text));
  return met.findLast(Boolean) ?? null;
}

/** An opening's name in the player's language. One that is named after a person has no text, and stays as it is. */
export function openingName(text: Translate<typeof OPENING_TEXTS>, name: string): string {
  const key = `opening${name.replace(/\W/g, '')}`;
  return key in OPENING_TEXTS ? text(key as keyof typeof OPENING_TEXTS) : name;
}
