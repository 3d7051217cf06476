import { computed } from '@preact/signals';
import { language } from '#renderer/kit/session.ts';
import { svgAddress } from '#renderer/kit/svg-address.ts';
import { listingOf, type GameListing } from '#renderer/match/game-ui.ts';
import type { LibraryItem } from '#shared/players/library-item.ts';
import type { Value } from '#shared/words/message.ts';

export function titleOf({ name, game }: LibraryItem, listings: readonly GameListing[]): Value {
  return name ?? listingOf(listings, game).title;
}

const formatOf = (options: Intl.DateTimeFormatOptions) =>
  computed(() => new Intl.DateTimeFormat(language.value, { month: 'short', day: 'numeric', ...options }));
const thisYear = formatOf({ hour: 'numeric', minute: '2-digit' });
const otherYears = formatOf({ year: 'numeric' });

export function whenOf({ updated }: LibraryItem): string {
  return (new Date(updated).getFullYear() === new Date().getFullYear() ? thisYear : otherYears).value.format(updated);
}

export function SavePicture({ item }: { item: LibraryItem }) {
  return (
    <span class="save-picture">
      <img src={svgAddress(item.picture)} alt="" />
    </span>
  );
}
