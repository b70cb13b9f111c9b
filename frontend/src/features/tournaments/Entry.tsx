import { t } from '@lingui/core/macro';
import { useMyActivity } from '../../api/activity';
import { useSession } from '../../api/session';
import { useAccess } from '../../api/site';
import type { Tournament } from '../../api/types';
import { AskFirstButton } from '../../ui/AskFirstButton';
import { Button } from '../../ui/Button';
import { InlineError } from '../../ui/InlineError';
import { joinSentences } from '../../ui/words';
import { AccountButtons } from '../accounts/AccountButtons';
import styles from './Banner.module.css';
import type { Live } from './live';
import { situationOf, type Situation } from './situation';
import { useEntry } from './tournamentApi';
import { useMissedFirstMove } from './useMissedFirstMove';
import { isLeague } from './words';

function describeWait(tournament: Tournament): string {
  const { format, stage, stageCount, daysPerMove } = tournament;
  if (format === 'arena')
    return t`You will be paired as soon as someone is free. Keep the site open.`;
  if (stage === stageCount) return t`You have no more games to play.`;
  return daysPerMove
    ? t`Your next game will appear in My games.`
    : t`Keep the site open, and you will be taken to your next game.`;
}

function describe(situation: Situation, tournament: Tournament, noShow: boolean): string {
  const { status, rated, daysPerMove } = tournament;
  switch (situation) {
    case 'mayJoin':
      return status === 'running' ? t`It has begun, but you can still join.` : t`Entry is open.`;
    case 'needsAccount':
      return rated
        ? t`It is rated, so you need an account to join.`
        : t`You need an account to play here.`;
    case 'notForBots':
      return t`It does not allow bots.`;
    case 'closed':
      return status === 'running'
        ? t`Entry has closed, but you can watch any game.`
        : t`It is full.`;
    case 'removed':
      return t`The organiser has removed you from this tournament.`;
    case 'knockedOut':
      return noShow
        ? t`You are out, since you did not make a first move in time.`
        : t`You have been knocked out.`;
    case 'withdrawn':
      return noShow
        ? t`You did not make a first move in time, so you are not being paired. Join again to play on.`
        : t`You are withdrawn, and are not being paired. Your results stand.`;
    case 'entered':
      return daysPerMove
        ? t`You are in. Your games will appear in My games.`
        : t`You are in. Have the site open at the start, and you will be taken to your game.`;
    case 'playing':
      return t`You are in.`;
    case 'bye':
      return isLeague(tournament)
        ? describeWait(tournament)
        : joinSentences([t`You have a bye in this stage.`, describeWait(tournament)]);
    case 'waiting':
      return describeWait(tournament);
  }
}

/** The viewer's part in a tournament, with the way in or out. */
export function Entry({ live }: { live: Live }) {
  const { tournament } = live;
  const { id, status, format } = tournament;
  const { user, loading } = useSession();
  const { mustSignIn } = useAccess();
  const playing = useMyActivity()?.games.some((game) => game.tournamentId === id) ?? false;
  const entry = useEntry(id);
  const choseToLeave = entry.isSuccess && !entry.variables;
  const noShow = useMissedFirstMove(live) && !choseToLeave;
  const situation = situationOf(live, { user, mustSignIn, playing });
  if (loading) return null;

  function action() {
    const busy = entry.isPending;
    if (situation === 'needsAccount') return <AccountButtons size="regular" />;
    if (['notForBots', 'closed', 'removed', 'knockedOut'].includes(situation)) return null;
    if (situation === 'mayJoin' || situation === 'withdrawn') {
      const join = user ? t`Join` : t`Join as a guest`;
      return (
        <Button variant="primary" busy={busy} onClick={() => entry.mutate(true)}>
          {situation === 'withdrawn' ? t`Join again` : join}
        </Button>
      );
    }
    // Before the start, and in an arena, joining again undoes all of it.
    if (status === 'scheduled' || format === 'arena') {
      return (
        <Button busy={busy} onClick={() => entry.mutate(false)}>
          {status === 'scheduled'
            ? t({ message: 'Withdraw', context: 'from a tournament' })
            : t({ message: 'Pause', context: 'in an arena' })}
        </Button>
      );
    }
    return (
      <AskFirstButton
        label={t({ message: 'Withdraw', context: 'from a tournament' })}
        question={t`Withdraw from the tournament?`}
        consequence={t`A game in play goes on. You can join again, but the stages that you miss are lost.`}
        cancelLabel={t`Stay in`}
        busy={busy}
        onConfirm={() => entry.mutate(false)}
      />
    );
  }

  return (
    <div className={styles.line}>
      <p role="status">{describe(situation, tournament, noShow)}</p>
      {action()}
      <InlineError error={entry.error} />
    </div>
  );
}
