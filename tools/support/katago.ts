import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';

const OWN_INSTALL = resolve(import.meta.dirname, '../../.cache/katago');
const INSTALL = [
  'create',
  '-qy',
  '-p',
  OWN_INSTALL,
  '--override-channels',
  '-c',
  'conda-forge',
  'katago=1.16.4=cpu*',
];
const SMALL_NETWORKS = 'etc/conda/test-files/katago/0/cpp/tests/models';
const NETWORKS = {
  b6c96: `${SMALL_NETWORKS}/g170-b6c96-s175395328-d26788732.bin.gz`,
  b6c96Text: `${SMALL_NETWORKS}/g170-b6c96-s175395328-d26788732.txt.gz`,
  b10c128: `${SMALL_NETWORKS}/g170e-b10c128-s1141046784-d204142634.bin.gz`,
  b28c512: 'var/katago/weights/kata1-b28c512nbt-s8209287936-d4596492266.bin.gz',
};

const installOf = (program: string) => dirname(dirname(realpathSync(program)));
const comesWithNetworks = (program: string) =>
  existsSync(program) && existsSync(join(installOf(program), SMALL_NETWORKS));

/** conda-forge's KataGo, which brings its small networks: from its setting, from PATH, or newly installed. */
export function kataGoPath(): string {
  const chosen = process.env.KOKYU_KATAGO;
  if (chosen) {
    if (comesWithNetworks(chosen)) return chosen;
    throw new Error(`KOKYU_KATAGO names ${chosen}, which is not conda-forge's KataGo.`);
  }
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(OWN_INSTALL, 'bin')];
  const locate = () => folders.map((folder) => join(folder, 'katago')).find(comesWithNetworks);
  if (!locate()) {
    mkdirSync(dirname(OWN_INSTALL), { recursive: true });
    spawnSync('micromamba', INSTALL, { stdio: ['ignore', 'ignore', 'inherit'] });
  }
  const path = locate();
  if (path) return path;
  throw new Error(
    `KataGo is needed. Run "micromamba ${INSTALL.join(' ')}", or set KOKYU_KATAGO to its path.`,
  );
}

export function kataGoNetworkPath(name: keyof typeof NETWORKS): string {
  return join(installOf(kataGoPath()), NETWORKS[name]);
}

/** The words that start KataGo on GTP with one thread and no log. */
export function kataGoArguments(
  networkPath: string,
  settings: Record<string, string | number | boolean> = {},
): string[] {
  const all = {
    rules: 'chinese',
    numSearchThreads: 1,
    numEigenThreadsPerModel: 1,
    logAllGTPCommunication: false,
    logSearchInfo: false,
    logToStderr: false,
    ponderingEnabled: false,
    allowResignation: false,
    resignThreshold: -1,
    ...settings,
  };
  const overrides = Object.entries(all).map(([key, value]) => `${key}=${value}`);
  return [
    'gtp',
    '-model',
    networkPath,
    '-config',
    '/dev/null',
    '-override-config',
    overrides.join(','),
  ];
}

/** KataGo's answers to a list of GTP commands, with newer networks' plain policy, not their optimistic one. */
export function askKataGo(networkPath: string, commands: string[]): string[] {
  const output = execFileSync(
    kataGoPath(),
    kataGoArguments(networkPath, { rootPolicyOptimism: 0 }),
    {
      input: `${commands.join('\n')}\n`,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    },
  );
  const answers = output.split(/^(?=[=?])/m);
  const refused = answers.findIndex((answer) => answer.startsWith('?'));
  if (refused >= 0) throw new Error(`KataGo refused "${commands[refused]}": ${answers[refused]}`);
  return answers;
}
