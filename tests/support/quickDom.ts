// Two things that a browser does at once would take jsdom half of a test's time.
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
function keepWhatHides(node) {
  if (node.type === 'decl' && !/^(display|visibility|opacity)$/.test(node.props)) node.value = '';
}

/** Keeps MUI's styles few and in one element, since jsdom goes through them all for each query. */
export const styleCache = createCache({ key: 'css', speedy: true, stylisPlugins: [keepWhatHides] });
