import { findRecord } from './library/opening.js';
import { loadEntry } from './library/records.js';
import { Workspace } from './workspace.js';

/** The record studied last, so that a visit to Settings loses nothing that can be undone. */
let latest: Workspace | undefined;

/** The same one again, unless another tab has edited the record. Absent if it is gone or damaged. */
export async function workspaceFor(id: string): Promise<Workspace | undefined> {
  if (latest?.keeper.entry.id === id) {
    const stored = await loadEntry(id).catch(() => undefined);
    if (stored && !latest.keeper.isOutdatedBy(stored)) return latest;
  }
  const kept = await findRecord(id);
  return kept?.record && (latest = new Workspace(kept, kept.record));
}
