/** SVG paths to be stroked, in a 24×24 view box. */
const paths = {
  back: 'M14.5 5l-7 7 7 7',
  forward: 'M9.5 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  more: 'M5 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2zM19 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  undo: 'M8.5 4.5L4 9l4.5 4.5M4 9h10a5.25 5.25 0 0 1 0 10.5h-3',
  redo: 'M15.5 4.5L20 9l-4.5 4.5M20 9H10a5.25 5.25 0 0 0 0 10.5h3',
  restart: 'M19.5 13A7.6 7.6 0 1 1 18 7.5M19 3.5V8h-4.5',
  flag: 'M6 21V4M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0',
  save: 'M7 3.5h10a1 1 0 0 1 1 1v16l-6-4.5-6 4.5v-16a1 1 0 0 1 1-1z',
  help: 'M12 21.5a9.5 9.5 0 1 0 0-19 9.5 9.5 0 0 0 0 19zM9.3 9.5a2.8 2.8 0 1 1 4.2 2.4c-1 .6-1.5 1-1.5 2M12 17v.1',
  sliders:
    'M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
  person: 'M12 11.5a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20.5c.5-4 3.5-6 7.5-6s7 2 7.5 6',
  books: 'M4 4h4v16H4zM8 7h4v13H8zM14 7.5l3.6-1L21 19l-3.6 1z',
  chart: 'M4 4v16h16M8.5 16v-4M13 16V7M17.5 16v-6',
  folder:
    'M3.5 6.5a1.5 1.5 0 0 1 1.5-1.5h4l2.5 2.5H19a1.5 1.5 0 0 1 1.5 1.5v8.5A1.5 1.5 0 0 1 19 19H5a1.5 1.5 0 0 1-1.5-1.5z',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8.5 5v14M15.5 5v14',
  first: 'M6 5v14M18 5l-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  pencil: 'M4 20l1-4.5L16 4.5 19.5 8l-11 11zM14 7l3 3',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 13v6.5h14V13',
  trash: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5',
  copy: 'M9 8.5h11v12H9zM5.5 15.5H4v-12h11V5',
  print: 'M7 8.5V3.5h10v5M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7z',
  phone: 'M8 3h8a1.5 1.5 0 0 1 1.5 1.5v15A1.5 1.5 0 0 1 16 21H8a1.5 1.5 0 0 1-1.5-1.5v-15A1.5 1.5 0 0 1 8 3zM11 17.5h2',
  board: 'M3 4.5h18M4.5 4.5V16h15V4.5M12 16v2.5M8.5 21l3.5-2.5 3.5 2.5M8.5 9h7M8.5 12.3h4',
  signal: 'M3 9.5a13 13 0 0 1 18 0M6.3 13a8.3 8.3 0 0 1 11.4 0M9.5 16.3a3.7 3.7 0 0 1 5 0M12 19.5v.1',
  lock: 'M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  bulb: 'M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8z',
  trophy: 'M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 4 5.5M16.5 6H20c0 3.5-1.5 5-4 5.5M12 14v6M8 20h8',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7',
  flame:
    'M12 21a6.5 6.5 0 0 0 6.5-6.5c0-4.5-4-6-5-11.5C10 5 9.5 8 10 11c-1.2-.3-2-1.2-2.3-2.3C6.3 10.2 5.5 12 5.5 14.5A6.5 6.5 0 0 0 12 21z',
  cap: 'M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.5 8 2.5 11 0V12M21.5 9.5V15',
  warning: 'M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  muted: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
};

/** A built-in icon by name, or a game's own stroked path in a 24×24 view box. */
export type IconShape = keyof typeof paths | { readonly path: string };

export function Icon({ shape }: { shape: IconShape }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof shape === 'string' ? paths[shape] : shape.path} />
    </svg>
  );
}
