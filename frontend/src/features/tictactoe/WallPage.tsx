import { Page, PageHeading } from '../../ui/Page';
import { useTitle } from '../../ui/useTitle';
import { Wall } from './Wall';

export function WallPage() {
  useTitle('Tic-tac-toe');
  return (
    <Page width="wide">
      <PageHeading title="Tic-tac-toe">
        Pick a square to sit down. The first to move is X, the next is O, and everyone else looks
        on.
      </PageHeading>
      <Wall />
    </Page>
  );
}
