import { signal } from '@preact/signals';
import { Choice } from '#renderer/kit/fields.tsx';
import { say as sayRules } from '#shared/games/granjeros/messages.ts';
import { ruleSets, type RuleSet } from '#shared/games/granjeros/types.ts';
import { say } from './mercado/messages';

/** The rules of the game on screen, or those chosen for a new one. The help opens on them, and lists their keys. */
export const rulesInUse = signal<RuleSet>('mercado');

export function RulesChoice({ value, onChange }: { value: RuleSet; onChange: (rules: RuleSet) => unknown }) {
  const options = ruleSets.map((rules) => ({ value: rules, label: sayRules(rules), detail: say(`${rules}Is`) }));
  return <Choice label={say('rules')} value={value} options={options} onChange={onChange} />;
}
