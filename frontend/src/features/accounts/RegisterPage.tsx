import { t } from '@lingui/core/macro';
import { Navigate } from 'react-router';
import { useSession } from '../../api/session';
import { useAccess } from '../../api/site';
import { RegisterForm } from './RegisterForm';
import { useReturnPath } from './returnPath';

export function RegisterPage() {
  const { user } = useSession();
  const { signUps } = useAccess();
  const returnPath = useReturnPath();

  if (!signUps) return <Navigate to="/login" state={returnPath} replace />;
  return (
    <RegisterForm
      title={t`Create an account`}
      intro={
        user?.guest
          ? t`The games you have played as a guest come with you.`
          : t`Earn a rating, let friends invite you by name, and find your games on any device.`
      }
      returnPath={returnPath}
    />
  );
}
