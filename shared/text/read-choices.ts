import * as z from '#shared/zod.ts';

/** What a person has settled about how a file is to be read, by flags or in a preview. The rest is worked out. */
export const readChoicesSchema = z.strictObject({
  encoding: z.string().max(40).optional(),
  /** A workbook's sheet, by its name or its number from 1. */
  sheet: z.string().max(200).optional(),
  separator: z.string().min(1).max(10).optional(),
  /** The line that holds the header, or 0 if there is none. */
  header: z.int().min(0).optional(),
  /** What each column means, from the left, in the game's own words. */
  columns: z.array(z.string().max(40)).max(200).readonly().optional(),
  /** Whether tags and entities in a table's cells are HTML, or text to be shown as it is. */
  markup: z.enum(['html', 'text']).optional(),
  /** Leaves out the rows that have a mistake in them, which otherwise stop the file from being read. */
  skipFaulty: z.boolean().optional(),
});
export type ReadChoices = Readonly<z.infer<typeof readChoicesSchema>>;
