import { range } from '#shared/lists.ts';
import { fill, line, mirrored, oval, placed, type Drawing } from './drawing';

export const greens = { deep: '#3d8547', mid: '#62b04e', light: '#9bd562', pale: '#d3eda0' };

/** It grows upwards from the origin, 30 long. */
export function leaf(colour: string): Drawing {
  return [fill('M0 0C-12-8-9-23 0-30C9-23 12-8 0 0', colour), line('M0-3V-21', greens.pale, 1.1, 0.55)];
}

export function wheatEar(dark: string, light: string): Drawing {
  const grain = (colour: string) => [fill('M0 0C-9-6-7-17 0-22C7-17 9-6 0 0', colour), line('M0-20V-30', colour, 1.4)];
  return [
    line('M0 44V-10', dark, 4),
    ...[28, 13, -2].flatMap((y) => [...placed(grain(dark), -1, y, 1, -36), ...placed(grain(light), 1, y, 1, 36)]),
    ...placed(grain(light), 0, -12),
  ];
}

export const wheat: Drawing = [
  ...placed(wheatEar('#c98a22', '#e6a436'), -13, 6, 0.9, -20),
  ...placed(wheatEar('#dc9c2c', '#f9d264'), 10, 0, 1.05, 14),
];

const husk = [fill('M2 44C-20 38-25 14-25-6C-10 4 2 22 2 44', greens.mid)];
export const cob: Drawing = [
  fill('M0-44C20-42 22 30 0 38C-22 30-20-42 0-44', '#f9cf45'),
  line('M-5-38Q-9 0-5 30M5-38Q9 0 5 30M-10-28H10M-13-17H13M-14-6H14M-14 5H14M-12 16H12', '#dc9c2c', 1.8),
  ...husk,
  ...mirrored(husk).map((shape) => ({ ...shape, colour: greens.deep })),
];

const petals = (colour: string, turn: number) =>
  range(10).flatMap((index) =>
    placed([fill('M0-14C-12-24-7-38 0-45C7-38 12-24 0-14', colour)], 0, 0, 1, turn + index * 36),
  );
export const sunflower: Drawing = [
  ...petals('#eda21f', 18),
  ...petals('#fcd23f', 0),
  fill(oval(0, 0, 20), '#5a321e'),
  fill(oval(0, 0, 13), '#7d4a26'),
  line('M-6-5h.1M3-7h.1M7 1h.1M0 0h.1M-6 4h.1M2 7h.1', '#d9a04c', 3.4),
];

export const potato: Drawing = [
  fill('M-40 8C-44-16-16-30 8-29C34-30 46-10 39 10C32 30-34 42-40 8', '#b9854a'),
  fill('M-38 4C-40-16-16-28 8-27C30-28 42-12 36 3C26 20-32 30-38 4', '#e3b877'),
  line('M-20-6h2M6-14h2M20 0h2M-4 8h2', '#99672f', 4.5),
];

export const tomato: Drawing = [
  fill(oval(0, 5, 39, 35), '#c7321f'),
  fill(oval(-3, 1, 35, 31), '#ee5136'),
  line('M-26 0Q-25-11-17-16', '#ffc2ae', 5),
  fill('M0-34L8-30L23-32L14-23L20-13L5-18L-2-8L-7-20L-22-18L-13-27L-19-35Z', greens.deep),
  line('M0-27Q0-37 6-42', greens.deep, 6),
];

const carrotRoot: Drawing = [
  fill('M-16-14C-16-26 16-26 16-14C16 6 6 38 0 46C-6 38-16 6-16-14', '#f58a27'),
  line('M-14-6h11M13 5H4M-9 17h8', '#c9611a', 3),
];
export const carrot: Drawing = placed(
  [
    ...placed(leaf(greens.deep), 0, -18, 1, -34),
    ...placed(leaf(greens.deep), 0, -18, 1, 34),
    ...placed(leaf(greens.mid), 0, -18, 1.15),
    ...carrotRoot,
  ],
  0,
  2,
  1.05,
  35,
);

const berries = [
  [0, 33],
  [-11, 16],
  [11, 16],
  [-21, -2],
  [21, -2],
  [0, 0],
  [-12, -18],
  [12, -18],
] as const;
export const grapes: Drawing = [
  line('M0-20Q-2-36-9-42', '#7a4a2b', 5),
  ...placed(leaf(greens.mid), 0, -30, 1.1, 75),
  ...berries.flatMap(([x, y]) => [
    fill(oval(x, y, 13), '#5d2f8f'),
    fill(oval(x - 1, y - 1.5, 11), '#9659cf'),
    fill(oval(x - 4, y - 5, 3), '#e0c6fa'),
  ]),
];

export const pod: Drawing = placed(
  [
    line('M0-38Q0-46 7-48', greens.deep, 4),
    fill('M0-42C24-30 24 28 0 48C-24 28-24-30 0-42', '#79a83a'),
    fill('M0-35C17-24 17 24 0 39C-17 24-17-24 0-35', '#4c7a2b'),
    ...[-19, 1, 21].flatMap((y) => [fill(oval(0, y, 10.5), '#f1e2a0'), fill(oval(-3, y - 3, 3), '#fffbe6')]),
  ],
  0,
  0,
  1.08,
  35,
);

export const pumpkin: Drawing = [
  line('M0-20Q-1-33 8-37', greens.deep, 8),
  fill(oval(-21, 7, 23, 29) + oval(21, 7, 23, 29), '#d9621c'),
  fill(oval(-11, 7, 20, 31) + oval(11, 7, 20, 31), '#ef7f24'),
  fill(oval(0, 7, 14, 32), '#fba03a'),
  line('M-6 0Q-6-11-2-16', '#ffdca0', 3.5),
];

export const cabbage: Drawing = [
  fill('M0 38C-32 42-50 14-43-12C-26-16-18-34 0-32S26-16 43-12C50 14 32 42 0 38', greens.deep),
  fill(oval(0, -2, 26), '#cfe995'),
  fill('M4 37C-22 37-35 16-30-12C-8-8 6 12 4 37', '#86c65c'),
  fill('M-4 37C22 37 35 16 30-10C10-6-4 12-4 37', greens.mid),
  line('M3 32Q9 14 22 2M-9 26Q-13 12-23 0', greens.pale, 2.2),
];

export const strawberry: Drawing = [
  fill('M0 43C-18 36-38 6-33-13C-28-32 28-32 33-13C38 6 18 36 0 43', '#e5384a'),
  line('M-19-5v2M0-3v2M19-5v2M-11 10v2M11 10v2M0 25v2', '#ffe9a8', 4),
  fill('M0-34L26-32L17-23L21-14L6-19L0-11L-6-19L-21-14L-17-23L-26-32Z', greens.mid),
  line('M0-30V-42', greens.mid, 5),
];

export const onion: Drawing = [
  line('M-6 36l-4 7M0 37v8M6 36l4 7', '#e9d9b0', 2.5),
  fill('M-6-42L0-35L6-42C6-20 35-18 35 8C35 48-35 48-35 8C-35-18-6-20-6-42', '#b4508c'),
  line('M-3-24C-24-6-24 22-8 34M3-24C24-6 24 22 8 34M0-20V35', '#efb5d6', 2.4),
];

const boll = oval(0, -22, 20) + oval(-22, -3, 20) + oval(22, -3, 20) + oval(0, 4, 21);
export const cotton: Drawing = [
  line('M0 26Q0 38 7 44', '#96613a', 6),
  line(boll, '#a99f94', 5),
  fill(boll, '#e6e0da'),
  fill(oval(-1, -24, 17.5) + oval(-23, -6, 17) + oval(22, -6, 17), '#ffffff'),
  line('M-17 1A17.5 17.5 0 0 1 17 1', '#cfc6bc', 3),
  fill(oval(0, 3, 16), '#ffffff'),
  fill('M0 32C-18 34-34 24-40 9Q-24 16-11 17Q-5 12 0 1Q5 12 11 17Q24 16 40 9C34 24 18 34 0 32', '#96613a'),
];

export const apple: Drawing = [
  line('M0-18Q0-33-7-41', '#96613a', 5),
  ...placed(leaf(greens.mid), 0, -29, 1.1, 64),
  fill('M0-19C20-34 42-18 38 8C35 32 18 48 0 39C-18 48-35 32-38 8C-42-18-20-34 0-19', '#a82433'),
  fill('M0-19C18-32 36-19 33 4C30 26 16 40-2 33C-20 42-35 28-38 8C-42-18-20-34 0-19', '#dc3545'),
  line('M-27 2Q-28-10-19-14', '#ffc2ae', 5),
];

export const pepper: Drawing = [
  fill('M0-22C14-34 38-28 35-2C33 18 30 40 17 41H-17C-30 40-33 18-35-2C-38-28-14-34 0-22', '#d98a14'),
  fill('M-8-24C-22-31-37-24-35-2C-33 16-30 34-21 38C-14 30-10 0-8-24', '#f0ac22'),
  fill('M0-22C22-26 19 6 15 26C12 51-12 51-15 26C-19 6-22-26 0-22', '#fcc93a'),
  line('M-7-8Q-8 2-6 12', '#fff1b8', 4.5),
  fill('M-16-25Q0-35 16-25Q0-13-16-25', greens.deep),
  line('M0-26Q-1-41 11-42', greens.mid, 8),
];

export const watermelon: Drawing = placed(
  [
    fill('M-46-18A46 46 0 0 0 46-18Z', greens.deep),
    fill('M-39-18A39 39 0 0 0 39-18Z', greens.pale),
    fill('M-34-18A34 34 0 0 0 34-18Z', '#f2545f'),
    line('M-20-8l-2 2M-10 2l-1 3M10 2l1 3M20-8l2 2M0-9v3', '#33241a', 4.5),
  ],
  2,
  4,
  1.02,
  -22,
);
