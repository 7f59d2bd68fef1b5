import { parseSync, Visitor, type Plugin } from 'vite';

/** Drops the indentation inside `html` templates, which a minifier must leave alone. */
export function tightTemplates(): Plugin {
  return {
    name: 'tight-templates',
    transform(code, id) {
      if (!id.endsWith('.ts') || !code.includes('html`')) return null;
      const spans: { start: number; end: number }[] = [];
      new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          if (tag.type === 'Identifier' && tag.name === 'html') spans.push(...quasi.quasis);
        },
      }).visit(parseSync(id, code).program);
      let tight = code;
      for (const { start, end } of spans.sort((a, b) => b.start - a.start)) {
        const text = code
          .slice(start, end)
          .replace(/\n\s*>/g, '>')
          .replace(/\n\s*/g, ' ');
        tight = tight.slice(0, start) + text + tight.slice(end);
      }
      return { code: tight, map: null };
    },
  };
}
