import { test } from 'vitest';
import { killDuringPlay } from '../server/crash.js';
import { DIALECTS, useDatabases } from '../server/setup.js';

const databases = useDatabases();

test.each(DIALECTS)('on %s, 20 kills during play lose no acknowledged move', async (dialect) =>
  killDuringPlay(await databases.fresh(dialect), 20),
);
