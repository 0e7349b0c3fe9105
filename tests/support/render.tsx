// Tests run React's production build, which has no `act`. Testing Library's own `render` needs that.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const mounted = new Set();

export function render(element, { wrapper: Wrapper = ({ children }) => children } = {}) {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  const rerender = (next) => flushSync(() => root.render(<Wrapper>{next}</Wrapper>));
  function unmount() {
    if (mounted.delete(unmount)) root.unmount();
    container.remove();
  }
  mounted.add(unmount);
  rerender(element);
  return { container, rerender, unmount };
}

export const cleanup = () => mounted.forEach((unmount) => unmount());

/** Resolves once React has drawn the updates that are already due. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));
