import { idSchema } from '#shared/contract/snapshot.ts';
import { languages } from '#shared/words/message.ts';
import * as z from '#shared/zod.ts';
import { limits, questionSchema } from '../schemas';

export const kinds = ['options', 'truth', 'typed', 'exact', 'number'] as const;
export type Kind = (typeof kinds)[number];

/** A field holds more than a question may, so that a long paste is kept and marked, and not cut short. */
export const fieldLength = 5000;

const typed = z.string().max(fieldLength);

/** A question as its author left it in the editor, finished or not. It keeps the fields of every kind. */
const formSchema = z.strictObject({
  id: idSchema,
  kind: z.enum(kinds),
  text: typed,
  options: z.array(z.strictObject({ text: typed, right: z.boolean() })).readonly(),
  /** Every right option must be ticked. */
  several: z.boolean(),
  keepOrder: z.boolean(),
  /** What else is right, and whether spelling counts, in a game that hides the options and has the answer typed. */
  aliases: z.array(typed).readonly(),
  exact: z.boolean(),
  /** The words for true and for false, and which of them is right. */
  truth: z.strictObject({ words: z.tuple([typed, typed]).readonly(), value: z.boolean().nullable() }),
  /** For the kinds `typed` and `exact`. */
  answers: z.array(typed).readonly(),
  /** `language` says which of "." and "," parts thousands. */
  number: z.strictObject({ value: typed, tolerance: typed, unit: typed, language: z.enum(languages) }),
  picture: z.strictObject({ id: questionSchema.shape.picture.unwrap().shape.id, description: typed }).nullable(),
  explanation: typed,
  difficulty: questionSchema.shape.difficulty,
});
export type QuestionForm = Readonly<z.infer<typeof formSchema>>;

/** A question stays as it was imported until it is changed in the editor, and is a form from then on. */
const storedQuestionSchema = z.union([questionSchema.extend({ id: idSchema }), formSchema]);
export type StoredQuestion = Readonly<z.infer<typeof storedQuestionSchema>>;

export const storedQuestionsSchema = z.array(storedQuestionSchema).max(limits.questions).readonly();
