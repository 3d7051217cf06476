import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { sayCommand } from '../../shared/ipc/menu-messages';
import type { LibraryItem } from '../../shared/players/library-item';
import { attempt } from '../bridge';
import { boxOf } from '../games/load';
import { boxes } from '../games/registry';
import { Button } from '../kit/button';
import { confirm, Scroll } from '../kit/dialog';
import { Select, Toggle } from '../kit/fields';
import { Progress } from '../kit/form';
import { MoreMenu } from '../kit/more-menu';
import { Empty, ScreenBar } from '../kit/screen';
import { useDroppedFocus } from '../kit/use-dropped-focus';
import { useIdle } from '../kit/use-idle';
import { useLoaded } from '../kit/use-loaded';
import { nameSave } from '../match/match-actions';
import { t } from '../session';
import { notify } from '../shell/notices';
import { go } from '../shell/route';
import { say } from './messages';
import { SavePicture, titleOf, whenOf } from './save-summary';
import './library.css';

const pageSize = 12;

async function remove(item: LibraryItem): Promise<void> {
  const matchId = item.id;
  const found = await attempt('library:pictures', { matchId });
  const { count, bytes } = found.ok ? found.value : { count: 0, bytes: 0 };
  const pictures = signal(true);
  const Body = () => (
    <>
      <p>{t(say(item.status === 'playing' ? 'deleteUnfinished' : 'deleteFinished'))}</p>
      {count > 0 && (
        <Toggle
          label={say('deletePictures', { count, megabytes: bytes / 2 ** 20 })}
          value={pictures.value}
          onChange={(also) => (pictures.value = also)}
        />
      )}
    </>
  );
  if (
    await confirm({
      title: say('deleteTitle', { title: titleOf(item) }),
      body: <Body />,
      action: { label: say('delete'), look: 'danger' },
    })
  ) {
    await attempt('library:delete', { matchId, pictures: pictures.value });
  }
}

async function exportSave({ id }: LibraryItem): Promise<void> {
  const result = await attempt('library:export', { matchId: id });
  if (result.ok && result.value.exported) {
    notify(say('exported'), 'info');
  }
}

function SaveCard({ item, pictured, reload }: { item: LibraryItem; pictured: boolean; reload: () => void }) {
  const { id: matchId, game, status } = item;
  const replay = () => go({ to: 'replay', game, matchId });
  const resume = () => attempt('match:resume', { matchId });
  const details = [item.name === null ? [] : [t(boxOf(game).title)], item.seats.map(t).join(', ')].flat();
  return (
    <li class="card save-card" aria-labelledby={`save-${matchId}`}>
      <SavePicture item={item} shown={pictured} />
      <div id={`about-${matchId}`}>
        <h2 id={`save-${matchId}`}>{t(titleOf(item))}</h2>
        <p>{t(item.progress)}</p>
        <p class="soft">{details.join(' · ')}</p>
        <p class="soft">
          <strong class={`save-status ${status}`}>{t(say(status))}</strong> · {whenOf(item)}
        </p>
      </div>
      <div class="row save-actions" role="group" aria-labelledby={`about-${matchId}`}>
        {status === 'playing' && <Button label={say('resume')} look="primary" onClick={resume} />}
        <Button label={say('replay')} onClick={replay} />
        {status !== 'playing' && status !== 'abandoned' && <Button label={say('view')} onClick={resume} />}
        <MoreMenu
          items={[
            { label: say('rename'), icon: 'pencil', onChoose: () => nameSave(matchId, t(titleOf(item))).then(reload) },
            { label: say('export'), icon: 'share', onChoose: () => exportSave(item) },
            { label: say('delete'), icon: 'trash', danger: true, onChoose: () => remove(item).then(reload) },
          ]}
        />
      </div>
    </li>
  );
}

/** The first three rows are shown at once, and those below them a frame later. */
function SaveCards({ items, reload }: { items: readonly LibraryItem[]; reload: () => void }) {
  const idle = useIdle();
  return (
    <ul class="plain-list save-cards">
      {items.slice(0, idle ? pageSize : pageSize / 2).map((item) => (
        <SaveCard key={item.id} item={item} pictured={idle} reload={reload} />
      ))}
    </ul>
  );
}

const states = [
  { value: undefined, label: say('anyState') },
  { value: 'unfinished', label: say('playing') },
  { value: 'finished', label: say('finished') },
] as const;

export function LibraryScreen() {
  const [query, setQuery] = useState<{ game?: string; only?: 'unfinished' | 'finished'; offset: number }>({
    offset: 0,
  });
  const [list, reload] = useLoaded(() => attempt('library:list', { ...query, limit: pageSize }), [query]);
  useDroppedFocus([list]);
  const games = [
    { value: undefined, label: say('allGames') },
    ...boxes.map(({ id, title }) => ({ value: id, label: title })),
  ];
  const pages = Math.ceil((list?.total ?? 0) / pageSize);
  const page = query.offset / pageSize + 1;
  const turn = (by: number) => setQuery({ ...query, offset: query.offset + by * pageSize });
  // Deleting the last game of the last page leaves that page empty.
  const reloadPage = () => (list?.items.length === 1 && page > 1 ? turn(-1) : reload());
  return (
    <div class="screen">
      <ScreenBar title={sayCommand('library')} subtitle={list && t(say('count', { count: list.total }))}>
        <Button label={sayCommand('open')} icon="folder" onClick={() => attempt('app:open', {})} />
      </ScreenBar>
      <main class="screen-body" aria-busy={!list}>
        <div class="row">
          <Select<string | undefined>
            bare
            label={say('gameFilter')}
            value={query.game}
            options={games}
            onChange={(game) => setQuery({ ...query, game, offset: 0 })}
          />
          <Select
            bare
            label={say('stateFilter')}
            value={query.only}
            options={states}
            onChange={(only) => setQuery({ ...query, only, offset: 0 })}
          />
          <div class="grow">{!list && <Progress />}</div>
          {pages > 1 && (
            <>
              <Button label={say('previousPage')} icon="back" iconOnly disabled={page === 1} onClick={() => turn(-1)} />
              <span>{t(say('page', { page, pages }))}</span>
              <Button
                label={say('nextPage')}
                icon="forward"
                iconOnly
                disabled={page >= pages}
                onClick={() => turn(1)}
              />
            </>
          )}
        </div>
        {list?.total === 0 && <Empty title={say('emptyTitle')} text={say('emptyText')} />}
        {list && list.total > 0 && (
          <Scroll key={query} label={sayCommand('library')}>
            <SaveCards items={list.items} reload={reloadPage} />
          </Scroll>
        )}
      </main>
    </div>
  );
}
