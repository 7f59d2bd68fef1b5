import { findRecord } from './library/opening.js';
import { Workspace } from './workspace.js';

/** The record studied last, so that a visit to Settings loses nothing that can be undone. */
let latest: Workspace | undefined;

/** The same one again, unless another tab has edited the record. Absent if it is gone or damaged. */
export async function workspaceFor(id: string): Promise<Workspace | undefined> {
  const kept = await findRecord(id);
  if (!kept?.record) return undefined;
  const isCurrent = latest?.keeper.entry.id === id && !(await latest.keeper.isOutdated());
  return isCurrent ? latest : (latest = new Workspace(kept, kept.record));
}
