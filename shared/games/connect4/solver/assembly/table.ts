// The transposition table. A bucket holds two 64-bit entries: the one that took most work, and the newest. An entry is
// 48 bits of the hash and 16 of data. The bucket's index supplies the hash's other 16 bits, and the hash is reversible,
// so two positions are never confused.
import { mirrored } from './shape';

/** Odd, so that multiplying by it can be undone: 2 to the 64 over the golden ratio. */
const hashMultiplier: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
const knownBits = 16;
const bucketBytes: usize = 16;

/** Positions near the end are most of the nodes and cheap to redo, so they get a table that fits a CPU cache. */
const nearStart: usize = 1 << 16;
const nearBits = 16;
const nearBelow = 24;
const farStart = nearStart + (bucketBytes << nearBits);
let farBits: u64 = 0;

/** With fewer free cells than this, a position and its mirror image hardly ever meet in one search. */
export const mirrorsFrom = 32;

/** Takes the memory for 2 to the `bits` buckets, 16 bits at least. False if there is not so much. */
export function reserve(bits: i32): bool {
  farBits = bits;
  return memory.grow(<i32>((farStart + (bucketBytes << bits)) >> 16) - memory.size()) >= 0;
}

export function clearTable(): void {
  memory.fill(nearStart, 0, farStart - nearStart + (bucketBytes << (<usize>farBits)));
}

export function hashOf(mover: u64, filled: u64, free: i32): u64 {
  let key = mover + filled;
  if (free >= mirrorsFrom) {
    key = min(key, mirrored(key));
  }
  return key * hashMultiplier;
}

export function bucketOf(hash: u64, free: i32): usize {
  const near = free < nearBelow;
  const index = <usize>(hash >> (64 - select<u64>(nearBits, farBits, near)));
  return select<usize>(nearStart, farStart, near) + index * bucketBytes;
}

/** What is known of a position: six bits each for the least and the most that it scores, and four for the work. */
export function find(hash: u64, free: i32): i32 {
  const bucket = bucketOf(hash, free);
  const first = load<u64>(bucket) ^ (hash << knownBits);
  const second = load<u64>(bucket, 8) ^ (hash << knownBits);
  return <i32>select<u64>(first, select<u64>(second, 0, second < 1 << knownBits), first < 1 << knownBits);
}

// Each bound is stored as an offset from its own end of the scale, so that 0 means "nothing known".
export function leastIn(known: i32): i32 {
  return (known & 63) - 32;
}

export function mostIn(known: i32): i32 {
  return 31 - ((known >> 6) & 63);
}

export function withLeast(known: i32, score: i32): i32 {
  return (known & ~63) | (score + 32);
}

export function withMost(known: i32, score: i32): i32 {
  return (known & ~(63 << 6)) | ((31 - score) << 6);
}

function workIn(known: i32): i32 {
  return (known >> 12) & 15;
}

export function keep(hash: u64, free: i32, known: i32, nodes: u64): void {
  const bucket = bucketOf(hash, free);
  const work = max(workIn(known), min(15, ((64 - <i32>clz(nodes)) * 21) >> 5));
  const entry = (hash << knownBits) | (<u64>((known & 0xfff) | (work << 12)));
  const first = load<u64>(bucket);
  if ((first ^ entry) < 1 << knownBits) {
    store<u64>(bucket, entry);
  } else {
    const leads = work >= workIn(<i32>first);
    store<u64>(bucket, select<u64>(entry, first, leads));
    store<u64>(bucket, select<u64>(first, entry, leads), 8);
  }
}
