export const icons = {
  up: { path: 'M12 19V5M6 11l6-6 6 6' },
  down: { path: 'M12 5v14M6 13l6 6 6-6' },
  picture: { path: 'M3.5 5h17v14h-17zM3.5 16l5-5 4.5 4.5 2.5-2.5 5 4.5M15.5 9v.1' },
  paste: { path: 'M8.5 5H5.5v15.5h13V5h-3M8.5 3.5h7v3.5h-7zM9 12h6M9 16h6' },
  keyboard: { path: 'M2.5 6.5h19v11h-19zM6.5 10.3v.1M10.2 10.3v.1M13.8 10.3v.1M17.5 10.3v.1M8 14h8' },
} as const;
