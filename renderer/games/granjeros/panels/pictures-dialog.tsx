import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog } from '#renderer/kit/dialog.tsx';
import { Progress } from '#renderer/kit/form.tsx';
import type { IconShape } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import { clamp } from '../board/layout';
import { say } from '../messages';
import { amountOf, PictureSpace } from './picture-space';

function Album({ matchId, count }: { matchId: string; count: number }) {
  const [wanted, setIndex] = useState(count - 1);
  const index = Math.min(wanted, count - 1);
  const [picture] = useLoaded(() => attempt('granjeros:picture', { matchId, index }), [index]);
  const [actualSize, setActualSize] = useState(false);
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus(), []);
  const step = (name: 'first' | 'previous' | 'next' | 'last', icon: IconShape, to: number) => (
    <Button
      label={say(name)}
      icon={icon}
      iconOnly
      repeats
      disabled={clamp(to, 0, count - 1) === index}
      onClick={() => setIndex(to)}
    />
  );
  const place = t(say('picturePlace', { number: index + 1, count }));
  return (
    <>
      <div class="granjeros-picture">
        <div class={actualSize ? 'actual' : undefined} role="group" aria-label={t(say('picture'))} tabIndex={0}>
          {picture && <img src={`data:image/bmp;base64,${picture.base64}`} alt={place} />}
        </div>
        <p class="soft" role="status">
          {picture && t(say('file', { place, name: picture.name, kilobytes: Math.round(picture.bytes / 1024) }))}
        </p>
      </div>
      <div class="row">
        {step('first', 'first', 0)}
        {step('previous', 'back', index - 1)}
        <input
          class="grow"
          type="range"
          ref={slider}
          min={1}
          max={count}
          value={index + 1}
          aria-label={t(say('picture'))}
          onInput={(event) => setIndex(event.currentTarget.valueAsNumber - 1)}
        />
        {step('next', 'forward', index + 1)}
        {step('last', 'last', count - 1)}
        <Button label={say('actualSize')} pressed={actualSize} onClick={() => setActualSize(!actualSize)} />
        <Button
          label={say('openFolder')}
          icon="folder"
          iconOnly
          onClick={() => attempt('granjeros:showPictures', { matchId })}
        />
      </div>
    </>
  );
}

const progressMs = 1500;

/** The game's saved bitmaps, latest first, and the disk space that they take. */
export function PicturesDialog({ matchId, onClose }: { matchId: string; onClose: () => void }) {
  const [round, setRound] = useState(0);
  const [album] = useLoaded(() => attempt('granjeros:pictures', { matchId }), [round]);
  const [all] = useLoaded(() => attempt('granjeros:allPictures', {}), [round]);
  const [missing] = useLoaded(() => attempt('granjeros:missingPictures', { matchId }), [album]);
  const reload = () => setRound((last) => last + 1);
  const footer = useRef<HTMLDivElement>(null);
  const settle = (draw: boolean) => {
    // The delete button is about to disappear, and a lost focus would silence a screen reader.
    footer.current?.closest('dialog')?.focus();
    void attempt('granjeros:settleMissingPictures', { matchId, draw }).then(reload);
  };
  useEffect(() => {
    const timer = missing && missing.count > 0 && !missing.held ? setTimeout(reload, progressMs) : undefined;
    return () => clearTimeout(timer);
  }, [missing]);
  return (
    <Dialog title={say('title')} wide onClose={onClose}>
      {!album && <Progress />}
      {album && (album.count > 0 ? <Album matchId={matchId} count={album.count} /> : <p>{t(say('nothingYet'))}</p>)}
      {missing && missing.count > 0 && (
        <div class="row granjeros-missing">
          <strong class="grow">{t(say('missingPictures', { amount: amountOf(missing) }))}</strong>
          {missing.held && <Button label={say('skip')} onClick={() => settle(false)} />}
          {missing.held && <Button label={say('draw')} look="primary" onClick={() => settle(true)} />}
        </div>
      )}
      <div ref={footer} class="row granjeros-spaces">
        <PictureSpace title={say('game')} matchId={matchId} amount={album} onCleared={reload} />
        <PictureSpace title={say('all')} matchId={null} amount={all} onCleared={reload} />
      </div>
    </Dialog>
  );
}
