import { hasStoredSignIn } from '@/session/otherTabs';
import { paths } from '@/shared/paths/paths';
import { prefetchAfterLogin, routeAt } from './routeFiles';

/**
 * Takes a visitor's deep link to the login form, as the router would much later.
 * Returns the name of the prerendered page to show meanwhile, if there is one.
 */
export function openFirstRoute(): string | undefined {
  const isVisitor = !hasStoredSignIn();
  const { pathname, search, hash } = location;
  if (isVisitor && routeAt(location.href)?.asksForLogin) {
    history.replaceState(null, '', paths.login(pathname + search + hash));
  }

  const page = routeAt(location.href)?.prerendered;
  if (isVisitor) return page;
  // The landing page and the login form both send a signed-in user on.
  if (page) prefetchAfterLogin(search);
  return undefined;
}
