import { chanceStateSchema } from '#shared/chance.ts';
import { hashSchema, idSchema } from '#shared/contract/snapshot.ts';
import { languages } from '#shared/words/message.ts';
import * as z from '#shared/zod.ts';
import { boardNames, boards, openingFaces } from './boards';
import { levels } from './levels';

export const themes = ['literature-art', 'geography-history', 'entertainment', 'mix'] as const;

export const limits = {
  questions: 5000,
  question: 400,
  answer: 200,
  options: 8,
  columns: 100,
  packName: 60,
  explanation: 600,
  description: 300,
  unit: 30,
} as const;

const answerSchema = z.string().min(1).max(limits.answer);
const count = z.int().min(0);

export const questionSchema = z.strictObject({
  /** Given by the library, and kept through every edit. */
  id: idSchema.optional(),
  text: z.string().min(1).max(limits.question),
  /** Every accepted answer, with the one to show first. */
  answers: z.array(answerSchema).min(1).readonly(),
  wrong: z.array(answerSchema).readonly(),
  difficulty: z.enum(['easy', 'hard']).nullable(),
  /** For a question that cannot be typed or shuffled, as when one option refers to others: all of them, in order. */
  options: z.array(answerSchema).min(2).max(limits.options).readonly().optional(),
  /** A typed answer must be spelt as the key is. */
  exact: z.literal(true).optional(),
  /** Every one of `answers` is an option that must be ticked, and none of `wrong`. */
  several: z.literal(true).optional(),
  /** Any number within `tolerance` of `value` is right. The first of `answers` is the value as it is shown. */
  number: z
    .strictObject({
      value: z.number(),
      tolerance: z.number().min(0),
      unit: z.string().min(1).max(limits.unit).optional(),
    })
    .optional(),
  /** `id` names an attachment. The description is empty where an imported file had none. */
  picture: z.strictObject({ id: hashSchema, description: z.string().max(limits.description) }).optional(),
  /** Shown after the answer. */
  explanation: z.string().min(1).max(limits.explanation).optional(),
});

export const questionsSchema = z.array(questionSchema).min(1).max(limits.questions).readonly();
export const packNameSchema = z.string().trim().min(1).max(limits.packName);

const choices = {
  board: z.enum(boardNames),
  answering: z.enum(['typed', 'choice']),
  /** How many squares a wrong answer costs. */
  penalty: z.literal([2, 3]),
  easyOnly: z.boolean(),
  inOrder: z.boolean(),
};

/** `pack` is one of the themes, or the id of a pack in the library. */
export const optionsSchema = z.strictObject({ ...choices, pack: idSchema });

export const setupSchema = z
  .strictObject({
    ...choices,
    source: z.union([
      z.strictObject({ theme: z.enum(themes), language: z.enum(languages) }),
      z.strictObject({ name: packNameSchema }),
    ]),
    questions: questionsSchema,
    /** The player with a password who made the pack, and who alone may see all its answers. */
    author: idSchema.optional(),
    /** A typo is not forgiven, but left for the players to decide. Absent in version 1 of the rules. */
    strict: z.boolean().optional(),
    /** The indexes of the questions that this player saw in earlier games, oldest first. */
    seen: z.array(count).readonly(),
  })
  .refine(({ easyOnly, questions }) => !easyOnly || questions.some(({ difficulty }) => difficulty === 'easy'));

const face = z.int().min(1).max(openingFaces);

const phaseSchema = z.discriminatedUnion('kind', [
  /** `contenders` are the seats in this round of the roll for who starts. */
  z.strictObject({ kind: z.literal('opening'), contenders: z.array(count).readonly() }),
  z.strictObject({ kind: z.literal(['roll', 'pick', 'over']) }),
  z.strictObject({ kind: z.literal('answer'), number: count, options: z.array(answerSchema).readonly().nullable() }),
  z.strictObject({
    kind: z.literal('verdict'),
    number: count,
    options: z.array(answerSchema).readonly().nullable(),
    /** Null for "I don't know". Options that were ticked together are joined into one text. */
    given: z.string().min(1).nullable(),
    /** Where several options are right: those that were ticked, by index. */
    ticked: z.array(count).readonly().optional(),
    right: z.boolean(),
    /** Not right, but so near that the players decide. */
    close: z.literal(true).optional(),
  }),
]);

const turnSchema = z.strictObject({
  seat: count,
  roll: face,
  from: count,
  landed: count,
  /** Where the token stood once any question was settled. */
  to: count,
  /** `overruled` is a wrong answer that the players counted as right, and `disallowed` the other way round. */
  answer: z.enum(['right', 'wrong', 'overruled', 'disallowed']).nullable(),
});

export const stateShape = z.strictObject({
  /** For each seat, the computer's level, or null for a person. */
  players: z.array(z.enum(levels).nullable()).min(1).max(4).readonly(),
  squares: z.array(count).readonly(),
  turn: count,
  phase: phaseSchema,
  opening: z.array(z.strictObject({ round: count, seat: count, roll: face })).readonly(),
  turns: z.array(turnSchema).readonly(),
  /** The question behind each number, by index. */
  deal: z.array(count).min(1).readonly(),
  /** How many deals came before this one. */
  dealt: count,
  /** The numbers already picked in this deal, from 1. */
  used: z.array(count).readonly(),
  /** Every question of this game, by index, in the order asked. */
  asked: z.array(count).readonly(),
  /** The dice have a generator to themselves, so that no pick or answer changes a roll. */
  dice: chanceStateSchema,
  cards: chanceStateSchema,
});

export const stateSchema = (setup: z.infer<typeof setupSchema>) =>
  stateShape.refine((state) => {
    const { players, squares, phase, deal, turns } = state;
    const seats = [state.turn, ...[...state.opening, ...turns].map(({ seat }) => seat)];
    const visited = [...squares, ...turns.flatMap(({ from, landed, to }) => [from, landed, to])];
    return (
      squares.length === players.length &&
      [...seats, ...(phase.kind === 'opening' ? phase.contenders : [])].every((seat) => seat < players.length) &&
      visited.every((square) => square <= boards[setup.board].squares) &&
      [...deal, ...state.asked].every((index) => index < setup.questions.length) &&
      (!('number' in phase) || (phase.number >= 1 && phase.number <= deal.length && turns.length > 0))
    );
  });

export const actionSchema = z.discriminatedUnion('type', [
  /** `accept` takes the verdict, and `overrule` reverses it. */
  z.strictObject({ type: z.literal(['roll', 'pass', 'accept', 'overrule']) }),
  /** The computer's answer, which the rules draw. `level` counts where it has taken over a person's seat. */
  z.strictObject({ type: z.literal('guess'), level: z.enum(levels).optional() }),
  z.strictObject({ type: z.literal('pick'), number: z.int() }),
  z.strictObject({ type: z.literal('answer'), text: z.string().max(limits.answer) }),
  z.strictObject({ type: z.literal('choose'), option: z.int() }),
  z.strictObject({ type: z.literal('tick'), options: z.array(z.int()).max(limits.options).readonly() }),
]);
