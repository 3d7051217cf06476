import { freeCells, isClassic, type Position, type Size } from '../board';
import { bitboardOf } from './bitboard';
import type { Proof, Prover, Stop } from './prover';

/** The entry files in assembly/, each of which is compiled into a module of that name. */
export const moduleNames = ['classic', 'any-size'] as const;
export type ModuleName = (typeof moduleNames)[number];

export function moduleFor(size: Size): ModuleName {
  return isClassic(size) ? 'classic' : 'any-size';
}

interface Exports extends WebAssembly.Exports {
  prepare(bits: number): number;
  prove(mine: bigint, filled: bigint, free: number, target: number): number;
  provenColumn(): number;
  nodeCount(): number;
  forget(): void;
}

const stopped = new Error('The search was stopped');
const bucketsInMegabyte = 2 ** 16;

/** The fast solver, for one size that fits a bitboard. Its table is kept from one question to the next. */
export class WasmProver implements Prover {
  private readonly wasm: Exports;
  private stop: Stop = () => false;

  /** `megabytes`, a power of two, is the size of the transposition table. The module takes one megabyte more. */
  constructor(module: WebAssembly.Module, size: Size, megabytes: number) {
    const poll = (): void => {
      if (this.stop()) {
        throw stopped;
      }
    };
    this.wasm = new WebAssembly.Instance(module, { search: { poll } }).exports as Exports;
    if (typeof this.wasm.reshape === 'function') {
      this.wasm.reshape(size.columns, size.rows);
    }
    if (!this.wasm.prepare(Math.log2(megabytes * bucketsInMegabyte))) {
      throw new RangeError(`There is no memory for the solver's table of ${megabytes} MB`);
    }
  }

  get nodes(): number {
    return this.wasm.nodeCount();
  }

  prove(position: Position, target: number, stop: Stop): Proof | null {
    const { mine, filled } = bitboardOf(position);
    this.stop = stop;
    try {
      const bound = this.wasm.prove(mine, filled, freeCells(position), target);
      return { bound, column: this.wasm.provenColumn() };
    } catch (error) {
      if (error === stopped) {
        return null;
      }
      throw error;
    }
  }

  forget(): void {
    // Clearing a table that was never used would make the OS commit all its memory for nothing.
    if (this.nodes > 0) {
      this.wasm.forget();
    }
  }
}
