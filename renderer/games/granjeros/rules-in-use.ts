import { signal } from '@preact/signals';
import type { RuleSet } from '#shared/games/granjeros/types.ts';

/** The rules of the game on screen, or those chosen for a new one. The help explains them, and lists their keys. */
export const rulesInUse = signal<RuleSet>('mercado');
