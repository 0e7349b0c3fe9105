import { ApiError } from '@/shared/http/failure';

/** Says that the app's own code did not download, and so cannot use React. */
export function showNotLoaded(): void {
  const notice = document.createElement('p');
  notice.id = 'not-loaded';
  notice.setAttribute('role', 'alert');
  notice.textContent = new ApiError('notLoaded').message;
  document.getElementById('splash')?.remove();
  document.body.prepend(notice);
}
