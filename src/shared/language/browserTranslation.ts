// Chrome translates a page by merging an element's text nodes and swapping them for <font>
// elements. React still holds the old nodes, so its updates go unseen and its removals throw.
// This notes each such change, and undoes it just before React touches that element. The browser
// then translates the new text.

const METHODS = ['appendChild', 'insertBefore', 'removeChild'] as const;
const SETTERS = ['nodeValue', 'textContent'] as const;

/** For each element: the translator's changes to its children, and the nodes being watched. */
const translated = new WeakMap<Node, { changes: MutationRecord[]; watched: Set<Node> }>();

const elementOf = ({ type, target }: MutationRecord, batch: MutationRecord[]) =>
  type === 'childList'
    ? target
    : (target.parentNode ??
      batch.find(({ removedNodes }) => [...removedNodes].includes(target))?.target);

/** Detects the translator's changes: the app never renders <font>, nor merges text nodes. */
function isByTranslator(
  { addedNodes, removedNodes: [removed], previousSibling }: MutationRecord,
  batch: MutationRecord[],
) {
  if ([...addedNodes].some(({ nodeName }) => nodeName === 'FONT')) return true;
  if (!(removed instanceof Text && previousSibling instanceof Text)) return false;
  return batch.some(
    ({ target, oldValue }) =>
      target === previousSibling &&
      previousSibling.data.startsWith((oldValue ?? '') + removed.data),
  );
}

function undo({ type, target, oldValue, addedNodes, removedNodes, nextSibling }: MutationRecord) {
  if (type === 'characterData') target.nodeValue = oldValue;
  for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of removedNodes) target.insertBefore(node, next);
}

function restore(element: Node) {
  noteChanges(observer.takeRecords());
  const { changes = [], watched = [] } = translated.get(element) ?? {};
  translated.delete(element);
  for (const node of watched)
    for (const name of [...METHODS, ...SETTERS]) Reflect.deleteProperty(node, name);
  changes.reverse().forEach(undo);
  observer.takeRecords();
}

/** Restores `element` before any change to `node`. Only this node is patched, not its prototype. */
function watch(node: Node, element: Node) {
  for (const name of METHODS) {
    const value = (...args: unknown[]): unknown => {
      restore(element);
      return Reflect.apply(node[name], node, args);
    };
    Object.defineProperty(node, name, { configurable: true, value });
  }
  for (const name of SETTERS) {
    Object.defineProperty(node, name, {
      configurable: true,
      get: () => Reflect.get(Node.prototype, name, node),
      set(text: string) {
        restore(element);
        node[name] = text;
      },
    });
  }
}

function noteChanges(batch: MutationRecord[]) {
  for (const change of batch) {
    const { target } = change;
    if (!translated.has(target) && isByTranslator(change, batch))
      translated.set(target, { changes: [], watched: new Set() });
  }
  for (const change of batch) {
    const element = elementOf(change, batch);
    const entry = element && translated.get(element);
    if (!entry) continue;
    entry.changes.push(change);
    const texts = [change.target, ...change.removedNodes].filter((node) => node instanceof Text);
    for (const node of [element, ...texts]) {
      entry.watched.add(node);
      watch(node, element);
    }
  }
}

const observer = new MutationObserver(noteChanges);

/** Lets React go on updating a page that the browser has translated. */
export function supportBrowserTranslation(): void {
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
}
