// Finds what a move flips. Each of its four lines is gathered into a byte, which is looked up in tables.
import { Bits, FILE_A } from './bits';

/** One of the four lines through a square, without that square. */
@unmanaged
class Line {
  squares!: u64;
  /** Multiplying by this brings the squares to the top byte: a column's in order of row, and others' of file. */
  gatherer!: u64;

  @inline byteOf(set: u64): i32 {
    return i32(((set & this.squares) * this.gatherer) >> 56);
  }
}

const ROW = 0;
const RISING = 1;
const COLUMN = 2;
const FALLING = 3;
const LINE_BYTES = 16;
const LINES = memory.data(64 * 4 * LINE_BYTES, 64);
const FILE_A_GATHERER: u64 = 0x0102040810204080;

// These tables have a page of 256 entries for each place of a move along its line.
const ENTRIES = 8 * 256;
/** By the other side's pieces: the places where a piece of the mover's would close a run of them. u8. */
const ANCHORS = memory.data(ENTRIES);
/** By the mover's pieces: the whole files, or the whole rows, between the move and the nearest on each side. u64. */
const FILES_BETWEEN = memory.data(ENTRIES * 8, 8);
const ROWS_BETWEEN = memory.data(ENTRIES * 8, 8);
/** By the mover's pieces: how many places lie so between. u8. */
const COUNTS_BETWEEN = memory.data(ENTRIES);

class Lines {
  @inline static through(square: i32, direction: i32): Line {
    return changetype<Line>(LINES + direction * LINE_BYTES + square * 4 * LINE_BYTES);
  }

  @inline static flips(line: Line, page: i32, own: u64, foe: u64, between: usize): u64 {
    const anchors = i32(load<u8>(page + line.byteOf(foe), ANCHORS)) & line.byteOf(own);
    return load<u64>(between + ((page + anchors) << 3)) & line.squares;
  }

  @inline static countIfFull(line: Line, page: i32, own: u64): i32 {
    return load<u8>(page + line.byteOf(own), COUNTS_BETWEEN);
  }
}

export class Flips {
  /** `flipsOf` without the call, for the hottest code. */
  @inline static of(square: i32, own: u64, foe: u64): u64 {
    const filePage = (square & 7) << 8;
    const rowPage = (square & 56) << 5;
    return (
      Lines.flips(Lines.through(square, ROW), filePage, own, foe, FILES_BETWEEN) |
      Lines.flips(Lines.through(square, RISING), filePage, own, foe, FILES_BETWEEN) |
      Lines.flips(Lines.through(square, COLUMN), rowPage, own, foe, ROWS_BETWEEN) |
      Lines.flips(Lines.through(square, FALLING), filePage, own, foe, FILES_BETWEEN)
    );
  }

  /** How many pieces a move on the last empty square flips. */
  @inline static countLast(square: i32, own: u64): i32 {
    const filePage = (square & 7) << 8;
    const rowPage = (square & 56) << 5;
    return (
      Lines.countIfFull(Lines.through(square, ROW), filePage, own) +
      Lines.countIfFull(Lines.through(square, RISING), filePage, own) +
      Lines.countIfFull(Lines.through(square, COLUMN), rowPage, own) +
      Lines.countIfFull(Lines.through(square, FALLING), filePage, own)
    );
  }
}

export function flipsOf(square: i32, own: u64, foe: u64): u64 {
  return Flips.of(square, own, foe);
}

function rayFrom(square: i32, across: i32, down: i32): u64 {
  let ray: u64 = 0;
  for (let x = (square & 7) + across, y = (square >> 3) + down; !((x | y) & ~7); x += across, y += down) {
    ray |= Bits.of(y * 8 + x);
  }
  return ray;
}

function prepareLine(square: i32, direction: i32): void {
  const across = direction === ROW ? 1 : direction - COLUMN;
  const down = direction === ROW ? 0 : 1;
  const line = Lines.through(square, direction);
  line.squares = rayFrom(square, across, down) | rayFrom(square, -across, -down);
  line.gatherer = direction === COLUMN ? FILE_A_GATHERER >> (square & 7) : FILE_A;
}

/** How many places lie between `place` and the nearest of `pieces` in the direction of `step`. 0 if there is none. */
function gapTo(pieces: i32, place: i32, step: i32): i32 {
  for (let at = place + step; !(at & ~7); at += step) if ((pieces >> at) & 1) return abs(at - place) - 1;
  return 0;
}

function prepareEntry(entry: i32): void {
  const place = entry >> 8;
  const pieces = entry & 255;
  let anchors = 0;
  let files: u64 = 0;
  let rows: u64 = 0;
  for (let step = -1; step <= 1; step += 2) {
    const run = gapTo(~pieces, place, step);
    if (run) anchors |= 1 << (place + step * (run + 1));
    for (let distance = gapTo(pieces, place, step); distance; distance--) {
      files |= FILE_A << (place + step * distance);
      rows |= u64(255) << (8 * (place + step * distance));
    }
  }
  store<u8>(entry, anchors, ANCHORS);
  store<u64>(entry * 8, files, FILES_BETWEEN);
  store<u64>(entry * 8, rows, ROWS_BETWEEN);
  store<u8>(entry, Bits.count(rows & FILE_A), COUNTS_BETWEEN);
}

export function initFlipTables(): void {
  for (let square = 0; square < 64; square++) {
    for (let direction = ROW; direction <= FALLING; direction++) prepareLine(square, direction);
  }
  for (let entry = 0; entry < ENTRIES; entry++) prepareEntry(entry);
}
