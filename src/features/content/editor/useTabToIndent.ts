import { useRef, type KeyboardEvent } from 'react';
import type { Editor } from 'slate';
import { canIndent, canOutdent, indent, outdent } from './lists';

/**
 * Event handlers that make Tab indent and Shift+Tab outdent. Tab still moves the focus when there
 * is nothing to indent, after Escape, and when the user is only tabbing through the form.
 */
export function useTabToIndent(editor: Editor) {
  const isWriting = useRef(false);
  return {
    onPointerDown: () => void (isWriting.current = true),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Tab') {
        if (event.key !== 'Shift') isWriting.current = event.key !== 'Escape';
        return;
      }
      const [isPossible, move] = event.shiftKey ? [canOutdent, outdent] : [canIndent, indent];
      isWriting.current &&= isPossible(editor);
      if (!isWriting.current) return;
      event.preventDefault();
      move(editor);
    },
    onBlur: () => void (isWriting.current = false),
  };
}
