export { writeMargoList } from './formats/margo-list.js';
export { gameFromRecord, recordFromGame } from './games.js';
export { gameInfo, type GameDetails, type GameInfo } from './info.js';
export { RecordError, type RecordErrorCode, type Repair, type RepairCode } from './errors.js';
export { readRecords } from './read.js';
export { writeSgf } from './sgf/write.js';
export type { GameRecord, Properties, RecordNode } from './tree.js';
