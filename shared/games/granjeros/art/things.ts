import { box, fill, line, oval, type Drawing } from './drawing';

const dropPath = 'M0-44C10-26 31-8 31 12A31 31 0 0 1-31 12C-31-8-10-26 0-44';

export const drop: Drawing = [fill(dropPath, '#2b8fdc'), line('M-17 10Q-17 24-5 29', '#d6eaff', 6)];

export const coin: Drawing = [
  fill(oval(0, 4, 42), '#b57510'),
  fill(oval(0, -2, 42), '#f8c13e'),
  line(oval(0, -2, 30), '#dc9c2c', 5),
  fill('M0-22L6-9L20-7L10 3L12 16L0 10L-12 16L-10 3L-20-7L-6-9Z', '#b57510'),
];

export const hourglass: Drawing = [
  fill('M-24-36H24C24-12 6-8 6 0S24 12 24 36H-24C-24 12-6 8-6 0S-24-12-24-36', '#cfe3ee'),
  fill('M-15-20H15L0-2ZM0 12L21 35H-21Z', '#e6a436'),
  line('M-28-38H28M-28 38H28', '#96613a', 10),
];

export const moon: Drawing = [fill('M-4-42A42 42 0 1 0 42 6A33 33 0 0 1-4-42', '#8a7bd8')];

export const wateringCan: Drawing = [
  line('M18-12C50-22 52 22 24 22', '#1d7078', 7),
  line('M-12 22L-36-10', '#2c918f', 9),
  fill('M-49-8L-31-25L-27-8L-36-2Z', '#1d7078'),
  fill('M-14-20H24L29 28Q29 35 22 35H-12Q-19 35-19 28Z', '#3aa5a0'),
  fill(oval(5, -20, 19, 6), '#1d7078'),
  line('M-7-6L-10 25', '#9fe0dc', 4),
];

export const basket: Drawing = [
  line('M-29 0C-30-50 30-50 29 0', '#96613a', 7),
  fill(oval(-13, -7, 15), '#ee5136'),
  fill(oval(13, -8, 14), '#9bd562'),
  fill('M-38 0H38L30 33Q28 40 21 40H-21Q-28 40-30 33Z', '#dba35a'),
  line('M-33 15H33M-29 28H29M-16 4L-13 38M0 4V38M16 4L13 38', '#a8712f', 3),
  line('M-39 1H39', '#a8712f', 9),
];

export const barn: Drawing = [
  fill('M-37 40V-6L-25-28L0-40L25-28L37-6V40Z', '#dc5138'),
  line('M-42-2L-27-30L0-43L27-30L42-2', '#5c3038', 8),
  fill(box(-18, 4, 36, 36, 1), '#a5311f'),
  line('M-18 39V4H18V39ZM-18 4L18 39M18 4L-18 39', '#fff3dc', 4),
  fill(oval(0, -17, 8), '#fff3dc'),
  fill(oval(0, -17, 5), '#f8c13e'),
];

export const tank: Drawing = [
  line('M-20 14L-26 45M20 14L26 45M-21 20L24 42M21 20L-24 42', '#96613a', 5),
  fill(box(-27, -28, 54, 42, 4), '#3aa5a0'),
  fill('M14-28H27V14H14Z', '#2c8a8a'),
  fill('M-34-26L0-47L34-26Z', '#7c4442'),
  line('M-31 15H31', '#7a4a2b', 6),
  fill('M0-20C3-14 9-9 9-3A9 9 0 0 1-9-3C-9-9-3-14 0-20', '#ffffff'),
];

export const lorry: Drawing = [
  fill(box(-42, -30, 24, 22, 3) + box(-16, -24, 22, 16, 3), '#e6a436'),
  fill(box(-47, -10, 58, 34, 3), '#a8712f'),
  line('M-44 1H8M-44 12H8', '#7a4a2b', 2.5),
  fill('M11-24H30L40-4L47 0V24H11Z', '#dc5138'),
  fill('M18-17H27L33-4H18Z', '#d6eaff'),
  ...[-26, 27].flatMap((x) => [fill(oval(x, 25, 12), '#4a3a33'), fill(oval(x, 25, 5), '#fff3dc')]),
];

export const tree: Drawing = [
  fill(oval(2, 42, 30, 7), '#1d3a14', 0.25),
  fill('M-6 43L-4 6H4L6 43Z', '#7a4a2b'),
  fill(oval(-18, 2, 21) + oval(18, 2, 21) + oval(0, -18, 27), '#3d7f47'),
  fill(oval(-17, -3, 17) + oval(-2, -21, 22), '#5ba04f'),
  fill(oval(-8, -28, 10, 7), '#86bd5c'),
];

const pipSpots = [
  [[0, 0]],
  [
    [-1, -1],
    [1, 1],
  ],
  [
    [-1, -1],
    [0, 0],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [0, 0],
    [-1, 1],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [-1, 0],
    [1, 0],
    [-1, 1],
    [1, 1],
  ],
] as const;

/** Blank for anything but 1 to 6. */
export function die(roll: number): Drawing {
  return [
    fill(box(-43, -41, 86, 88, 18), '#a98e68'),
    fill(box(-40, -42, 80, 80, 16), '#ffffff'),
    line(box(-41, -43, 82, 82, 17), '#a98e68', 3),
    ...(pipSpots[roll - 1] ?? []).map(([x, y]) => fill(oval(x * 21, y * 21 - 2, 8), '#33241a')),
  ];
}
