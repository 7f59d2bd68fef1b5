// Runs each section's template, and shows its code beside the result.
import 'kokyu/element';

function codeOf(template) {
  const lines = template.innerHTML.replaceAll('=""', '').trimEnd().split('\n').slice(1);
  const indent = lines[0].search(/\S/);
  return lines.map((line) => line.slice(indent)).join('\n');
}

for (const template of document.querySelectorAll('template')) {
  const result = Object.assign(document.createElement('div'), { className: 'result' });
  const code = Object.assign(document.createElement('pre'), { textContent: codeOf(template) });
  // On a phone the code scrolls sideways, by the keyboard too.
  code.tabIndex = 0;
  result.append(document.importNode(template.content, true));
  template.after(result, code);
}
