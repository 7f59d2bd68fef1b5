import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sabaki from '@sabaki/gtp';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { levelNearest } from '../../src/engine/ranks.js';
import { createGame } from '../../src/index.js';
import { connect } from './gtp-client.js';
import { kokyu } from './run.js';

const { controller, ask, firstReport } = connect('--visits', '20', '--seed', '1', '--no-resign');
const blockGo = connect('--game', 'blockgo', '--visits', '5', '--no-resign');
const margo = connect('--game', 'margo', '--visits', '5', '--no-resign');

const rows = async (client = ask) => (await client('showboard')).trim().split('\n').slice(1);
const stones = async () => (await rows()).join('').replace(/[^XO]/g, '').length;
const plays = (color, points) => points.split(' ').map((point) => `play ${color} ${point}`);
const WALLS = [...plays('b', 'D1 D2 D3 D4 D5 D6 D7'), ...plays('w', 'E1 E2 E3 E4 E5 E6 E7')];

beforeEach(() =>
  ask('boardsize 9', 'komi 6.5', 'kata-set-rules japanese', 'kgs-time_settings none'),
);

describe('framing', () => {
  test('answers in order what was sent ahead, and nothing else', () => {
    const input = '1 protocol_version\r\n\n# note\n\t22\tna\rme # note\nconstructor\n7\nkomi 6.25';
    expect(kokyu(['gtp'], input)).toEqual({
      status: 0,
      stdout: '=1 2\n\n=22 kokyu\n\n? unknown command\n\n?7 unknown command\n\n= \n\n',
      stderr: '',
    });
  });

  test('stops at quit', () => {
    expect(kokyu(['gtp'], 'quit\nname\n').stdout).toBe('= \n\n');
  });

  test('an empty line or the end of input closes an analysis', () => {
    const { stdout } = kokyu(['gtp'], 'boardsize 9\n5 lz-analyze b\n\n6 name\nkata-analyze\n');
    expect(stdout).toBe('= \n\n=5\n\n=6 kokyu\n\n=\n\n');
  });

  test("GoGui's interrupt ends a long think with a move", () => {
    const input = 'boardsize 9\ntime_settings 0 3000 1\ngenmove b\n# interrupt\n';
    expect(kokyu(['gtp'], input).stdout).toMatch(/^= \n\n= \n\n= (\w\d|pass)\n\n$/);
  });

  test('the name, the version and the rules can be set at the start', () => {
    const flags = ['--override-name', 'KataGo', '--override-version', '0.17', '--rules', 'aga'];
    const { stdout } = kokyu(['gtp', ...flags], 'name\nversion\nkata-get-rules\nfinal_score\n');
    expect(stdout).toMatch(/^= KataGo\n\n= 0.17\n\n= .*"N-1".*\n\n= W\+7.5\n\n$/);
  });

  test.each([
    ['--rules', 'tibetan'],
    ['--game', 'chess'],
    ['--level', '21'],
    ['--rank', '31k'],
    ['--rank', '8k', '--game', 'margo'],
    ['--time', '0'],
  ])('%s %s is wrong usage', (...flags) => {
    expect(kokyu(['gtp', ...flags])).toMatchObject({ status: 2, stdout: '' });
  });

  test('--rank plays as the nearest level does on the board that is set', () => {
    const input = `boardsize 9\n${'genmove b\ngenmove w\n'.repeat(4)}`;
    const gameAt = (...flags) =>
      kokyu(['gtp', '--seed', '1', '--visits', '2', ...flags], input).stdout;
    const ranked = gameAt('--rank', '22k');
    expect(ranked).toBe(gameAt('--level', String(levelNearest(22, [9, 9]))));
    expect(ranked).not.toBe(gameAt());
  });

  test('lists the commands that it knows, without the "analyze" that Sabaki misreads', async () => {
    const listed = (await ask('list_commands')).split('\n');
    expect(listed).toEqual(expect.arrayContaining(['genmove', 'kata-analyze', 'gogui-setup']));
    for (const name of listed) expect(await ask(`known_command ${name}`)).toBe('true');
    expect(await ask('known_command analyze')).toBe('false');
  });
});

describe('the board', () => {
  test.each([
    ['boardsize 26', 'unacceptable size'],
    ['boardsize nine', 'syntax error'],
    ['komi', 'syntax error'],
    ['play b E5', 'illegal move'],
    ['play w A1', 'illegal move'],
    ['play b K1', 'illegal move'],
    ['play b resign', 'syntax error'],
    ['play green C3', 'syntax error'],
    ['gogui-play_sequence w C3 b C3', 'illegal move'],
    ['gogui-setup w C3 w E5', 'illegal position'],
    ['set_position b A2 b B1 w A1', 'illegal position'],
    ['gg-undo 4', 'cannot undo'],
    ['fixed_handicap 2', 'board not empty'],
    ['set_free_handicap C3 G7', 'board not empty'],
    ['loadsgf no-such-file.sgf', 'cannot load file'],
    ['loadsgf -', 'cannot load file'],
    ['final_status_list asleep', 'syntax error'],
    ['kata-set-rules {"ko":"MAYBE"}', 'unknown rules'],
    ['kata-set-rules {"hasButton":true}', 'unsupported rules: the button'],
    ['kata-time_settings hourglass 5', 'syntax error'],
    ['lz-analyze 10 ownership true', 'unsupported key ownership'],
  ])('"%s" fails and changes nothing', async (command, message) => {
    const before = await ask(...plays('b', 'E5 A2 B1'), 'showboard');
    expect(await ask(command)).toBe(`? ${message}`);
    expect(await ask('showboard')).toBe(before);
  });

  test('takes either colour, also after two passes, and undoes one move at a time', async () => {
    await ask('boardsize 3 2', 'play W a1', 'play b PASS', 'play w pass', 'play WHITE c2');
    expect(await rows()).toEqual([' 2 . . O', ' 1 O . .']);
    await ask('gg-undo 3');
    expect(await rows()).toEqual([' 2 . . .', ' 1 O . .']);
  });

  test('accepts a retaken ko and the suicide of a group, but offers neither', async () => {
    await ask('set_position b A2 b B1 w B2 w C1 b D9 w A9 b B9 b B8 b A7', 'play w A1');
    expect(await firstReport('lz-analyze b 1 minmoves 99')).not.toContain('move B1');
    expect(await ask('play b B1', 'play w A8')).toBe('');
    expect(await stones()).toBe(8);
  });

  test('places handicap stones, which cannot be undone', async () => {
    expect(await ask('boardsize 19', 'fixed_handicap 3')).toBe('D4 Q16 D16');
    expect(await ask('undo')).toBe('? cannot undo');
    expect(await ask('boardsize 8', 'fixed_handicap 5')).toBe('? invalid number of stones');
    expect(await ask('set_free_handicap C3 C3')).toBe('? bad vertex list');
    expect(await ask('set_free_handicap C3 pass')).toBe('? bad vertex list');
    expect(await ask('set_free_handicap C3')).toBe('');
  });

  test.each([2, 9, 14, 80])('a free handicap of %i is exactly that many', async (count) => {
    expect(new Set((await ask(`place_free_handicap ${count}`)).split(' ')).size).toBe(count);
    expect(await stones()).toBe(count);
  });

  test('loads a record up to the move before the one named', async () => {
    await ask('loadsgf test/fixtures/records/tygem.gib');
    const all = await stones();
    await ask('undo');
    expect(await stones()).toBe(all - 1);
    await ask('loadsgf test/fixtures/records/rectangular.sgf 2');
    expect(await stones()).toBe(1);
  });

  test("follows Sabaki's own way of syncing a game", async () => {
    const tracker = new sabaki.ControllerStateTracker(controller);
    const history = ['set_free_handicap C3 G7', 'play W E5', 'play W E6', 'play B E4'].map((line) =>
      sabaki.Command.fromString(line),
    );
    await tracker.sync({ komi: 0.5, boardsize: [9, 7], history });
    expect([await stones(), (await rows()).length]).toEqual([5, 7]);
    await tracker.sync({ history: history.slice(0, 3) });
    expect(await stones()).toBe(4);
  });
});

describe('rules and the count', () => {
  test('finds the dead stone, and keeps the position when komi or the rules change', async () => {
    await ask('boardsize 7', ...WALLS, 'play w A4', ...plays('b', 'B3 B4 B5'));
    expect(await ask('final_status_list dead')).toBe('A4');
    expect(await ask('final_status_list alive')).toContain('E1 E2 E3 E4 E5 E6 E7');
    expect(await ask('final_status_list seki')).toBe('');
    expect(await ask('final_score')).toBe('W+1.5');
    expect(await ask('komi 7', 'kgs-rules new_zealand', 'final_score')).toBe('0');
    expect(await ask('kata-set-rules tromp-taylor', 'final_status_list dead')).toBe('');
  });

  test.each(['japanese', 'chinese', 'chinese-ogs', 'bga', 'new-zealand', 'tromp-taylor'])(
    'the JSON of %s sets the same rules again',
    async (name) => {
      const json = await ask(`kata-set-rules ${name}`, 'kata-get-rules');
      expect(await ask('kgs-rules aga', `kata-set-rules ${json}`, 'kata-get-rules')).toBe(json);
    },
  );

  test.each([
    ['nz', 'new-zealand'],
    ['French', 'aga'],
    ['ing', 'chinese'],
  ])('the rules %s are those of %s', async (name, same) => {
    const json = await ask(`kata-set-rules ${same}`, 'kata-get-rules');
    expect(await ask('kgs-rules japanese', `kata-set-rules ${name}`, 'kata-get-rules')).toBe(json);
  });

  describe('black moves before the first white one', () => {
    const columns = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((y) => [`play w F${y}`, `play b E${y}`]);
    const three = plays('b', 'C3 C5 C7');

    // Black has 45 points of area to White's 36, and komi is a half.
    test.each([
      ['chinese', three, 'B+5.5'],
      ['aga', three, 'B+6.5'],
      ['new-zealand', three, 'B+8.5'],
      ['chinese', ['play b C3', 'play w pass', 'play b C5'], 'B+6.5'],
      ['chinese', ['play b C3'], 'B+8.5'],
      ['chinese', ['play b C3', 'play b pass', 'play b C5'], 'B+8.5'],
      ['chinese', ['play w H5', ...three], 'B+8.5'],
      ['chinese', ['set_free_handicap C3 C5', 'play b C7', 'play b B5'], 'B+6.5'],
    ])('under %s rules, %j gives %s', async (rules, opening, result) => {
      await ask(`kata-set-rules ${rules}`, 'komi 0.5', ...opening);
      expect(await ask(...columns, 'final_score')).toBe(result);
    });

    test('can still be taken back', async () => {
      await ask('kata-set-rules chinese', 'komi 0.5', ...three, 'undo', 'undo');
      expect(await ask(...columns, 'final_score')).toBe('B+8.5');
    });

    test('are no handicap once they have filled the board and died', async () => {
      await ask('boardsize 2', 'kata-set-rules chinese', 'komi 0', ...plays('b', 'A1 A2 B1 B2'));
      expect(await ask('final_score')).toBe('0');
    });
  });

  test.each([
    ['RU[Chinese]', /^warning: the record has "chinese" rules, but play goes on under japanese/],
    ['RU[Tibetan]', /^warning: the record has "Tibetan" rules/m],
    ['RU[Japanese]', /^$/],
    ['RU[Korean]', /^$/],
    ['', /^$/],
  ])(
    'loadsgf of a record with "%s" keeps the rules, and warns if they differ',
    (rules, warning) => {
      const folder = mkdtempSync(join(tmpdir(), 'kokyu-gtp-'));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      const file = join(folder, 'game.sgf');
      writeFileSync(file, `(;GM[1]SZ[9]KM[6.5]${rules};B[ee])`);
      const { stdout, stderr } = kokyu(['gtp'], `loadsgf ${file}\nkata-get-rules\n`);
      expect(stdout).toMatch(/^= \n\n= .*TERRITORY/);
      expect(stderr).toMatch(warning);
    },
  );

  test('gives White the handicap points that were asked for', async () => {
    await ask('komi 0', 'fixed_handicap 4');
    expect(await ask('kata-set-rules chinese', 'final_score')).toBe('B+77');
    const rules = '{ "ko": "POSITIONAL", "scoring": "AREA", "whiteHandicapBonus": "N-1" }';
    expect(await ask(`kata-set-rules ${rules}`, 'final_score')).toBe('B+78');
  });
});

describe('thinking', () => {
  test('genmove plays its move and reg_genmove does not', async () => {
    expect(await ask('reg_genmove w')).toMatch(/^[A-J]\d$/);
    expect(await stones()).toBe(0);
    const move = await ask('time_settings 0 5 1', 'time_left w 4.5 1', 'genmove w');
    expect(await ask(`play b ${move}`)).toBe('? illegal move');
  });

  test('cleanup does not pass over a dead stone', async () => {
    await ask('boardsize 7', ...WALLS, 'play w A4', ...plays('b', 'B3 B4 B5'), 'play w pass');
    expect(await ask('kgs-genmove_cleanup b')).toMatch(/^[A-G]\d$/);
  });

  test('resigns a lost game on its third turn, unless told not to', async () => {
    const white = plays('w', 'F2 F4 F6 G1 G3');
    const turns = ['genmove b', 'play w G5', 'genmove b', 'play w G7', 'genmove b'];
    const lost = [
      'boardsize 7',
      'komi 0.5',
      ...plays('w', 'C1 C2 C3 C4 C5 C6 C7 E3 E5'),
      ...white,
      ...plays('b', 'B2 B6'),
      ...turns,
    ];
    const { stdout } = kokyu(['gtp', '--visits', '30'], lost.join('\n'));
    expect(stdout.match(/= resign/g)).toHaveLength(1);
    expect(stdout).toMatch(/= resign\n\n$/);
    expect(await ask(...lost)).not.toBe('resign');
  });

  test.each(['fixed_handicap 4', 'play b D4\nplay b Q16\nplay b D16\nplay b Q4'])(
    'as White after %j it plays',
    (handicap) => {
      const input = `boardsize 19\nkomi 0.5\n${handicap}\ngenmove w\n`;
      expect(kokyu(['gtp', '--visits', '20'], input).stdout).toMatch(/= [A-T]\d+\n\n$/);
    },
  );

  test('kata-analyze gives the fields asked for, in order, and every fraction a point', async () => {
    await ask('boardsize 3 2', 'komi 100');
    const keys =
      'pvVisits pvEdgeVisits movesOwnership movesOwnershipStdev ownership ownershipStdev';
    const asked = keys.replace(/\w+/g, '$& true');
    const report = await firstReport(`kata-analyze w 1 minmoves 7 ${asked}`);
    const [signed, plain] = [' -?\\d+\\.\\d+', ' \\d+\\.\\d+'];
    const group =
      `info move \\w+ visits \\d+ winrate${plain} scoreMean${signed} scoreStdev${plain} ` +
      `scoreLead${signed} prior${plain} lcb${plain} order \\d pv( [A-C]\\d| pass)+ ` +
      `pvVisits( \\d+)+ pvEdgeVisits( \\d+)+ ` +
      `movesOwnership(${signed}){6} movesOwnershipStdev(${plain}){6} `;
    const maps = `ownership(${signed}){6} ownershipStdev(${plain}){6}`;
    expect(report).toMatch(new RegExp(`^(${group}){7}${maps}$`));
    const off = await firstReport(`kata-analyze w 1 ${asked} ${asked.replaceAll('true', 'false')}`);
    expect(off).not.toMatch(/Visits|wnership/);
  });

  test('a proven win has the win rate 1.0', async () => {
    await ask('kata-set-rules tromp-taylor', 'play b E5', 'play w pass');
    expect(await firstReport('kata-analyze b 1 allow b pass 1')).toContain(' winrate 1.0 ');
  });

  test('lz-analyze streams whole numbers until it is interrupted', async () => {
    const group =
      'info move \\w+ visits \\d+ winrate \\d+ prior \\d+ lcb \\d+ order \\d+ pv( \\w+)+';
    expect(await firstReport('lz-analyze 1')).toMatch(new RegExp(`^${group}( ${group})*$`));
    expect(await stones()).toBe(0);
  });

  test('kata-analyze speaks for the side to move, with ownership from the top left', async () => {
    await ask('boardsize 7', 'komi 40', ...WALLS, ...plays('b', 'B2 B4 B6'));
    const report = await firstReport('kata-analyze w 1 maxmoves 1 rootInfo true ownership true');
    const [, winRate, lead, owners] = report.match(
      /^info .* order 0 pv [\w ]+ rootInfo visits \d+ winrate (\S+) .*scoreLead (\S+) ownership (.*)/,
    );
    expect(Number(winRate)).toBeGreaterThan(0.5);
    expect(Number(lead)).toBeGreaterThan(0);
    const signs = owners.split(' ').map(Math.sign);
    expect([signs.length, signs[3], signs[4]]).toEqual([49, -1, 1]);
    expect(await firstReport('kata-analyze B 1')).not.toMatch(/rootInfo|ownership/);
  });

  test('allow and avoid choose the moves searched', async () => {
    const report = await firstReport('lz-analyze b 1 allow b A1,B2,C3 1 avoid b C3 1 minmoves 9');
    expect(report.match(/move \w+/g).toSorted()).toEqual(['move A1', 'move B2']);
  });

  test('genmove_analyze reports, then plays, whatever else is sent', async () => {
    const [reply] = await Promise.all([ask('kata-genmove_analyze b 1'), ask('name')]);
    expect(reply).toMatch(/^(info move .*\n)+play [A-J]\d$/);
    expect(await stones()).toBe(1);
  });
});

describe('the other games', () => {
  test.each([
    [{ game: 'blockgo', size: 5 }, blockGo],
    [{ game: 'margo', size: 3 }, margo],
  ])('%o is played in its own notation', async (options, client) => {
    const game = createGame(options);
    await client.ask(`boardsize ${options.size}`, 'komi 3.5', 'clear_board');
    for (let ply = 0; ply < 3; ply++) game.play(await client.ask(`genmove ${game.turn}`));
    while (game.phase === 'playing') {
      const [move] = game.legalMoves();
      expect(await client.ask(`play ${game.turn} ${move}`)).toBe('');
      game.play(move);
    }
    const winner = { black: 'B', white: 'W' }[game.result.winner] ?? '0';
    expect((await client.ask('final_score'))[0]).toBe(winner);
    expect(await client.ask(`genmove ${game.turn}`)).toBe('pass');
    expect(await client.ask('known_command fixed_handicap')).toBe('false');
  });

  test("Margo's board is shown level by level", async () => {
    await margo.ask('boardsize 3', ...plays('w', 'A1 C1 A3 C3 B2'), 'play b E5');
    expect((await rows(margo.ask)).slice(3)).toEqual([
      ' 1 O   O   .',
      'Level 1',
      '   A B C D E',
      ' 4   .   .',
      ' 2   O   .',
    ]);
  });
});
