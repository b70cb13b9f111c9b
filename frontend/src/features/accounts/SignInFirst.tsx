import { useAccess } from '../../api/site';
import { ButtonLink } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { useReturnPath } from './returnPath';
import styles from './SignInFirst.module.css';

/** Stands in for the ways to play, for a visitor to a server that has no guests. */
export function SignInFirst() {
  const { signUps } = useAccess();
  const returnPath = useReturnPath();
  return (
    <Card className={styles.card}>
      <p>
        You need an account to play here.
        {!signUps && ' Whoever runs this site can make you one.'}
      </p>
      <ButtonLink variant="primary" size="large" to="/login" state={returnPath}>
        Sign in to play
      </ButtonLink>
      {signUps && (
        <ButtonLink to="/register" state={returnPath}>
          Create an account
        </ButtonLink>
      )}
    </Card>
  );
}
