import { gamePath } from '../../api/games';
import type { Invite } from '../../api/types';
import { ButtonLink } from '../../ui/Button';
import { Message } from '../../ui/Message';

type ClosedStatus = Exclude<Invite['status'], 'pending'>;

const ENDINGS: Record<ClosedStatus, { title: string; text: string }> = {
  accepted: {
    title: 'This seat is taken',
    text: 'The game has both its players. You can look on, or start one of your own.',
  },
  expired: {
    title: 'This invite has expired',
    text: 'An invite lasts 24 hours. Ask for a new one, or send one yourself.',
  },
  cancelled: {
    title: 'This invite was cancelled',
    text: 'Its sender withdrew it. Ask for a new one, or send one yourself.',
  },
  declined: {
    title: 'This invite was declined',
    text: 'There will be no game from this one, but a new invite takes a moment.',
  },
};

const startYourOwn = (
  <ButtonLink variant="primary" to="/new">
    Start a new game
  </ButtonLink>
);

export function ClosedInvite({ status, gameId }: { status: ClosedStatus; gameId: string }) {
  const { title, text } = ENDINGS[status];
  return (
    <Message
      title={title}
      actions={
        <>
          {startYourOwn}
          {status === 'accepted' && <ButtonLink to={gamePath(gameId)}>See the game</ButtonLink>}
        </>
      }
    >
      {text}
    </Message>
  );
}

export function OwnInvite({ gameId }: { gameId: string }) {
  return (
    <Message
      title="This is your own invite"
      actions={
        <ButtonLink variant="primary" to={gamePath(gameId)}>
          Go to the waiting room
        </ButtonLink>
      }
    >
      Send the link to a friend. To try both sides yourself, open it in a private window.
    </Message>
  );
}

export function UnknownInvite() {
  return (
    <Message
      title="No invite has this code"
      actions={
        <>
          {startYourOwn}
          <ButtonLink to="/">Enter another code</ButtonLink>
        </>
      }
    >
      Check the code or link against the one you were sent.
    </Message>
  );
}
