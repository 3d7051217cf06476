import { useState } from 'preact/hooks';
import { listings, loadGame } from '#renderer/games/registry.ts';
import { attempt } from '#renderer/kit/bridge.ts';
import { Dialog, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { Choice } from '#renderer/kit/fields.tsx';
import { sayKey } from '#renderer/kit/messages.ts';
import { session, t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import { listingOf } from '#renderer/match/game-ui.ts';
import { say as sayMatch } from '#renderer/match/messages.ts';
import { KeyTable, RulesHelp } from '#renderer/match/rules-help.tsx';
import { itemAt } from '#shared/lists.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { MenuCommand } from '#shared/protocol/session.ts';
import { keysOf, shortcuts } from '#shared/protocol/shortcuts.ts';
import { ok } from '#shared/result.ts';
import icon from '../../assets/icon.svg';
import { say } from './messages';

function RulesDialog({ game, close }: { game: string | undefined; close: () => void }) {
  const [chosen, choose] = useState(game ?? itemAt(listings, 0).id);
  const [loaded] = useLoaded(() => loadGame(chosen).then(ok), [chosen]);
  const title = game ? sayMatch('rulesOf', { game: listingOf(listings, game).title }) : sayCommand('rules');
  return (
    <Dialog title={title} wide onClose={close}>
      {!game && (
        <Choice
          label={say('game')}
          value={chosen}
          options={listings.map(({ id, title: label }) => ({ value: id, label }))}
          onChange={choose}
        />
      )}
      <Scroll key={chosen} label={sayCommand('rules')}>
        {loaded && <RulesHelp ui={loaded.ui} role="owner" />}
      </Scroll>
    </Dialog>
  );
}

/** Shows a game's rules. With no game, the dialog offers a choice of them all. */
export function showRules(game?: string): Promise<unknown> {
  return showDialog((close) => <RulesDialog game={game} close={() => close()} />);
}

export async function showShortcuts(game: string | undefined): Promise<void> {
  const games = await Promise.all((game ? [game] : listings.map(({ id }) => id)).map(loadGame));
  const commandKey = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';
  const common = Object.entries(shortcuts).map(([name, shortcut]) => ({
    keys: keysOf(shortcut, commandKey).map((key) => (key === 'Shift' ? sayKey('shift') : key)),
    does: sayCommand(name as MenuCommand),
  }));
  await showDialog((close) => (
    <Dialog title={sayCommand('shortcuts')} wide onClose={() => close()}>
      <Scroll label={sayMatch('keys')}>
        {games.map(({ listing, ui }) => (
          <KeyTable key={listing.id} title={listing.title} keys={ui.keys} />
        ))}
        <KeyTable title={say('everywhere')} keys={common} />
      </Scroll>
    </Dialog>
  ));
}

function ThirdParty() {
  const [notices] = useLoaded(() => attempt('app:thirdParty', {}), []);
  return (
    <>
      <h3>{t(say('thirdParty'))}</h3>
      <Scroll label={say('thirdParty')}>
        <p class="third-party" lang="en">
          {notices}
        </p>
      </Scroll>
    </>
  );
}

export function showAbout(): Promise<unknown> {
  return showDialog((close) => (
    <Dialog title={sayCommand('about')} wide onClose={() => close()}>
      <div class="about">
        <img src={icon} alt="" />
        <div class="prose">
          <p>{t(say('about'))}</p>
          <p class="soft">{t(say('version', { version: session.value.version }))}</p>
        </div>
      </div>
      <ThirdParty />
    </Dialog>
  ));
}
