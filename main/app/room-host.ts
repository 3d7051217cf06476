import type { GameService } from '#main/games/service.ts';
import type { GameRecord } from '#main/saves/game-record.ts';
import type { SeatRequest } from '#shared/contract/seat.ts';
import type { RoomView } from '#shared/protocol/room.ts';

/** A game that is ready to start, once its players have come. */
export interface Plan {
  readonly service: GameService;
  readonly options: unknown;
  readonly setup: unknown;
  readonly seed: number;
  readonly seats: readonly SeatRequest[];
}

/** What the app asks of `main/room/`, which it may not import. */
export interface RoomHost {
  /** Null while no room is open. */
  readonly view: RoomView | null;
  /** What a new game should start from, so that the room's guests keep their seats. Empty while it has none. */
  choicesFor(service: GameService): Partial<Pick<Plan, 'options' | 'seats'>>;
  /** Opens the room, and shows its lobby with this game. */
  gather(plan: Plan): Promise<void>;
  /**
   * Called before a save is resumed, and as a crowd's game starts. If it is played in a room, that opens, with the same
   * seats.
   */
  recall(record: GameRecord): Promise<void>;
}
