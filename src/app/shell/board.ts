import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { HOST, type BoardHost } from '../../element/host.js';
import type { KokyuBoard } from '../../element/index.js';
import { PAGE } from '../../element/page/page.js';
import type { Session } from '../../match/session.js';
import { changeSettings } from '../storage/settings.js';
import { preferences } from './appearance.js';
import { engine } from './engine.js';

const NO_EXTRAS = {};
const made = new WeakMap<Session, { extras: object; host: BoardHost }>();

/** The same host for as long as the settings and `extras` are the same objects. */
function hostOf(session: Session, extras: Partial<BoardHost>): BoardHost {
  const known = made.get(session);
  const wanted = extras.preferences ?? preferences();
  if (known?.extras === extras && known.host.preferences === wanted) return known.host;
  const host: BoardHost = {
    session,
    preferences: wanted,
    page: PAGE,
    switches: ['view', 'coach', 'sound', 'faceToFace'],
    setPreferences: changeSettings,
    engineClient: engine.get,
    whyLink: (game, reason) => `#/why/${game}/${reason}`,
    ...extras,
  };
  made.set(session, { extras, host });
  return host;
}

/** A `<kokyu-board>` that fills the window. `slotted` may fill `header`, `stage`, `panel`, `actions` and `menu`. */
export function boardView(
  session: Session,
  slotted: unknown,
  extras: Partial<BoardHost> = NO_EXTRAS,
): TemplateResult {
  const give = (board?: Element): void => {
    if (board) (board as KokyuBoard)[HOST] = hostOf(session, extras);
  };
  return html`<kokyu-board class="full" ${ref(give)}>${slotted}</kokyu-board>`;
}
