import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { kokyu } from './cli/run.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const [element] = manifest.modules[0].declarations;
const namesIn = (list) => list.map(({ name }) => name);

const isOurs = (symbol) =>
  symbol.declarations?.some((at) => at.getSourceFile().fileName.includes('dist/types'));
const isPrivate = ({ valueDeclaration }) =>
  valueDeclaration &&
  ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;

function describeExport(checker, exported) {
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;
  const print = (type, how = ts.TypeFormatFlags.NoTruncation) =>
    checker.typeToString(type, undefined, how);
  if (symbol.flags & ts.SymbolFlags.Function)
    return [`${exported.name}: ${print(checker.getTypeOfSymbol(symbol))}`];
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const members = type.isUnion()
    ? []
    : type.getProperties().filter((member) => isOurs(member) && !isPrivate(member));
  if (members.length === 0) return [`${exported.name} = ${print(type, flags)}`];
  return members.map(
    (member) => `${exported.name}.${member.name}: ${print(checker.getTypeOfSymbol(member))}`,
  );
}

function libraryLines() {
  const entries = Object.entries(exports).filter(([path, to]) => to.types && !path.endsWith('.js'));
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    types: [],
  };
  const program = ts.createProgram(
    entries.map(([, to]) => to.types),
    options,
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(([path, to]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(to.types)))
      .flatMap((exported) => describeExport(checker, exported))
      .map((line) => `kokyu${path.slice(1)} ${line}`),
  );
}

function commandLines() {
  const helpOf = (...words) => kokyu([...words, '--help']).stdout;
  const usages = helpOf()
    .split('Commands:')[1]
    .match(/(?<=^ {2})\S+( \S+)*/gm);
  return usages.flatMap((usage) => {
    const [name] = usage.split(' ');
    const flags = name === 'help' ? [] : helpOf(name).match(/(?<=^ {2})-\S+( \S+)*/gm);
    return [`command ${usage}`, ...flags.map((flag) => `command ${name} ${flag}`)];
  });
}

function routeLines() {
  const routes = readFileSync('src/server/routes.ts', 'utf8').matchAll(
    /routes\.(get|post)\('(.*?)'/g,
  );
  return Array.from(
    routes,
    ([, method, path]) => `route ${method.toUpperCase()} /api/games${path}`,
  );
}

function interfaceLines() {
  const parts = ['attributes', 'events', 'cssProperties', 'cssParts'];
  const elementLines = parts.flatMap((part) =>
    namesIn(element[part]).map((name) => `element ${part} ${name}`),
  );
  return [...libraryLines(), ...elementLines, ...commandLines(), ...routeLines()].sort();
}

/** What a line promises, without the types and arguments that may widen. */
function promisedBy(line: string): string[] {
  const [, command, usage] = line.match(/^(command \S+)(.*)/) ?? [];
  if (command) {
    const flags = usage.match(/(?<= )--?\w[\w-]*/g) ?? [];
    return [command, ...flags.map((flag) => `${command} ${flag}`)];
  }
  const [, owner, member = '', type] = line.match(/^(kokyu\S* \w+)(\.[^:]+)?(.*)/) ?? [];
  if (!owner) return [line];
  // The words of a union, such as the reasons for an illegal move, are names too.
  const words = type.startsWith(' = ') ? (type.match(/"[^"]*"/g) ?? []) : [];
  return [owner, owner + member, ...words.map((word) => `${owner} ${word}`)];
}

function namesLost(before: string[], after: string[]): string[] {
  const kept = new Set(after.flatMap(promisedBy));
  return [...new Set(before.flatMap(promisedBy))].filter((name) => !kept.has(name));
}

const lines = interfaceLines();

// After adding to the interface or widening it: npx vitest run test/interface -u
test('the public interface is what interface.txt reports', async () => {
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../interface.txt');
});

// The fixture is no snapshot, so -u leaves it alone. At a release, copy interface.txt over it.
test('every released name is still there', () => {
  const released = readFileSync('test/fixtures/released-interface.txt', 'utf8');
  expect(namesLost(released.trim().split(/\r?\n/), lines)).toEqual([]);
});

test.each([
  ['kokyu Game.undo: () => void', 'kokyu Game.undo: (count?: number) => void', []],
  ['kokyu Game.undo: () => void', 'kokyu Game.undone: () => void', ['kokyu Game.undo']],
  ['kokyu/engine f: () => void', 'kokyu f: () => void', ['kokyu/engine f']],
  ['kokyu Phase = "a" | "b"', 'kokyu Phase = "a" | "c"', ['kokyu Phase "b"']],
  ['command score --komi <n>', 'command score -k, --komi <points>', []],
  ['command score -n, --number <n>', 'command score --number <n>', ['command score -n']],
  ['element events move', 'element events moved', ['element events move']],
])('from "%s" to "%s" loses %j', (before, after, lost) => {
  expect(namesLost([before], [after])).toEqual(lost);
});

test('the manifest lists the attributes, parts and custom properties that the element has', async () => {
  const { KokyuBoard } = await import('../src/element/kokyu-board.js');
  expect(namesIn(element.attributes).sort()).toEqual(KokyuBoard.observedAttributes.toSorted());
  const built = readFileSync('dist/element.js', 'utf8');
  for (const name of namesIn(element.cssParts)) expect(built).toContain(`part="${name}"`);
  const manual = readFileSync('docs/embedding.md', 'utf8');
  for (const name of namesIn([
    ...element.attributes,
    ...element.events,
    ...element.cssProperties,
  ])) {
    expect(manual).toContain(`\`${name}\``);
  }
});
