const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

const EYE = 'M2 12q10-13 20 0-10 13-20 0m10-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4';

const PATHS = {
  back: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  up: 'm5 15 7-7 7 7',
  down: 'm5 9 7 7 7-7',
  undo: 'M9 5 4 10l5 5m-5-5h10a5 5 0 0 1 0 10',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  shown: EYE,
  hidden: `${EYE}M4 4l16 16`,
  arrow: 'M4 12h16m-6-6 6 6-6 6',
  check: 'm4 13 5 5L20 7',
  close: 'M6 6l12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  play: 'M7 4v16l13-8z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5v14l10-7zM19 5v14',
  reset: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  shuffle: 'M3 7h4l9 10h5M3 17h4l9-10h5m-3-3 3 3-3 3m0 4 3 3-3 3',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2m3-1h1v1h-1z',
  code: 'm8 7-5 5 5 5m8-10 5 5-5 5',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  search: 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m5 11 5 5',
  table: 'M4 5h16v14H4zM4 10h16M10 5v14',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  edit: 'm4 20 1-5L16 4l4 4L9 19z',
  home: 'm3 11 9-7 9 7M6 9v11h12V9',
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14',
  screen: 'M3 4h18v12H3zM12 16v4m-4 0h8',
  print: 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  info: `${RING}m0 8v5m0-8v.1`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 2.5 3v1m0 3v.1`,
  warning: 'M12 4 2 20h20zm0 6v4m0 3v.1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
