import { useId, useState } from 'preact/hooks';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { sourceName } from '#shared/games/oca/game.ts';
import { motionMs } from '#shared/games/oca/pace.ts';
import { squareAfterMistake } from '#shared/games/oca/quiz.ts';
import type { Card, OcaView } from '#shared/games/oca/types.ts';
import { itemAt } from '#shared/lists.ts';
import { seatLooks } from '#shared/look/tokens.ts';
import { Goose } from './goose';
import { say } from './messages';
import { NumberPicker } from './number-picker';
import { Options, TypedAnswer, Verdict, type Act } from './question-card';
import './cards.css';

/** How long the goose is seen reacting after the token lands, before the card covers it. */
const honkMs = 280;

const isWordy = ({ text, options }: Card) => text.length + (options ?? []).join('').length > 240;

/** What lies over the board while a goose asks: the numbers, then the question, then its verdict. */
export function GooseCard({ snapshot: { view, seats }, act }: { snapshot: Snapshot<OcaView>; act: Act }) {
  const { card, source, turn } = view;
  const id = useId();
  // The card appears only once the token has landed, or at once if a number has already been picked.
  const [delay] = useState(motionMs(view) + honkMs);
  const square = itemAt(view.squares, turn);
  return (
    <div class="oca-over" style={{ animationDelay: `${card ? 0 : delay}ms` }}>
      <section
        key={card ? 'face' : 'back'}
        class={`oca-card ${card ? 'turned' : ''} ${card && isWordy(card) ? 'wordy' : ''}`}
        data-theme-of={'theme' in source ? source.theme : 'own'}
        aria-labelledby={id}
      >
        <div class="oca-card-head">
          <Goose scarf={itemAt(seatLooks, turn).colour} />
          <div class="grow">
            <h2 id={card ? undefined : id}>
              {t(card ? say('questionNumber', { number: card.number }) : say('pickTitle'))}
            </h2>
            <p>{t(sourceName(source))}</p>
          </div>
          <strong>{t(itemAt(seats, turn).name)}</strong>
          <SeatToken seat={turn} />
        </div>
        <div class="oca-card-body stack">
          {card ? (
            <p id={id} class="oca-question" lang={'language' in source ? source.language : undefined} tabIndex={-1}>
              {card.text}
            </p>
          ) : (
            <NumberPicker view={view} onPick={act && ((number) => act({ type: 'pick', number }))} />
          )}
          {card?.verdict ? (
            <Verdict verdict={card.verdict} loss={square - squareAfterMistake(square, view.penalty)} act={act} />
          ) : card?.options ? (
            <Options options={card.options} act={act} />
          ) : (
            card && act && <TypedAnswer act={act} />
          )}
        </div>
      </section>
    </div>
  );
}
