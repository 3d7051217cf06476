// By their files: the package's entry has a broken `index.ts` beside it, which tsx loads in its place.
import { applyOperation, type Operation } from 'fast-json-patch/commonjs/core.js';
import { compare } from 'fast-json-patch/commonjs/duplex.js';
import { unescapePathComponent } from 'fast-json-patch/commonjs/helpers.js';

/** How one JSON value differs from another, as a JSON Patch (RFC 6902) that only adds, replaces and removes. */
export type Patch = readonly Extract<Operation, { op: 'add' | 'replace' | 'remove' }>[];

/** Parts that the two share by reference are not looked into, so the cost follows the size of the change. */
export function patchBetween(before: unknown, after: unknown): Patch {
  return compare(Object(before), Object(after)) as Patch;
}

/** Checked by hand, not by zod: a long save holds hundreds of thousands of operations. */
export function isPatch(value: unknown): value is Patch {
  const isOperation = ({ op, path }: Partial<Operation>) =>
    (op === 'add' || op === 'replace' || op === 'remove') && typeof path === 'string';
  return Array.isArray(value) && value.every((operation) => isOperation(Object(operation)));
}

/**
 * The value after a patch. Throws if the patch was made for another value.
 *
 * fast-json-patch either edits in place or copies everything. Earlier states must stay as they are, and the page skips
 * drawing whatever is still the same object, so only the objects on the way to each edit are copied first.
 */
export function patched<T>(value: T, patch: Patch): T {
  const copies = new Set<unknown>();
  const copyAlong = (part: unknown, [key, ...rest]: readonly string[]): unknown => {
    if (key === undefined || typeof part !== 'object' || part === null) {
      return part;
    }
    const copy = copies.has(part) ? part : Array.isArray(part) ? [...part] : { ...part };
    copies.add(copy);
    if (Object.hasOwn(copy, key)) {
      Reflect.set(copy, key, copyAlong(Reflect.get(copy, key), rest));
    }
    return copy;
  };
  return patch.reduce((current, operation) => {
    const keys = operation.path.split('/').slice(1).map(unescapePathComponent);
    return applyOperation(copyAlong(current, keys) as T, operation, true).newDocument;
  }, value);
}
