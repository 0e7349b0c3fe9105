// What a browser does at once would take jsdom most of a test's time.
import createCache from '@emotion/cache';

const labelsOf = (control) =>
  [...document.getElementsByTagName('label')].filter((label) =>
    label.htmlFor
      ? label.htmlFor === control.id
      : label.contains(control) && label.control === control,
  );

// jsdom walks the whole document once for each label, for each control that a query looks at.
for (const { prototype } of [
  HTMLButtonElement,
  HTMLInputElement,
  HTMLSelectElement,
  HTMLTextAreaElement,
]) {
  Object.defineProperty(prototype, 'labels', {
    get() {
      return labelsOf(this);
    },
  });
}

// A query by label finds the element of each `aria-labelledby` in this way, and jsdom would test every element.
const { querySelector } = Element.prototype;
Element.prototype.querySelector = function (selector) {
  const id = /^\[id="([^"\\]*)"\]$/.exec(selector)?.[1];
  if (id === undefined || !this.isConnected) return querySelector.call(this, selector);
  const found = document.getElementById(id);
  return this.contains(found) ? found : null;
};

// A query by text asks for every element, and then asks each whether it is a button made of an input.
const { querySelectorAll, matches } = Element.prototype;
Element.prototype.querySelectorAll = function (selector) {
  if (selector !== '*') return querySelectorAll.call(this, selector);
  const walker = this.ownerDocument.createTreeWalker(this, NodeFilter.SHOW_ELEMENT);
  const all = [];
  while (walker.nextNode()) all.push(walker.currentNode);
  return all;
};
Element.prototype.matches = function (selector) {
  const isForInputs = selector.startsWith('input[type=submit]');
  return (!isForInputs || this.localName === 'input') && matches.call(this, selector);
};

/** jsdom has no layout, so a test can see only whether a style hides something. */
const HIDING = /^(display|visibility|opacity)$/;

const hides = ({ value }) => /^(display:none|visibility:|opacity:0;)/.test(value);

function keepWhatHides({ type }, at, siblings) {
  const isKept = HIDING.test(siblings[at].props) && siblings.some(hides);
  if (type === 'decl' && !isKept) siblings[at].value = '';
}

/** Keeps MUI's styles few and in one element, since jsdom goes through them all for each query. */
export const styleCache = createCache({ key: 'css', speedy: true, stylisPlugins: [keepWhatHides] });

// The grid and text areas ask for sizes at every render, and jsdom would work out each ancestor's style.
const { getComputedStyle } = window;
window.getComputedStyle = (element) => {
  let computed;
  const styleWith = (name) =>
    HIDING.test(name) ? (computed ??= getComputedStyle(element)) : element.style;
  return new Proxy(
    { getPropertyValue: (name) => styleWith(name).getPropertyValue(name) },
    { get: (methods, name) => methods[name] ?? styleWith(name)[name] },
  );
};
