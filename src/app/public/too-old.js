// Runs before the app, in any browser, so it uses nothing newer than 2011.
(function () {
  var supports = window.CSS && CSS.supports && CSS.supports.bind(CSS);
  var isRecent =
    supports &&
    supports('selector(:has(a))') &&
    supports('color', 'color-mix(in srgb, red, red)') &&
    'adoptedStyleSheets' in document &&
    'toSorted' in [];
  if (isRecent) return;
  var notice = document.getElementById('too-old');
  notice.removeAttribute('hidden');
  document.body.removeChild(document.getElementsByTagName('main')[0]);
})();
