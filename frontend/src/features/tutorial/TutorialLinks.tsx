import { ButtonLink } from '../../ui/Button';
import styles from './Tutorial.module.css';

export function TutorialLinks({ begun }: { begun: boolean }) {
  return (
    <div className={styles.links}>
      {begun && (
        <ButtonLink to="/learn" variant="quiet" size="small">
          Start again
        </ButtonLink>
      )}
      <ButtonLink to="/rules" variant="quiet" size="small">
        Read the rules
      </ButtonLink>
    </div>
  );
}
