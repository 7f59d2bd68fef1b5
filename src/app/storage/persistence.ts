import { store } from './store.js';

/** Settings and the last choices of the sheet are not worth a question from the browser. */
const isWorthKeeping = (key: string): boolean => !/^(settings|(of\/\w+\/)?choices)\//.test(key);

let hasAsked = false;

/** Asks the browser not to clear the app's storage, as Safari does after a week without a visit. */
export function keepStorage(): void {
  // An insecure page has no `navigator.storage`.
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** As soon as it holds something worth keeping. */
export function askToKeepStorage(): void {
  const ask = (key: string): void => {
    if (isWorthKeeping(key) && store.get(key) !== undefined) keepStorage();
  };
  store.subscribe(ask);
  ask(store.keys().find(isWorthKeeping) ?? '');
}

export async function isStorageKept(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
