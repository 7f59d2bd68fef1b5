import { loadPresenters } from '../ui/index.js';
import { acceptRecords } from './review/drop.js';
import { ROUTES } from './routes.js';
import { applyAppearance } from './shell/appearance.js';
import { startRouter } from './shell/router.js';
import { watchStorage } from './shell/storage-notice.js';
import { store } from './storage/store.js';

async function start(main: HTMLElement): Promise<void> {
  await Promise.all([store.open(), loadPresenters()]);
  applyAppearance();
  watchStorage(main);
  acceptRecords();
  startRouter(main, ROUTES);
}

void start(document.querySelector('main') ?? document.body);
