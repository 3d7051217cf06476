/** The one set of colours. The page gets each as a CSS variable (`inkSoft` is `--ink-soft`), and boards as it is. */
const light = {
  /** What everything lies on. */
  table: '#f4e7d0',
  tableEdge: '#e6d2b0',
  /** Cards, panels and dialogs. */
  paper: '#fffaf0',
  /** Wells and fields within paper. */
  paperSunk: '#f5ead6',
  ink: '#33241a',
  inkSoft: '#6b5443',
  /** Hairlines that only decorate. */
  line: '#dfcba9',
  /** Edges that tell a control from its ground. */
  edge: '#92775a',
  shadow: '#4a2c10',
  accent: '#b8401f',
  accentDeep: '#842a12',
  onAccent: '#ffffff',
  focus: '#1557c0',
  good: '#22703c',
  warning: '#8a5500',
  bad: '#b3261e',
};

export type Palette = Readonly<typeof light>;

const dark: Palette = {
  table: '#231b17',
  tableEdge: '#17110e',
  paper: '#362a23',
  paperSunk: '#2a201b',
  ink: '#f8edda',
  inkSoft: '#cdb89f',
  line: '#504035',
  edge: '#9a8470',
  shadow: '#000000',
  accent: '#f5a15c',
  accentDeep: '#b3672a',
  onAccent: '#2a1708',
  focus: '#8fc2ff',
  good: '#83d69b',
  warning: '#f6c55c',
  bad: '#ff9d92',
};

const contrast: Palette = {
  table: '#000000',
  tableEdge: '#000000',
  paper: '#000000',
  paperSunk: '#161616',
  ink: '#ffffff',
  inkSoft: '#ffffff',
  line: '#ffffff',
  edge: '#ffffff',
  shadow: '#000000',
  accent: '#ffe14d',
  accentDeep: '#ffffff',
  onAccent: '#000000',
  focus: '#4de8ff',
  good: '#66ff99',
  warning: '#ffe14d',
  bad: '#ff9e9e',
};

export const palettes = { light, dark, contrast };
export type Theme = keyof typeof palettes;

/** A seat's colour always comes with its emblem, so that no player is told by colour alone. */
export const seatLooks = [
  { colour: '#e0492f', deep: '#962513', pale: '#ffd9cf', emblem: 'ring' },
  { colour: '#f8c13e', deep: '#a56a08', pale: '#fff3c9', emblem: 'star' },
  { colour: '#3f8fdd', deep: '#1c4f88', pale: '#d6eaff', emblem: 'diamond' },
  { colour: '#52ad5c', deep: '#23642d', pale: '#dbf5da', emblem: 'triangle' },
  { colour: '#9a62cf', deep: '#582c85', pale: '#ecdcff', emblem: 'square' },
  { colour: '#f08bb4', deep: '#a23764', pale: '#ffe3ee', emblem: 'heart' },
  { colour: '#1f9e9a', deep: '#0d5856', pale: '#d2f5f2', emblem: 'cross' },
  { colour: '#9a6a3c', deep: '#553416', pale: '#f5e3cd', emblem: 'moon' },
] as const;

/** SVG paths, filled, in a box from -10 to 10. The ring's hole runs the other way round. */
export const emblemPaths = {
  ring: 'M0-9A9 9 0 0 1 0 9A9 9 0 0 1 0-9ZM0-5A5 5 0 0 0 0 5A5 5 0 0 0 0-5Z',
  star: 'M0-10L2.9-3.6L9.8-2.8L4.7 1.9L6.1 8.7L0 5.3L-6.1 8.7L-4.7 1.9L-9.8-2.8L-2.9-3.6Z',
  diamond: 'M0-10L8 0L0 10L-8 0Z',
  triangle: 'M0-9.5L9 6.5L-9 6.5Z',
  square: 'M-7-7L7-7L7 7L-7 7Z',
  heart: 'M0 9C-13 0-9-9-4-8C-2-7.7-0.7-6.3 0-5C0.7-6.3 2-7.7 4-8C9-9 13 0 0 9Z',
  cross: 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z',
  moon: 'M2-9A9 9 0 1 0 8.5 3.5A7.2 7.2 0 0 1 2-9Z',
} as const;

/** In CSS pixels; the page gets them as `--space-small` and so on. */
export const space = { tiny: 4, small: 8, medium: 14, large: 22, huge: 36 } as const;

export const typeface = 'Nunito';
