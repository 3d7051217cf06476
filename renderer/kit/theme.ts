import { computed, effect, signal } from '@preact/signals';
import { palettes, space, typeface, type Theme } from '#shared/look/tokens.ts';
import { language, settings } from './session';

function systemPrefers(query: string) {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => (matches.value = media.matches));
  return matches;
}

const dark = systemPrefers('(prefers-color-scheme: dark)');
const contrast = systemPrefers('(prefers-contrast: more), (forced-colors: active)');
const stillness = systemPrefers('(prefers-reduced-motion: reduce)');

export const theme = computed((): Theme => {
  if (settings.value.theme !== 'system') {
    return settings.value.theme;
  }
  return contrast.value ? 'contrast' : dark.value ? 'dark' : 'light';
});

export const reducedMotion = computed(() =>
  settings.value.motion === 'system' ? stillness.value : settings.value.motion === 'reduced',
);

const tallWindow = 1000;

/** Keeps the document's variables, `data-theme`, `data-motion`, `data-tall` and language in step with the settings. */
export function followLook(): void {
  const root = document.documentElement;
  root.style.setProperty('--typeface', typeface);
  for (const [name, pixels] of Object.entries(space)) {
    root.style.setProperty(`--space-${name}`, `${pixels / 16}rem`);
  }
  // Uses the window's height, because a media query uses the page's, which shrinks as the user zooms in.
  const measure = () => root.toggleAttribute('data-tall', outerHeight >= tallWindow);
  measure();
  addEventListener('resize', measure);
  effect(() => {
    for (const [name, colour] of Object.entries(palettes[theme.value])) {
      root.style.setProperty(`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`, colour);
    }
    root.dataset.theme = theme.value;
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
    root.lang = language.value;
  });
}
