import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { listings } from '#renderer/games/registry.ts';
import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { useDroppedFocus } from '#renderer/kit/focus.ts';
import { Progress } from '#renderer/kit/form.tsx';
import { Icon, type IconShape } from '#renderer/kit/icon.tsx';
import { player, session, settings, t } from '#renderer/kit/session.ts';
import { play, sounds } from '#renderer/kit/sound.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import { SavePicture, titleOf, whenOf } from '#renderer/library/save-summary.tsx';
import type { GameListing } from '#renderer/match/game-ui.ts';
import { KindTag } from '#renderer/match/kind-tag.tsx';
import { say as sayPlayers } from '#renderer/players/messages.ts';
import { signIn, signInAgain } from '#renderer/players/sign-in.tsx';
import { useProgress } from '#renderer/players/use-progress.ts';
import type { Reply } from '#shared/bridge.ts';
import type { LibraryItem } from '#shared/players/library-item.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { Value } from '#shared/words/message.ts';
import icon from '../../assets/icon.svg';
import { runCommand } from './commands';
import { say } from './messages';
import { go } from './route';
import './home.css';

/** Runs `act`, or opens the players dialog instead if the settings require signing in and nobody has. */
function asPlayer(act: () => unknown): void {
  play(sounds.tap);
  void (settings.peek().requireSignIn && !player.peek() ? runCommand('players') : act());
}

interface WayInProps {
  readonly label: Value;
  /** For screen readers, where the label alone would not tell one box's button from another's. */
  readonly name?: Value;
  readonly icon?: IconShape;
  /** It has a row to itself. */
  readonly main?: boolean;
  readonly act: () => unknown;
  readonly children?: ComponentChildren;
}

function WayIn({ label, name = label, icon, main, act, children }: WayInProps) {
  return (
    <button type="button" class={main ? 'button main' : 'button'} aria-label={t(name)} onClick={() => asPlayer(act)}>
      {icon && <Icon shape={icon} />}
      <span>{t(label)}</span>
      {children}
    </button>
  );
}

function Today({ box: { id, title, learning } }: { box: GameListing }) {
  const [progress] = useProgress(id);
  const solved = progress !== undefined && progress.today in progress.days;
  const streak = progress?.streak ?? 0;
  const open = () => go({ to: 'learn', game: id, today: !solved });
  return (
    <WayIn
      label={sayPlayers('todaysPuzzle')}
      name={say('todayIn', { game: title, solved: String(solved), streak })}
      icon={solved ? 'check' : 'calendar'}
      main
      act={(!solved && learning?.startToday) || open}
    >
      {streak > 0 && (
        <span class="way-streak">
          <Icon shape="flame" />
          {streak}
        </span>
      )}
    </WayIn>
  );
}

function Box({ box, starts }: { box: GameListing; starts: Reply<'match:boxes'>[number] | undefined }) {
  const { says = [], lockedOut = [] } = starts ?? {};
  const [starting, setStarting] = useState(false);
  const start = async () => {
    if (!(await signInAgain(lockedOut))) {
      return;
    }
    setStarting(true);
    await Promise.all([box.load(), starting || attempt('match:start', { game: box.id })]);
    setStarting(false);
  };
  return (
    <li class="game-box" style={{ '--box': box.colour }}>
      <button
        type="button"
        class="lid"
        aria-label={t(say('play', { game: box.title }))}
        aria-describedby={`${box.id}-tagline ${box.id}-starts`}
        onClick={() => asPlayer(start)}
        onPointerEnter={() => void box.load()}
      >
        <img src={box.art} alt="" />
        <span class="lid-label">
          <strong>{t(box.title)}</strong>
          <span id={`${box.id}-tagline`} class="lid-tagline">
            {t(box.tagline)}
          </span>
          <span id={`${box.id}-starts`} class="lid-starts">
            {says.length > 0 && <Icon shape="play" />}
            <span>{says.map(t).join(' · ')}</span>
          </span>
        </span>
      </button>
      <div class="ways-in">
        {box.variants?.map(({ id, wayIn }) => (
          <WayIn key={id} {...wayIn} main act={() => go({ to: 'newGame', game: id })} />
        ))}
        {box.learning && (
          <>
            <Today box={box} />
            <WayIn
              label={sayPlayers('learn')}
              name={say('learnGame', { game: box.title })}
              icon="cap"
              act={() => go({ to: 'learn', game: box.id })}
            />
          </>
        )}
        <WayIn
          label={say('options')}
          name={say('optionsOf', { game: box.title })}
          icon="sliders"
          act={() => go({ to: 'newGame', game: box.id })}
        />
      </div>
      {starting && <Progress />}
    </li>
  );
}

function Unfinished({ item }: { item: LibraryItem }) {
  return (
    <li>
      <button
        type="button"
        class="card unfinished"
        aria-label={t(say('continueGame', { title: titleOf(item, listings), progress: item.progress }))}
        onClick={() => asPlayer(() => attempt('match:resume', { matchId: item.id }))}
      >
        <SavePicture item={item} />
        <span class="grow">
          <span>
            <strong>{t(titleOf(item, listings))}</strong> <KindTag kind={item.kind} />
          </span>
          <span class="soft">{t(item.progress)}</span>
          <span class="soft">{whenOf(item)}</span>
        </span>
        <Icon shape="play" />
      </button>
    </li>
  );
}

export function Home() {
  const { returning } = session.value;
  const name = player.value?.name ?? say('guest');
  const [unfinished] = useLoaded(
    () => attempt('library:list', { only: 'unfinished', offset: 0, limit: 3 }),
    [player.value?.id],
  );
  const [starts] = useLoaded(() => attempt('match:boxes', {}), [player.value?.id]);
  useDroppedFocus([]);
  // For the start-up benchmark. An effect runs after the frame is painted.
  useEffect(() => void (unfinished && performance.mark('home-usable')), [unfinished]);
  return (
    <div class="screen home">
      <header class="home-bar" aria-label={t(sayCommand('home'))} tabIndex={-1}>
        <img src={icon} alt="" />
        <h1 class="grow">Recreo</h1>
        <Button label={sayCommand('room')} icon="phone" look="primary" onClick={() => runCommand('room')} />
        <Button label={sayCommand('library')} icon="books" look="quiet" onClick={() => runCommand('library')} />
        <Button label={sayCommand('statistics')} icon="chart" look="quiet" onClick={() => runCommand('statistics')} />
        <Button label={sayCommand('open')} icon="folder" iconOnly look="quiet" onClick={() => runCommand('open')} />
        <Button
          label={sayCommand('settings')}
          icon="sliders"
          iconOnly
          look="quiet"
          onClick={() => runCommand('settings')}
        />
        <button
          type="button"
          class="button who"
          aria-label={t(say('playingAs', { name }))}
          onClick={() => runCommand('players')}
        >
          <Icon shape="person" />
          <span>{t(name)}</span>
        </button>
      </header>
      <main class="home-table">
        <ul class="plain-list game-boxes" aria-label={t(say('games'))} aria-busy={!starts}>
          {listings.map((box) => (
            <Box key={box.id} box={box} starts={starts?.find(({ game }) => game === box.id)} />
          ))}
        </ul>
        <div class="continue" aria-busy={!unfinished}>
          {unfinished && (unfinished.total > 0 || returning) && (
            <div class="row">
              <h2 class="grow">{t(say('continue'))}</h2>
              {returning && (
                <Button
                  label={say('returning', { name: returning.name })}
                  icon="lock"
                  onClick={() => signIn(returning).then((done) => done && go({ to: 'statistics' }))}
                />
              )}
            </div>
          )}
          {unfinished?.total === 0 && !returning && <p class="soft invitation">{t(say('invitation'))}</p>}
          <ul class="plain-list">
            {unfinished?.items.map((item) => (
              <Unfinished key={item.id} item={item} />
            ))}
          </ul>
        </div>
      </main>
    </div>
  );
}
