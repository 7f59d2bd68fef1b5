import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { applyEdits } from './edits.js';

type Name = Pick<ESTree.IdentifierName, 'name' | 'start' | 'end'>;

/** The private members of a class. A subclass is left out, since its short names would meet its base's. */
function privateKeys({ superClass, body }: ESTree.Class): Name[] {
  if (superClass) return [];
  return body.body.flatMap((member) => {
    if (!('key' in member) || member.accessibility !== 'private') return [];
    return member.key.type === 'Identifier' && member.key.name !== 'constructor'
      ? [member.key]
      : [];
  });
}

/** Renames the private members that a module only ever reaches as `this.name`, within their class. */
export function shortenPrivates(id: string, code: string): string {
  const classes: ESTree.Class[] = [];
  const onThis: Name[] = [];
  const otherwise = new Set<string>();
  new Visitor({
    ClassDeclaration: (node) => void classes.push(node),
    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== 'Identifier') return;
      if (object.type === 'ThisExpression') onThis.push(property);
      else otherwise.add(property.name);
    },
    Property: ({ key }) => void (key.type === 'Identifier' && otherwise.add(key.name)),
    Literal: ({ value }) => void otherwise.add(String(value)),
  }).visit(parseSync(id, code).program);

  const edits = classes.flatMap((owner) => {
    const keys = privateKeys(owner).filter(({ name }) => !otherwise.has(name));
    const names = keys.map(({ name }) => name);
    const uses = onThis.filter(({ start }) => start > owner.start && start < owner.end);
    return [...keys, ...uses]
      .filter(({ name }) => names.includes(name))
      .map(({ start, end, name }) => ({
        start,
        end,
        text: `$${names.indexOf(name).toString(36)}`,
      }));
  });
  return applyEdits(code, edits);
}

/** A minifier must keep the names of members, since it never sees that they are private. */
export function shortPrivates(): Plugin {
  return {
    name: 'short-privates',
    enforce: 'pre',
    transform: (code, id) =>
      id.endsWith('.ts') && code.includes('private ')
        ? { code: shortenPrivates(id, code), map: null }
        : null,
  };
}
