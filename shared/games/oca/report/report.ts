import * as z from '#shared/zod.ts';
import { questionSchema } from '../schemas';

const index = z.int().min(0);

/** What people answered in one game, of either kind. It holds only questions whose key has been shown. */
export const reportSchema = z.object({
  /** The save's name, or else its pack's. */
  title: z.string(),
  /** When it was last played. */
  played: z.number(),
  finished: z.boolean(),
  /** Whether the computer answered too. Its answers are drawn by chance, and are left out. */
  computers: z.boolean(),
  /** In the order in which they were first asked. */
  questions: z.array(
    z.object({
      text: z.string(),
      picture: questionSchema.shape.picture,
      typed: z.boolean(),
      key: z.string(),
      explanation: z.string().optional(),
    }),
  ),
  players: z.array(z.object({ name: z.string(), team: index.nullable() })),
  teams: z.array(z.object({ name: z.string(), place: index, points: index })),
  /** With a player, a `given` of null is no answer. With none, the teacher ticked the teams, and nothing was given. */
  answers: z.array(
    z.object({
      question: index,
      player: index.nullable(),
      team: index.nullable(),
      given: z.string().nullable(),
      right: z.boolean(),
    }),
  ),
});
export type Report = z.infer<typeof reportSchema>;
export type Answer = Report['answers'][number];
