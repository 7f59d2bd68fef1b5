import { parseSync, Visitor, type Plugin } from 'vite';

/** The fixed parts of a module's `html` templates, in order. */
function templateSpans(id: string, code: string): { start: number; end: number }[] {
  const spans: { start: number; end: number }[] = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type === 'Identifier' && tag.name === 'html') spans.push(...quasi.quasis);
    },
  }).visit(parseSync(id, code).program);
  return spans.sort((a, b) => a.start - b.start);
}

/** Drops the indentation inside `html` templates, which a minifier must leave alone. */
export function tightTemplates(): Plugin {
  let hasEdited = false;
  return {
    name: 'tight-templates',
    transform(code, id) {
      if (!id.endsWith('.ts') || !code.includes('html`')) return null;
      // Last first, so that the earlier offsets stay true.
      const edited = templateSpans(id, code).reduceRight((text, { start, end }) => {
        const tight = text
          .slice(start, end)
          .replace(/\n\s*>/g, '>')
          .replace(/\n\s*/g, ' ');
        return text.slice(0, start) + tight + text.slice(end);
      }, code);
      hasEdited ||= edited !== code;
      return { code: edited, map: null };
    },
    buildEnd(error) {
      if (!error && !hasEdited) this.error('found no indented html`…` template to edit');
    },
  };
}
