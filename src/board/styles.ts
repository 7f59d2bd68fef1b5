const CSS = `
:host{display:block;position:relative;width:100%;height:100%}
.root{position:absolute;inset:0;direction:ltr;letter-spacing:normal;text-transform:none;
font-style:normal;font-variant-numeric:tabular-nums;forced-color-adjust:none;
-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent;
-webkit-touch-callout:none}
.stage,.grid,[role=grid],.stage svg,canvas{position:absolute;inset:0;width:100%;height:100%}
.stage{pointer-events:none}
.stage svg{overflow:visible}
[stroke-linecap=square]{shape-rendering:crispEdges}
.board{position:absolute;box-shadow:0 1px 2px #24140047,0 6px 18px -4px #24140061}
.contrast .board{box-shadow:0 0 0 2px #000}
.live .board svg{will-change:opacity}
.pieces>g,.leaving>g{transform-box:fill-box;transform-origin:center}
.breathing{animation:breathe 1.6s ease-in-out infinite alternate}
@keyframes breathe{to{opacity:.45}}
.halo{position:absolute;border-radius:50%;background:var(--kokyu-mark,#1F4E8C);box-shadow:0 0 0 1.5px #fff}
.grid{overflow:clip}
.board,.grid{content-visibility:var(--board-content-visibility)}
[role=gridcell]{position:absolute;outline:none}
.cursor{display:none;position:absolute;box-sizing:border-box;pointer-events:none;
border:3px solid var(--kokyu-mark,#1F4E8C);border-radius:22%;
box-shadow:0 0 0 2px #fff,inset 0 0 0 2px #fff}
.keyboard:focus-within .cursor{display:block}
.cursor[data-level]::after{content:attr(data-level);position:absolute;top:-9px;right:-9px;width:18px;
border-radius:9px;background:var(--kokyu-mark,#1F4E8C);color:#fff;text-align:center;
font:600 12px/18px system-ui,sans-serif}
.magnifier{position:absolute;z-index:1;overflow:hidden;border-radius:50%;background:#3A2A14;
box-shadow:0 0 0 3px #fff,0 4px 16px 3px #0008}
`;

let sheet: CSSStyleSheet | undefined;

/** Adopted rather than written into the page, which a strict Content-Security-Policy forbids. */
export function boardStyleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(CSS);
  }
  return sheet;
}
