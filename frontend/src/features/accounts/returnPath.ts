import { useLocation } from 'react-router';

const ACCOUNT_PAGES = [
  '/login',
  '/register',
  '/forgot-password',
  '/reset-password',
  '/verify-email',
  '/oidc',
];

/**
 * Where to go after signing in. Links pass it on as history state: unlike a query parameter,
 * that cannot be set by a link from another site.
 */
export function useReturnPath(): string {
  const location = useLocation();
  const { pathname, search, hash } = location;
  const passedOn: unknown = location.state;
  if (!ACCOUNT_PAGES.includes(pathname)) return pathname + search + hash;
  return typeof passedOn === 'string' ? passedOn : '/';
}
