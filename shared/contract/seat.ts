import * as z from '#shared/zod.ts';

export const nameSchema = z.string().trim().min(1).max(40);

const computerSchema = z.strictObject({ kind: z.literal('computer'), level: z.string().max(40) });

/**
 * A seat as it is asked for. A `ticket` is what main gave a player who signed in for the seat. The first person with
 * neither ticket nor name is whoever starts the game.
 */
export const seatRequestSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('person'), name: nameSchema.optional(), ticket: z.string().max(40).optional() }),
  computerSchema,
]);
export type SeatRequest = z.infer<typeof seatRequestSchema>;

/** A seat as a match holds it. `player` is the id that gets the result, and only main's sign-in sets it. */
export const seatSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('person'), name: nameSchema.optional(), player: z.string().optional() }),
  computerSchema,
]);
export type Seat = z.infer<typeof seatSchema>;
