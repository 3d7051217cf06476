import * as z from '#shared/zod.ts';

export const nameSchema = z.string().trim().min(1).max(40);

/** Stands for one guest's device in a seat. Only the computer whose room gave it out knows which. */
const passSchema = z.string().min(1).max(40);
/** The pass of a seat that awaits a device. */
export const noPass = 'none';

const computerSchema = z.strictObject({ kind: z.literal('computer'), level: z.string().max(40) });

/**
 * A seat as it is asked for. A `ticket` is what main gave a player who signed in for the seat. The first person with
 * neither ticket nor name is whoever starts the game. A `device` is a person who plays from another one, in a room.
 */
export const seatRequestSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('person'), name: nameSchema.optional(), ticket: z.string().max(40).optional() }),
  z.strictObject({ kind: z.literal('device'), name: nameSchema.optional(), pass: passSchema.optional() }),
  computerSchema,
]);
export type SeatRequest = z.infer<typeof seatRequestSchema>;

/** A seat with a `pass` is played from another device while a room is open, and else at the keyboard. */
const personSchema = z.strictObject({
  kind: z.literal('person'),
  name: nameSchema.optional(),
  pass: passSchema.optional(),
});

/** A seat as a match holds it. `player` is the id that gets the result, and only main's sign-in sets it. */
export const seatSchema = z.discriminatedUnion('kind', [
  personSchema.extend({ player: z.string().optional() }),
  computerSchema,
]);
export type Seat = z.infer<typeof seatSchema>;

/** Who takes a seat over in mid-game. Its result stays with the `player` who began in it. */
export const sitterSchema = z.discriminatedUnion('kind', [personSchema, computerSchema]);
export type Sitter = z.infer<typeof sitterSchema>;

/** Undefined for a seat that is not on a device. */
export function passOf(seat: Seat | SeatRequest): string | undefined {
  return 'pass' in seat ? seat.pass : undefined;
}
