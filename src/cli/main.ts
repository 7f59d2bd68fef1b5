#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { addBench } from './commands/bench.js';
import {
  addConvert,
  addInspect,
  addRender,
  addReview,
  addScore,
  addSolve,
} from './commands/records.js';
import { addGtp } from './commands/gtp.js';
import { addMatch } from './commands/match.js';
import { addBackup, addServe } from './commands/serve.js';
import { exitQuietlyOnClosedPipe, reportFailure } from './failure.js';

const program = new Command('kokyu')
  .description('Play, study and serve BlockGo, Go and Margo.')
  .version(version)
  .showHelpAfterError('Add --help to see how the command is used.')
  .exitOverride();

// A command's file declares its flags and imports its work only when it runs, so that one command
// never pays for loading another.
addServe(program);
addInspect(program);
addConvert(program);
addRender(program);
addReview(program);
addBackup(program);
addScore(program);
addSolve(program);
addGtp(program);
addMatch(program);
addBench(program);

exitQuietlyOnClosedPipe();
program.parseAsync().catch(reportFailure);
