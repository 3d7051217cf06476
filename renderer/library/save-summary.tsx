import { computed } from '@preact/signals';
import type { LibraryItem } from '../../shared/players/library-item';
import type { Value } from '../../shared/words/message';
import { boxOf } from '../games/load';
import { svgAddress } from '../kit/svg-address';
import { useIdle } from '../kit/use-idle';
import { language } from '../session';

export function titleOf({ name, game }: LibraryItem): Value {
  return name ?? boxOf(game).title;
}

const formatOf = (options: Intl.DateTimeFormatOptions) =>
  computed(() => new Intl.DateTimeFormat(language.value, { month: 'short', day: 'numeric', ...options }));
const thisYear = formatOf({ hour: 'numeric', minute: '2-digit' });
const otherYears = formatOf({ year: 'numeric' });

export function whenOf({ updated }: LibraryItem): string {
  return (new Date(updated).getFullYear() === new Date().getFullYear() ? thisYear : otherYears).value.format(updated);
}

/** Each picture is a document for the browser to build, so the list is shown first, with their places kept. */
export function SavePicture({ item }: { item: LibraryItem }) {
  return <span class="save-picture">{useIdle() && <img src={svgAddress(item.picture)} alt="" />}</span>;
}
