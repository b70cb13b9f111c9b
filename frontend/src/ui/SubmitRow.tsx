import { Button } from './Button';
import styles from './SubmitRow.module.css';

interface Props {
  label: string;
  saving: { isPending: boolean; isSuccess: boolean };
  /** What it says beside the button once the form is saved. */
  done?: string;
}

/** The end of a form that stays on screen after it is sent. */
export function SubmitRow({ label, saving, done }: Props) {
  return (
    <div className={styles.row}>
      <Button type="submit" busy={saving.isPending}>
        {label}
      </Button>
      {done && <span role="status">{saving.isSuccess && done}</span>}
    </div>
  );
}
