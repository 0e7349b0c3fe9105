/**
 * Until React takes a page over, its buttons do nothing and its form would reload it. This holds
 * back a submit and the last press of a button. Returns the function that carries them out.
 */
export function holdEarlyActions(container: HTMLElement): () => void {
  let form: HTMLFormElement | undefined;
  let button: HTMLElement | null;

  function holdSubmit(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    form = event.target as HTMLFormElement;
    form.setAttribute('aria-busy', 'true');
  }

  function holdPress(event: Event) {
    button = (event.target as Element).closest('button[type=button]');
    if (button) event.stopPropagation();
  }

  // Above the container, and so ahead of React, which would otherwise see an action twice.
  const page = container.ownerDocument;
  page.addEventListener('submit', holdSubmit, true);
  page.addEventListener('click', holdPress, true);

  return () => {
    page.removeEventListener('submit', holdSubmit, true);
    page.removeEventListener('click', holdPress, true);
    button?.click();
    form?.removeAttribute('aria-busy');
    form?.requestSubmit();
  };
}
