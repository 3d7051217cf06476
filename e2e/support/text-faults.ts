/**
 * Runs in the page. Lists text that is cut off, spills out of its control or card, or lies over other text. Text below
 * the fold of something that scrolls is not cut off. With a dialog open, only the dialog is looked at.
 */
export function textFaults(): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  // A popover floats over what holds it, and only the window bounds it.
  const outside = (holder) => (holder === scope ? null : holder.popover ? scope : holder.parentElement);
  const faults: string[] = [];
  const shown = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, parent] = [node.textContent.trim(), node.parentElement];
    if (
      !text ||
      !parent.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ||
      parent.closest('.for-screen-readers, option')
    ) {
      continue;
    }
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = {
        left: line.left + 1,
        right: line.right - 1,
        top: line.top + line.height * 0.25,
        bottom: line.bottom - line.height * 0.25,
      };
      let scrolls = false;
      for (let holder = parent; holder; holder = outside(holder)) {
        const { overflowX, overflowY } = getComputedStyle(holder);
        const box = holder.getBoundingClientRect();
        const bounds = overflowX !== 'visible' || holder.matches('button, .card');
        if (overflowY === 'auto') {
          scrolls = true;
          Object.assign(ink, { top: Math.max(ink.top, box.top), bottom: Math.min(ink.bottom, box.bottom) });
        }
        if (
          bounds &&
          (ink.left < box.left || ink.right > box.right || (!scrolls && (ink.top < box.top || ink.bottom > box.bottom)))
        ) {
          faults.push(`“${text}” does not fit in ${holder.localName}.${holder.className}`);
        }
      }
      if (ink.bottom > ink.top) {
        // A notice, a menu or a long status is a sheet laid over the rest, on purpose.
        shown.push({ text, node, ink, sheet: parent.closest('[popover], .status.long') });
      }
    }
  }
  shown.forEach((a, index) => {
    for (const b of shown.slice(index + 1)) {
      const apart =
        a.ink.right <= b.ink.left ||
        b.ink.right <= a.ink.left ||
        a.ink.bottom <= b.ink.top ||
        b.ink.bottom <= a.ink.top;
      if (!apart && a.node !== b.node && a.sheet === b.sheet) {
        faults.push(`“${a.text}” lies over “${b.text}”`);
      }
    }
  });
  return [...new Set(faults)];
}
