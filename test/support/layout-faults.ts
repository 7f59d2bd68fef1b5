/**
 * Runs in the page. Names each control that is covered or clipped however the page is scrolled,
 * and each panel that scrolls in less than 160 px.
 */
export function layoutFaults(): string[] {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=grid]';
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const ancestorsOf = (node) => {
    const parent = parentOf(node);
    return parent ? [parent, ...ancestorsOf(parent)] : [];
  };
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((it) => [
      it,
      ...(it.shadowRoot ? within(it.shadowRoot) : []),
    ]);
  const nameOf = (it) =>
    `${it.localName}.${it.classList[0] ?? ''} "${(it.ariaLabel ?? it.textContent).trim().replace(/\s+/g, ' ').slice(0, 24)}"`;
  const scrolls = (it, axis) =>
    /auto|scroll/.test(getComputedStyle(it)[`overflow${axis}`]) &&
    (axis === 'Y' ? it.scrollHeight > it.clientHeight + 1 : it.scrollWidth > it.clientWidth + 1);

  const shown = within(document.body).filter((it) =>
    it.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  const dialog = document.querySelector('dialog[open]');
  const menu = shown.find((it) => it.matches('.menu'));
  const topmost = dialog ?? menu;
  const inUse = shown.filter((it) => {
    const line = [it, ...ancestorsOf(it)];
    const isOff = line.some((each) => each.inert || each.matches('.unseen'));
    // Of a long list, the ends stand for the rest.
    const isMiddle = line.some((each) => each.matches('li:nth-child(n+4):nth-last-child(n+3)'));
    return !isOff && !isMiddle && (!topmost || line.includes(topmost));
  });

  function clipOf(control) {
    let { left, right, top, bottom } = control.getBoundingClientRect();
    const spills = (from, to, start, end) => from < start - 1 || to > end + 1;
    let isFixed = false;
    for (const ancestor of ancestorsOf(control).slice(0, -2)) {
      const [style, box] = [getComputedStyle(ancestor), ancestor.getBoundingClientRect()];
      if (style.display === 'contents') continue;
      if (scrolls(ancestor, 'Y')) ({ top, bottom } = box);
      if (scrolls(ancestor, 'X')) ({ left, right } = box);
      if (style.overflowY !== 'visible' && spills(top, bottom, box.top, box.bottom))
        return ancestor;
      if (style.overflowX !== 'visible' && spills(left, right, box.left, box.right))
        return ancestor;
      if ((isFixed = style.position === 'fixed')) break;
    }
    const isOutside =
      spills(left, right, 0, innerWidth) || (isFixed && spills(top, bottom, 0, innerHeight));
    const spillsText =
      control.matches('button, a') && control.scrollWidth > control.clientWidth + 2;
    return isOutside ? document.body : spillsText && control;
  }

  function coverOf(control) {
    control.scrollIntoView({ block: 'center' });
    const [{ x, y, width, height }] = control.getClientRects();
    for (const [across, down] of [
      [0.5, 0.5],
      [0.25, 0.25],
      [0.75, 0.75],
    ]) {
      const point = [x + across * width, y + down * height];
      let hit = document.elementFromPoint(...point);
      if (!hit?.contains(control)) hit = hit?.shadowRoot?.elementFromPoint(...point) ?? hit;
      const line = hit ? [hit, ...ancestorsOf(hit)] : [];
      const own = [
        control,
        control.closest('label'),
        control.matches('[role=grid]') && ancestorsOf(control).find((it) => it.matches('.stage')),
      ];
      if (!line.some((each) => own.includes(each))) return hit ?? document.body;
    }
    return undefined;
  }

  const faults = inUse
    .filter((it) => !it.matches('textarea, .log') && scrolls(it, 'Y') && it.clientHeight < 160)
    .map((it) => `${nameOf(it)} scrolls in ${it.clientHeight} px`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  for (const control of inUse.filter((it) => it.matches(CONTROLS))) {
    const clip = clipOf(control);
    const cover = !clip && coverOf(control);
    if (clip) faults.push(`${nameOf(control)} is clipped by ${nameOf(clip)}`);
    if (cover) faults.push(`${nameOf(control)} is covered by ${nameOf(cover)}`);
  }
  for (const it of [document.documentElement, ...shown]) if (it.scrollTop) it.scrollTop = 0;
  return faults;
}
