import createCache, { type StylisElement } from '@emotion/cache';

const OBSOLETE = /:-ms-|::-moz-focus-inner/;

/** MUI has rules for older browsers. Each throws as it is inserted, which slows a page's first render. */
function withoutOldSelectors(element: StylisElement) {
  if (element.type !== 'rule' || !Array.isArray(element.props)) return;
  element.props = element.props
    .filter((selector) => !OBSOLETE.test(selector))
    .map((selector) => selector.replace('::-moz-placeholder', '::placeholder'));
  if (element.props.length === 0) element.children = [];
}

/** The plugin takes the place of Emotion's prefixer, so write any prefix that a supported browser needs. */
export const styleCache = createCache({ key: 'css', stylisPlugins: [withoutOldSelectors] });
