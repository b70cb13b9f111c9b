import type { User } from '../../api/types';
import { readTerms, whyNeverRated } from '../invites/readTerms';
import type { SearchForm, Wishes } from './searchForm';

/** The wishes that the form stands for, which are good only if there are no faults. */
export function readSearch(form: SearchForm, user: Pick<User, 'guest'> | null) {
  const { timeControl, winCondition, ratingRange, gameSettings, faults } = readTerms(form);
  const stakes = whyNeverRated(form, user) ? 'either' : form.stakes;
  const wishes: Wishes = {
    timeControl,
    winCondition,
    ...(stakes !== 'either' && { rated: stakes === 'rated' }),
    ...(timeControl && form.clocks === 'flexible' && { flexible: true }),
    ...(ratingRange && { ratingRange }),
    ...(gameSettings && { gameSettings }),
  };
  return { wishes, faults };
}
