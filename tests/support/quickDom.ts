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

/** jsdom has no layout, so a test can see only whether a style hides something. */
const HIDING = /^(display|visibility|opacity)$/;

function keepWhatHides(node) {
  if (node.type === 'decl' && !HIDING.test(node.props)) node.value = '';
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
