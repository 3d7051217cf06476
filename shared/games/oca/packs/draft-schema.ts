import { readChoicesSchema } from '#shared/text/read-choices.ts';
import { messageSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { questionSchema } from '../schemas';

/** What a column may mean. `letter`, `number` (from 1) and `index` (from 0) name the right one of the `option`s. */
export const roles = [
  'question',
  'answer',
  'wrong',
  'option',
  'letter',
  'number',
  'index',
  'difficulty',
  'exact',
  'kind',
  'explanation',
  'picture',
  'description',
  'tolerance',
  'unit',
  'ordered',
  'ignore',
] as const;
export type Role = (typeof roles)[number];

const formats = ['table', 'anki', 'json', 'gift', 'moodle', 'list', 'pair', 'pack'] as const;
export type Format = (typeof formats)[number];

const messages = z.array(messageSchema).readonly();

/** An ambiguity in a file that the user must settle, and the possible readings to choose from. */
const doubtSchema = z.object({
  problem: messageSchema,
  readings: z.array(z.object({ label: messageSchema, choices: readChoicesSchema })).readonly(),
});
export type Doubt = z.infer<typeof doubtSchema>;

const tableSchema = z.object({
  /** Null where the file has cells of its own. */
  separator: z.string().nullable(),
  /** The header's line, or 0 for none. `firstRows` are the rows that could be chosen as the header. */
  header: z.int(),
  firstRows: z.array(z.object({ line: z.int(), text: z.string() })).readonly(),
  columns: z.array(z.object({ name: z.string(), sample: z.string(), role: z.enum(roles) })).readonly(),
  /** How HTML in the cells is treated; null if no cell has any. */
  markup: z.enum(['html', 'text']).nullable(),
});

/** A file as it reads under some choices: all that the preview shows, and that `recreo check` prints or refuses. */
export const draftSchema = z.object({
  file: z.string(),
  format: z.enum(formats),
  questions: z.array(questionSchema).readonly(),
  leftOut: messages,
  /** The first of `leftOut` that is a mistake in a table or a text pair. It forces a preview. */
  fault: messageSchema.nullable(),
  warnings: messages,
  /** While there is a doubt, `questions` come from its first reading. */
  doubt: doubtSchema.nullable(),
  table: tableSchema.nullable(),
  sheets: z.object({ names: z.array(z.string()).readonly(), chosen: z.string() }).nullable(),
  /** What a pack's own file says of it. */
  pack: z.object({ name: z.string(), forgiving: z.boolean() }).optional(),
});
export type Draft = Readonly<z.infer<typeof draftSchema>>;
