import { parseSync, Visitor, type Plugin } from 'vite';
import { applyEdits } from './edits.js';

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
      const edits = spans.map(({ start, end }) => {
        const text = code
          .slice(start, end)
          .replace(/\n\s*>/g, '>')
          .replace(/\n\s*/g, ' ');
        return { start, end, text };
      });
      return { code: applyEdits(code, edits), map: null };
    },
  };
}
