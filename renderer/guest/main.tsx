import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { askThrough, type Ask } from '#renderer/kit/bridge.ts';
import { guardGestures } from '#renderer/kit/gestures.ts';
import { startSoundAtFirstTouch } from '#renderer/kit/sound.ts';
import { followLook } from '#renderer/kit/theme.ts';
import { App } from './app';
import { deviceSecret, loadSettings } from './device';
import { Link } from './link';
import { Playing } from './playing';

/** A browser never tries again a script or a style sheet that a network cut kept from loading, so the page is loaded anew. */
function reloadAfterLostScript(link: Link): void {
  const lost = signal(false);
  addEventListener('unhandledrejection', ({ reason }) => {
    lost.value ||= reason instanceof Event || (reason instanceof TypeError && /module/i.test(reason.message));
  });
  effect(() => {
    const timer = lost.value && link.online.value ? setTimeout(() => location.reload(), 1000) : undefined;
    return () => clearTimeout(timer);
  });
}

/** Marks the page while it is played by touch. Sending a name by Enter would otherwise leave a focus ring on the board. */
function followTouch(): void {
  const mark = (touch: boolean) => document.documentElement.toggleAttribute('data-touch', touch);
  mark(matchMedia('(hover: none)').matches);
  addEventListener('pointerdown', ({ pointerType }) => mark(pointerType === 'touch'), true);
  addEventListener('keydown', ({ target }) => target instanceof HTMLInputElement || mark(false), true);
}

function start(): void {
  loadSettings();
  followLook();
  followTouch();
  guardGestures();
  startSoundAtFirstTouch();
  const playing = new Playing();
  const link = new Link({
    url: location.origin,
    secret: deviceSecret(),
    code: new URLSearchParams(location.search).get('code') ?? undefined,
    match: (snapshot) => playing.show(snapshot),
    changed: (patch, events) => playing.change(patch, events),
  });
  // The main process checks each reply against its channel's schema.
  askThrough(((channel, request) => link.ask(channel, request)) as Ask);
  document.addEventListener('visibilitychange', () => document.hidden || link.reconnect());
  addEventListener('pageshow', ({ persisted }) => persisted && link.reconnect());
  addEventListener('online', () => link.reconnect());
  reloadAfterLostScript(link);
  document.body.replaceChildren();
  render(<App link={link} playing={playing} />, document.body);
}

// An older browser is left with the page's own words, which say what it needs.
if ('toSorted' in Array.prototype && CSS.supports('color', 'color-mix(in srgb, red, red)')) {
  start();
}
