// Arithmetic on vectors of LAYER_WIDTH (16) f32, given by their addresses.
import { ROW_BYTES, ROW_RATES, WEIGHT_ROWS_ADDRESS } from './memory';

export class Vector {
  /** Adds `from`, times `factor`, to `to`. */
  @inline static addScaled(to: usize, from: usize, factor: f32): void {
    const factors = f32x4.splat(factor);
    for (let at = 0; at < ROW_BYTES; at += 16) {
      v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(v128.load(from + at), factors)));
    }
  }

  @inline static dot(one: usize, other: usize): f32 {
    let sum = f32x4.splat(0);
    for (let at = 0; at < ROW_BYTES; at += 16)
      sum = f32x4.add(sum, f32x4.mul(v128.load(one + at), v128.load(other + at)));
    return (
      f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3)
    );
  }

  /** Sets `to` to `from`, with its negative values as 0. */
  @inline static rectify(to: usize, from: usize): void {
    for (let at = 0; at < ROW_BYTES; at += 16) v128.store(to + at, f32x4.pmax(v128.load(from + at), f32x4.splat(0)));
  }

  /** Sets `to` to `from` times `factor` where `gate` is positive, and elsewhere to 0. */
  @inline static gate(to: usize, from: usize, factor: f32, gate: usize): void {
    for (let at = 0; at < ROW_BYTES; at += 16) {
      const isOpen = f32x4.gt(v128.load(gate + at), f32x4.splat(0));
      v128.store(to + at, v128.and(f32x4.mul(v128.load(from + at), f32x4.splat(factor)), isOpen));
    }
  }

  @inline static clear(to: usize): void {
    for (let at = 0; at < ROW_BYTES; at += 16) v128.store(to + at, f32x4.splat(0));
  }
}

/** Sets `to` to `start` plus the `count` rows that are listed at `inputs`. */
export function sumRows(to: usize, start: usize, inputs: usize, count: i32): void {
  let a = v128.load(start);
  let b = v128.load(start, 16);
  let c = v128.load(start, 32);
  let d = v128.load(start, 48);
  for (let input = 0; input < count; input++) {
    const row = load<i32>(inputs + input * 4) * ROW_BYTES;
    a = f32x4.add(a, v128.load(row, WEIGHT_ROWS_ADDRESS));
    b = f32x4.add(b, v128.load(row, WEIGHT_ROWS_ADDRESS + 16));
    c = f32x4.add(c, v128.load(row, WEIGHT_ROWS_ADDRESS + 32));
    d = f32x4.add(d, v128.load(row, WEIGHT_ROWS_ADDRESS + 48));
  }
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

/** Adds `change`, times each row's own rate, to the `count` rows that are listed at `inputs`. */
export function changeRows(change: usize, inputs: usize, count: i32): void {
  const a = v128.load(change);
  const b = v128.load(change, 16);
  const c = v128.load(change, 32);
  const d = v128.load(change, 48);
  for (let input = 0; input < count; input++) {
    const index = load<i32>(inputs + input * 4);
    const rate = v128.load32_splat(index * 4, ROW_RATES);
    const row = WEIGHT_ROWS_ADDRESS + index * ROW_BYTES;
    v128.store(row, f32x4.add(v128.load(row), f32x4.mul(a, rate)));
    v128.store(row, f32x4.add(v128.load(row, 16), f32x4.mul(b, rate)), 16);
    v128.store(row, f32x4.add(v128.load(row, 32), f32x4.mul(c, rate)), 32);
    v128.store(row, f32x4.add(v128.load(row, 48), f32x4.mul(d, rate)), 48);
  }
}
