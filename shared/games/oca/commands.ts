import type { Command } from '#shared/contract/game.ts';
import { commonWords, meaningOf } from '#shared/contract/typed-words.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { fold } from '#shared/text/fold.ts';
import { literal } from './judge/readings';
import { say } from './messages';
import { optionOfKey } from './quiz';
import { limits } from './schemas';
import type { OcaAction, OcaView } from './types';

const act = (action: OcaAction): Command<OcaAction> => ({ kind: 'act', actions: [action] });

const words: readonly (readonly [Command<OcaAction>, readonly string[]])[] = [
  [act({ type: 'roll' }), ['tirar', 'roll']],
  [act({ type: 'pass' }), ['paso', 'pasar', 'pass']],
  [act({ type: 'accept' }), ['seguir', 'continuar', 'continue']],
  [act({ type: 'overrule' }), ['valer', 'vale', 'overrule']],
  [{ kind: 'undo' }, commonWords.undo],
  [{ kind: 'save' }, commonWords.save],
  [{ kind: 'leave' }, commonWords.leave],
  [{ kind: 'tell', lines: [say('helpRoll'), say('helpAnswer'), say('helpVerdict')] }, commonWords.help],
];

/** The Spanish commands say how the answer should count, so each accepts or overrules depending on the verdict. */
const rulings = [
  ['right', ['valer', 'vale']],
  ['wrong', ['no vale']],
] as const;

function answerWith(text: string, options: readonly string[] | null): Result<Command<OcaAction>> {
  if (!options) {
    return text.length > limits.answer
      ? refuse(say('answerTooLong', { most: limits.answer }))
      : ok(act({ type: 'answer', text }));
  }
  // Match an option's text before its letter, since an option may be "C". Exact text goes first, since two options may
  // differ only by an accent or a capital.
  const option = [
    options.indexOf(text),
    options.map(literal).indexOf(literal(text)),
    options.map(fold).indexOf(fold(text)),
    optionOfKey(text, options),
  ].find((index) => index >= 0);
  return option === undefined ? refuse(say('chooseOne')) : ok(act({ type: 'choose', option }));
}

/** Reads a line of the command box, in either language. While a question is open, any other text is the answer. */
export function parseCommand(line: string, view: OcaView): Result<Command<OcaAction>> {
  const typed = line.trim();
  const verdict = view.card?.verdict;
  const counts = meaningOf(rulings, fold(typed));
  if (verdict && counts) {
    return ok(act({ type: (counts === 'right') === verdict.right ? 'accept' : 'overrule' }));
  }
  const known = meaningOf(words, fold(typed));
  if (known) {
    return ok(known);
  }
  if (view.phase === 'answer') {
    return answerWith(typed.replace(/^(?:respuesta|responder|answer)\s+/i, ''), view.card?.options ?? null);
  }
  const number = /^(?:(?:elegir|pick)\s+)?(-?\d{1,9})$/i.exec(typed)?.[1];
  if (number === undefined) {
    return refuse(say('unknownCommand', { line: typed }));
  }
  return ok(act({ type: 'pick', number: Number(number) }));
}
