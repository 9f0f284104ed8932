// A browser's translator swaps text nodes for <font> elements. Svelte holds on to those nodes, to update them and to
// mark where its blocks begin and end, so the page would freeze or lose parts. We put each node back, emptied, beside
// its translation. When Svelte next changes that element the translation goes, and the translator makes a new one.

/** For each translated element, the text that its nodes had before they were emptied. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node) => node.nodeName === 'FONT';

export function surviveTranslation(root: Element): void {
  const observer = new MutationObserver((records) => {
    for (const [parent, changes] of byParent(records)) {
      if (changes.some(({ addedNodes }) => [...addedNodes].some(isTranslation))) putBack(parent, changes);
      else dropTranslation(parent, changes);
    }
    // Our own changes need no answer.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}

function byParent(records: MutationRecord[]): Map<Node, MutationRecord[]> {
  const groups = new Map<Node, MutationRecord[]>();
  // Text that was changed and then removed no longer knows its parent.
  const formerParents = new Map<Node, Node>();
  for (const { target, removedNodes } of records)
    for (const node of removedNodes) formerParents.set(node, target);

  for (const record of records) {
    const { type, target } = record;
    const parent = type === 'childList' ? target : (target.parentNode ?? formerParents.get(target));
    if (!parent || isTranslation(parent)) continue;
    if (!groups.get(parent)?.push(record)) groups.set(parent, [record]);
  }
  return groups;
}

/** Undoes the translator's removals, last first, so that each node finds the neighbour that it had. */
function putBack(parent: Node, changes: MutationRecord[]): void {
  const texts = originals.get(parent) ?? new Map<Text, string>();
  originals.set(parent, texts);
  const emptiedBefore = new Set(texts.keys());

  for (const { target, oldValue, removedNodes, nextSibling } of changes.reverse()) {
    // The translator joins neighbouring nodes, so the first may hold the text of the others too.
    if (target instanceof Text && oldValue !== null) {
      if (!texts.has(target)) target.data = oldValue;
      else if (!emptiedBefore.has(target)) texts.set(target, oldValue);
      else target.data = '';
    }
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
      if (!texts.has(node)) texts.set(node, node.data);
      node.data = '';
    }
  }
}

function dropTranslation(parent: Node, changes: MutationRecord[]): void {
  const texts = originals.get(parent);
  if (!texts) return;
  originals.delete(parent);

  // On "Show original" the translator takes its elements away itself, and may leave copies of our text.
  const isUndone = changes.some(({ removedNodes }) => [...removedNodes].some(isTranslation));
  const added = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
  for (const node of [...parent.childNodes]) {
    const isCopy = isUndone && added.has(node) && node instanceof Text && !texts.has(node);
    if (isCopy || isTranslation(node)) node.remove();
  }

  const updated = new Set(changes.map(({ target }) => target));
  for (const [node, text] of texts) if (!updated.has(node)) node.data = text;
}
