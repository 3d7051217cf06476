import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { showDialog } from '#renderer/kit/dialog.tsx';
import { isGuestPage } from '#renderer/kit/page.ts';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { Ending } from '#renderer/match/ending.tsx';
import type { PlayProps } from '#renderer/match/game-ui.ts';
import { Tabletop } from '#renderer/match/tabletop.tsx';
import { plantsFor } from '#shared/games/granjeros/art/plants.ts';
import { currentFarm } from '#shared/games/granjeros/rules/plots.ts';
import { announcements } from '#shared/games/granjeros/rules/rules.ts';
import { rulesOf } from '#shared/games/granjeros/setup.ts';
import { isMercado, type GranjerosAction, type GranjerosView, type PlotRef } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { withNames } from '#shared/words/message.ts';
import { FieldBoard } from './board/field';
import { FieldTabs } from './board/field-tabs';
import { useRemains } from './board/use-remains';
import { useShown } from './board/use-shown';
import { farmhandFor } from './farmhand';
import { Noticeboard } from './mercado/contracts';
import { mercadoAdvice } from './mercado/lessons';
import { Overview, OverviewButton } from './mercado/overview';
import { Stall } from './mercado/stall';
import { Tools } from './mercado/tools';
import { useCover } from './mercado/use-cover';
import { say, sayLetter } from './messages';
import { tend } from './orders';
import { Chores, type Place } from './panels/chores';
import { CoinsChart } from './panels/coins-chart';
import { Farmers } from './panels/farmers';
import { Gauges } from './panels/gauges';
import { classicAdvice, Guide } from './panels/guide';
import { MarketSheet } from './panels/market-sheet';
import { PicturesDialog } from './panels/pictures-dialog';
import { Seeds } from './panels/seeds';
import { ShippingDialog } from './panels/shipping-dialog';
import { ShopDialog } from './panels/shop-dialog';
import { Stock } from './panels/stock';
import { useSeed } from './panels/use-seed';
import { rulesInUse } from './rules-choice';
import './farm.css';
import './panels/panels.css';
import './panels/dialogs.css';
import './phone.css';
import './mercado/mercado.css';
import './mercado/map.css';
import './mercado/phone.css';

const pictureIcon = { path: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9v.1' };
const farmersIcon = {
  path: 'M9 11a3.3 3.3 0 1 0 0-6.6A3.3 3.3 0 0 0 9 11zM2.5 19.5c.4-3.4 3-5.2 6.5-5.2s6.1 1.8 6.5 5.2M15.5 4.7a3.3 3.3 0 0 1 0 6M18 14.7c2 .7 3.2 2.3 3.5 4.8',
};

function Farmyard({ snapshot, events, match }: PlayProps<GranjerosView, GranjerosAction>) {
  const { view, seats, toMove, awaiting, matchId, held } = snapshot;
  const hasPictures = match !== null && snapshot.role === 'owner';
  const { setup } = view;
  const plants = useMemo(() => plantsFor(setup.crops.map(({ name }) => name)), [setup.crops]);
  const [hired] = useState(() => match && farmhandFor(match));
  // A seat can be given or taken away in mid-game.
  const farmhand = held.length > 0 ? hired : null;
  const inRoom = seats.some(({ device }) => device !== null);
  const waiting = inRoom && (awaiting === 'others' || awaiting === 'computer');
  const [{ shown, places }, show] = useShown(view, match && matchId, waiting);
  const { seat, field } = shown;
  const { crop, quotes, notes, choose } = useSeed(snapshot, match);
  const [guided, setGuided] = useState(true);
  const [previewing, setPreviewing] = useState(
    match !== null && snapshot.step === 0 && !setup.standardMarket && !setup.mercado,
  );
  // A phone has room for the tools or for the list of farmers, and not for both.
  const [listing, setListing] = useState(false);
  const [visit, setVisit] = useState<{ place: Place; since: number } | null>(null);

  const remains = useRemains(view, seat);
  const farm = itemAt(view.farms, seat);
  const owner = t(itemAt(seats, seat).name);
  const own = awaiting === 'person' ? currentFarm(view) : null;
  const working = own !== null && seat === toMove;
  const hasHistory = view.farms.some(({ coinsByTurn }) => coinsByTurn.length > 1);
  const names = seats.map(({ name }) => name);
  const market = isMercado(view) ? { view, plants, names } : null;
  const [covered, setCovered] = useCover(snapshot, own !== null);
  const advice = guided && own ? (market ? mercadoAdvice(market.view) : classicAdvice(setup, own)) : null;
  const panel = toMove === null ? 'ending' : working && !listing ? 'tools' : 'farmers';
  const mover = toMove === null ? null : itemAt(seats, toMove);
  const showFarm = (other: number) => {
    show({ seat: other, field: itemAt(places, other) });
    setListing(false);
    setCovered(false);
  };
  const goTo = (place: Place) => {
    if (own && toMove !== null) {
      showFarm(toMove);
      setVisit({ place, since: snapshot.revision });
    }
  };
  const showPictures = () => void showDialog((close) => <PicturesDialog matchId={matchId} onClose={close} />);

  // A game that has just started or been resumed has no events, so its turn and roll are announced here.
  useEffect(() => {
    if (events.length === 0 && toMove !== null) {
      match?.tell(announcements(view).map((said) => withNames(said, (at) => itemAt(names, at))));
    }
  }, []);

  useEffect(() => setListing(false), [toMove]);
  useLayoutEffect(() => void (rulesInUse.value = rulesOf(setup)), []);

  useKeys(({ key }) => {
    const fields = farm.fields.length;
    const page = { PageDown: 1, PageUp: fields - 1 }[key];
    if (page !== undefined) {
      show({ seat, field: (field + page) % fields });
      match?.tell([say('fieldShown', { field: ((field + page) % fields) + 1, fields })]);
    } else if (hasPictures && key.toUpperCase() === t(sayLetter('pictures'))) {
      showPictures();
    } else {
      return false;
    }
    return true;
  });

  const onStroke = (plots: readonly PlotRef[]) =>
    own && !working
      ? match?.tell([say('notYourFarm', { player: owner })], 'refusal')
      : farmhand?.((rules, now) => tend(rules, now, plots, crop));

  const dealing = own &&
    farmhand &&
    visit && {
      setup,
      farm: own,
      farmhand,
      news: snapshot.revision > visit.since ? events.map(t).join(' ') : '',
      onClose: () => setVisit(null),
    };

  const side = (
    <>
      <Ending snapshot={snapshot} match={match} />
      <Farmers snapshot={snapshot} plants={plants} shown={seat} marksOwn={inRoom} onShow={showFarm} />
      {advice && <Guide advice={advice} onClose={() => setGuided(false)} />}
      {(awaiting === 'computer' || awaiting === 'others') && mover && (
        <p class="granjeros-guide">
          {t(say(mover.device === 'away' ? 'waitingFor' : 'atWork', { player: mover.name }))}
        </p>
      )}
      {!market && !advice && toMove !== null && <Stock setup={setup} farm={farm} plants={plants} />}
      {market && farmhand && own && <Stall {...market} farmhand={farmhand} />}
      {market && farmhand && toMove !== null && (
        <Tools
          {...market}
          farm={own}
          crop={crop}
          field={itemAt(places, toMove)}
          farmhand={farmhand}
          mapShown={covered}
          onMap={() => setCovered(!covered)}
          onShop={() => goTo('shop')}
        />
      )}
      {!market && farmhand && toMove !== null && (
        <Chores
          setup={setup}
          farm={own}
          plants={plants}
          crop={crop}
          field={itemAt(places, toMove)}
          farmhand={farmhand}
          onOpen={goTo}
        />
      )}
    </>
  );

  return (
    <div class="granjeros" data-rules={rulesOf(setup)} data-lesson={advice?.lesson} data-panel={panel}>
      <Tabletop side={side}>
        <Gauges snapshot={snapshot} seat={seat} owner={owner}>
          {own && toMove !== null && isGuestPage() && (
            <Button
              label={say('farms')}
              icon={farmersIcon}
              iconOnly
              pressed={panel === 'farmers'}
              onClick={() => (panel === 'tools' ? setListing(true) : showFarm(toMove))}
            />
          )}
        </Gauges>
        <FieldBoard
          setup={setup}
          farm={farm}
          owner={owner}
          lastTurn={remains[field]}
          plants={plants}
          seat={seat}
          field={field}
          crop={working ? crop : null}
          onStroke={onStroke}
          aside={
            market ? (
              <>
                {toMove !== null && <Noticeboard {...market} />}
                {covered && (
                  <Overview
                    {...market}
                    over={toMove === null}
                    crop={crop}
                    farm={own}
                    farmhand={farmhand}
                    onClose={() => setCovered(false)}
                  />
                )}
              </>
            ) : (
              previewing &&
              view.turn === 1 &&
              toMove !== null && <MarketSheet setup={setup} onClose={() => setPreviewing(false)} />
            )
          }
        >
          <FieldTabs farm={farm} shown={field} onShow={(other) => show({ seat, field: other })}>
            {farmhand && toMove !== null && (
              <Button
                label={say('moreLand')}
                icon="plus"
                iconOnly
                look="quiet"
                disabled={!own}
                onClick={() => goTo('shop')}
              />
            )}
          </FieldTabs>
          {market && <OverviewButton over={toMove === null} shown={covered} onShow={setCovered} />}
          {hasPictures && (
            <Button
              label={say('pictures')}
              icon={pictureIcon}
              iconOnly
              keyHint={t(sayLetter('pictures'))}
              onClick={showPictures}
            />
          )}
        </FieldBoard>
        {toMove === null
          ? hasHistory && <CoinsChart snapshot={snapshot} />
          : farmhand && (
              <Seeds setup={setup} farm={own} plants={plants} quotes={quotes} chosen={crop} onChoose={choose} />
            )}
      </Tabletop>
      <p class="for-screen-readers" aria-live="polite">
        {notes.map(t).join(' ')}
      </p>
      {dealing &&
        (visit.place === 'shop' ? (
          <ShopDialog {...dealing} field={field} />
        ) : (
          <ShippingDialog {...dealing} plants={plants} />
        ))}
    </div>
  );
}

export function Play(props: PlayProps<GranjerosView, GranjerosAction>) {
  return <Farmyard key={props.snapshot.matchId} {...props} />;
}
