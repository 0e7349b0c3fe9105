import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

/**
 * A Babel plugin to run after Lingui's macros. It compiles each English message that has a
 * placeholder, so that browsers need neither an English catalogue nor Lingui's parser.
 */
export function compileEnglish({ types }) {
  const named = (nodes, name) => nodes.find((node) => (node.key ?? node.name)?.name === name);

  /** `fields` are an object's properties, or an element's attributes. */
  function compile(fields, wrap = (node) => node) {
    const message = named(fields, 'id') && named(fields, 'message');
    const text = (message?.value.expression ?? message?.value)?.value;
    if (typeof text !== 'string' || !text.includes('{')) return;
    message.value = wrap(types.valueToNode(compileMessageOrThrow(text)));
  }

  return {
    visitor: {
      ObjectExpression: ({ node }) => compile(node.properties),
      JSXOpeningElement: ({ node }) => compile(node.attributes, types.jsxExpressionContainer),
    },
  };
}
