import { shareableLink } from '../api/shareableLink';
import { useSite } from '../api/site';

/** The address of a screen, as it should be sent to another device. */
export function useShareableLink(path: string) {
  return shareableLink(path, document.baseURI, useSite().data);
}
