import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { useSession } from '../../api/session';
import { useSite } from '../../api/site';
import type { QueueEntry } from '../../api/types';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { classNames } from '../../ui/classNames';
import { Form } from '../../ui/Form';
import { InlineError } from '../../ui/InlineError';
import { MoreOptions } from '../../ui/MoreOptions';
import { useTitle } from '../../ui/useTitle';
import { StoneIcon } from '../board/drawing/icons';
import type { Faults } from '../invites/readTerms';
import { describeWishes } from './describeWishes';
import { useJoinQueue, useLeaveQueue } from './queueActions';
import styles from './QueuePage.module.css';
import { readSearch } from './readSearch';
import { SearchChoices } from './SearchChoices';
import { lastSearch, type SearchForm } from './searchForm';
import { Wait } from './Wait';

/** The search that is under way, or else the form for one. */
export function Search({ entry }: { entry: QueueEntry | null }) {
  const { user } = useSession();
  const standard = useSite().data?.standardGame;
  const [query] = useSearchParams();
  const [form, setForm] = useState(() => lastSearch.recall());
  const [faults, setFaults] = useState<Faults>({});
  const join = useJoinQueue();
  const leave = useLeaveQueue();
  const action = entry ? leave : join;
  const asked = readSearch(form, user);
  const faultless = Object.keys(asked.faults).length === 0;
  const title = entry ? t`Finding an opponent` : t`Play a stranger`;
  useTitle(title);

  function change(part: Partial<SearchForm>) {
    setForm({ ...form, ...part });
    setFaults({});
    if (join.isError) join.reset();
  }

  function search() {
    setFaults(asked.faults);
    if (!faultless) return;
    lastSearch.keep(form);
    join.mutate(asked.wishes);
  }

  return (
    <Form className={styles.form} onSubmit={entry ? () => leave.mutate() : search}>
      <Card className={styles.search}>
        <div className={classNames(styles.stones, entry && styles.circling)}>
          <StoneIcon color="blue" large />
          <StoneIcon color="brown" large />
        </div>
        <div className={styles.text}>
          <h1>{title}</h1>
          <p>
            {entry || faultless
              ? describeWishes(entry ?? asked.wishes, user, standard)
              : t`Your own settings`}
          </p>
        </div>
        {entry && <Wait className={styles.wait} since={entry.joinedAt} />}
        <Button
          type="submit"
          className={styles.action}
          variant={entry ? 'secondary' : 'primary'}
          busy={action.isPending}
        >
          {entry ? t`Cancel` : t`Find an opponent`}
        </Button>
        <InlineError error={action.error} />
      </Card>
      {!entry && (
        <MoreOptions startOpen={query.has('options')} needed={Object.keys(faults).length > 0}>
          <Card className={styles.choices}>
            <SearchChoices form={form} faults={faults} onChange={change} />
          </Card>
        </MoreOptions>
      )}
    </Form>
  );
}
