import { useEffect, useMemo, useState } from 'preact/hooks';
import { language } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { toCome } from '#shared/games/granjeros/mercado/order.ts';
import { isMercado, type GranjerosAction, type GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { mercadoQuotes } from '../mercado/quote';
import { say } from '../messages';
import { fixedQuotes, type Quote } from './quote';

interface SeedInHand {
  readonly crop: number;
  /** By crop. */
  readonly quotes: readonly Quote[];
  /** For a screen reader, after a seed is chosen by its digit: what its packet's marks show. */
  readonly notes: readonly Message[];
  choose(this: void, crop: number): void;
}

/** Each person keeps their own seed. While another plays, it is that of the next person to move here. */
export function useSeed(snapshot: Snapshot<GranjerosView>, match: MatchClient<GranjerosAction> | null): SeedInHand {
  const { view, seats, held, toMove } = snapshot;
  const { setup } = view;
  const [seeds, setSeeds] = useState<Readonly<Record<number, number>>>({});
  const [notes, setNotes] = useState<readonly Message[]>([]);
  const sower = toCome(view).find((seat) => held.includes(seat)) ?? 0;
  const names = seats.map(({ name }) => name);
  const quotes = useMemo(
    () => (isMercado(view) ? mercadoQuotes(view, sower, names) : fixedQuotes(setup)),
    [isMercado(view) ? view : setup, seats, sower, language.value],
  );
  const choose = (crop: number) => setSeeds({ ...seeds, [sower]: crop });

  useEffect(() => setNotes([]), [toMove, view.turn]);
  useKeys(({ key }) => {
    const crop = /^\d$/.test(key) ? (Number(key) + 9) % 10 : Infinity;
    const quote = quotes[crop];
    if (!match || held.length === 0 || !quote) {
      return false;
    }
    choose(crop);
    match.tell([say('seedChosen', { ...itemAt(setup.crops, crop), crop: cropName(setup, crop), net: quote.net })]);
    setNotes(quote.notes);
    return true;
  });
  return { crop: seeds[sower] ?? 0, quotes, notes, choose };
}
