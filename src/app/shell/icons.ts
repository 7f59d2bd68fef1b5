/** Line drawings on a 24-unit square, beside the element's own. */
export const APP_ICONS = {
  back: 'm14.5 5-7 7 7 7',
  forward: 'm9.5 5 7 7-7 7',
  puzzle:
    'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M9.5 10a2.5 2.5 0 1 1 3.7 2.2q-1.2.6-1.2 1.6m0 2.7v.1',
  games: 'M4 8h12v12H4zM8 4h12v12M4 14h12m-6-6v12',
  open: 'M3.5 19V6h6l2 2.5H19V11M3.5 19l3-8H22l-3 8z',
  sliders:
    'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  graph: 'M4 4v16h16M7.5 15l4-5 3 3 5-6',
  players:
    'M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 19q.5-5 6-5t6 5M15.5 6a2.5 2.5 0 1 1 0 5M17.5 14q3 1 3.5 5',
  key: 'M4 6.5h3m3.5 0H20M4 12h3m3.5 0H20M4 17.5h3m3.5 0H20',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  trash: 'M4.5 7h15M9.5 7V4.5h5V7m-8 0 1 13h9l1-13',
};
