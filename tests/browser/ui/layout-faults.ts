/**
 * Runs inside the page. Lists what does not fit under the element that `selector` names: its words, its controls,
 * and the boxes of the HUD.
 */
export function layoutFaults(selector: string): string[] {
  const [TARGET_PX, TEXT_PX, SLACK_PX] = [44, 12, 1];
  /** The board editor is a clear button over the whole well. */
  const CONTROLS = 'a, button:not(.board-editor), input, select, textarea';
  const BOXES = '.preview, .wide .figures, .hud .panel';
  /** These scroll sideways, or end in an ellipsis, by design. */
  const MAY_OVERFLOW = '.bench-table, .rows strong, .rows strong span, .rows .date';
  const MUST_NOT_SCROLL = '.screen, .viewer, .game-card, .bench-wall';
  const root = document.querySelector(selector);
  const faults = new Set<string>();
  const nameOf = (element) =>
    `${element.className || element.tagName} “${(element.ariaLabel ?? element.textContent).slice(0, 24)}”`;

  function* ancestorsOf(element) {
    for (let at = element; at; at = at.matches('dialog, .notices') ? null : at.parentElement) yield at;
  }
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.cm-editor, option, textarea > *') &&
    [...ancestorsOf(element)].every((at) => getComputedStyle(at).clipPath === 'none');

  /** The part of a box that its ancestors and the screen leave in view. To lose any but by scrolling is a fault. */
  function partInView(element, { left, right, top, bottom }) {
    let scrolls = false;
    const clipping = [...ancestorsOf(element)].filter(
      (at) => at.clientWidth > 0 && getComputedStyle(at).overflowY !== 'visible',
    );
    for (const at of [...clipping, document.querySelector('#app')]) {
      const frame = at.getBoundingClientRect();
      scrolls ||= getComputedStyle(at).overflowY === 'auto' && !at.matches(MUST_NOT_SCROLL);
      const isCutAcross = Math.max(frame.left - left, right - frame.right) > SLACK_PX && !at.matches(MAY_OVERFLOW);
      const isCutDown = Math.max(frame.top - top, bottom - frame.bottom) > SLACK_PX && !scrolls;
      if (isCutAcross || isCutDown) faults.add(`${nameOf(element)} is cut off`);
      [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      if (!scrolls) continue;
      // What is scrolled out of view cannot meet what is outside the scrolling part.
      return { element, left, right, top, bottom, scroller: at, frame };
    }
    return { element, left, right, top, bottom };
  }

  const parts = [];
  for (const element of [...root.querySelectorAll('*')].filter(isShown)) {
    const box = element.getBoundingClientRect();
    if (element.matches(`${CONTROLS}, ${BOXES}`)) parts.push(partInView(element, box));
    if (element.matches(CONTROLS) && Math.min(box.width, box.height) < TARGET_PX - 0.1) {
      faults.add(`${nameOf(element)} is too small to touch`);
    }
    for (const text of element.matches('textarea') ? [] : element.childNodes) {
      if (text.nodeType !== Node.TEXT_NODE || !text.data.trim()) continue;
      if (parseFloat(getComputedStyle(element).fontSize) < TEXT_PX)
        faults.add(`${nameOf(element)} is too small to read`);
      const range = new Range();
      range.selectNode(text);
      const frame = element.closest(`${CONTROLS}, ${BOXES}, .panel`)?.getBoundingClientRect();
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const part = partInView(element, { left, right, top: top + height / 5, bottom: bottom - height / 5 });
        if (frame && Math.max(frame.left - part.left, part.right - frame.right) > SLACK_PX) {
          faults.add(`${nameOf(element)} runs out of its box`);
        }
        parts.push(part);
      }
    }
  }

  const shared = (start, end, ...boxes) =>
    Math.min(...boxes.map((box) => box[end])) - Math.max(...boxes.map((box) => box[start]));
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(index + 1)) {
      if (a.element.contains(b.element) || b.element.contains(a.element)) continue;
      // The logo is tilted, so the boxes of its letters cross.
      if (a.element.closest('.logo') && b.element.closest('.logo')) continue;
      const frames = a.scroller === b.scroller ? [] : [a.frame, b.frame].filter(Boolean);
      if (shared('left', 'right', a, b) > SLACK_PX && shared('top', 'bottom', a, b, ...frames) > SLACK_PX) {
        faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
      }
    }
  }
  return [...faults];
}
