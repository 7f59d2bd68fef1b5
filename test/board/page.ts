// Runs in the browser: mounts views for the tests, and keeps what they report.
import { Sounds } from '../../src/board/sound.js';
import { BoardView } from '../../src/board/view.js';
import { placeName } from '../../src/core/scene.js';

const DEFAULTS = {
  view: '2d',
  theme: 'light',
  coordinates: true,
  reducedMotion: false,
  interactive: true,
  label: 'Board',
};

const views: BoardView[] = [];

function unmountAll() {
  for (const view of views.splice(0)) view.destroy();
  document.body.replaceChildren();
}

function mount(scene, options = {}, [width, height] = [360, 360]) {
  const log: string[] = [];
  const nameCell = (place) => `${placeName(scene.surface, place)}, level ${place.z}`;
  const short = (place) => (place ? `${placeName(scene.surface, place)}@${place.z}` : 'nothing');
  const view = new BoardView({
    onPointer: ({ phase, at }) => log.push(`${phase} ${short(at?.place)}`),
    onSecondary: () => log.push('secondary'),
    onActivate: (place) => log.push(`activate ${short(place)}`),
    onCursor: (place) => log.push(`cursor ${short(place)}`),
    onKey: (key) => key === 'r' && log.push('key r') > 0,
    onViewChange: (name) => log.push(`view ${name}`),
  });
  views.push(view);
  const box = document.body.appendChild(document.createElement('div'));
  Object.assign(box.style, { width: `${width}px`, height: `${height}px` });
  box.append(view.element);
  const show = (nextScene, changes = {}) => {
    scene = nextScene ?? scene;
    options = { ...options, ...changes };
    view.update(scene, { ...DEFAULTS, nameCell, ...options });
  };
  show(scene);
  Object.assign(window, { view, box, log, show });
}

Object.assign(window, { mount, unmountAll, Sounds });
