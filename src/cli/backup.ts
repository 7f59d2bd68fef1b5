import { logToStandardError } from '../server/log.js';
import { backUp } from '../server/store/backup.js';
import { usualDatabaseFile } from '../server/store/usual-file.js';

export function backup(file: string, db?: string): void {
  backUp(db || usualDatabaseFile(logToStandardError), file);
}
