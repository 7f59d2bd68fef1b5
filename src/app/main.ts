import { ignoreDoubleTaps, loadPresenters } from '../ui/index.js';
import { startSync } from './friend/online/sync.js';
import { acceptRecords } from './review/library/drop.js';
import { ROUTES } from './routes.js';
import { applyAppearance } from './shell/appearance.js';
import { startRouter } from './shell/router.js';
import { watchStorage } from './shell/storage-notice.js';
import { askToKeepStorage } from './storage/persistence.js';
import { store } from './storage/store.js';

async function start(main: HTMLElement): Promise<void> {
  await Promise.all([store.open(), loadPresenters()]);
  applyAppearance();
  watchStorage(main);
  askToKeepStorage();
  startSync();
  ignoreDoubleTaps(document.body);
  acceptRecords();
  startRouter(main, ROUTES);
}

// too-old.js takes it away in a browser that cannot run the app.
const page = document.querySelector('main');
if (page) void start(page);
