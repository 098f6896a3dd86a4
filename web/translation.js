// A browser's translator, or an extension, swaps the page's text nodes for nodes of its own. The app goes on writing
// to the originals, so the page would show old numbers as live. This puts an original back as soon as it changes.
(() => {
  /** @type {WeakMap<Node, () => void>} */
  const waysBack = new WeakMap();

  const changes = new MutationObserver((records) => {
    for (const { target } of records) if (!target.isConnected) waysBack.get(target)?.();
  });

  const swaps = new MutationObserver((records) => {
    const added = new Set(records.flatMap((record) => [...record.addedNodes]));
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const [original] = removedNodes;
      if (removedNodes.length !== 1 || !(original instanceof Text) || original.isConnected) continue;
      const neighbours = [previousSibling, nextSibling].filter((node) => node && added.has(node));
      const standIns = /** @type {ChildNode[]} */ (addedNodes.length ? [...addedNodes] : neighbours);
      if (!standIns.length) continue;
      // A stand-in may be swapped again, so where the original was alone in its element, that is what counts.
      const wasAlone = standIns.length === target.childNodes.length;
      waysBack.set(original, () => {
        if (wasAlone) return /** @type {Element} */ (target).replaceChildren(original);
        standIns[0].before(original);
        for (const standIn of standIns) standIn.remove();
      });
      changes.observe(original, { characterData: true });
    }
  });

  swaps.observe(document.body, { childList: true, subtree: true });
})();
