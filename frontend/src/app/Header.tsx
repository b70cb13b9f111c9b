import { t } from '@lingui/core/macro';
import { useDoor } from '../api/door';
import { useSession } from '../api/session';
import { useStore } from '../api/store';
import { LanguageButton } from '../features/language/LanguageButton';
import { IconButton } from '../ui/IconButton';
import { soundPreference } from '../ui/sound';
import { NotificationCentre } from './forUsers';
import styles from './Header.module.css';
import { Menu } from './Menu';
import { NavLinks } from './NavLinks';
import { useTheme } from './theme';
import { Wordmark } from './Wordmark';

export function Header() {
  const theme = useTheme();
  const inside = useDoor() === 'open';
  const { user, loading } = useSession();
  const muted = useStore(soundPreference) === 'off';
  return (
    <header className={styles.header}>
      <Wordmark />
      {inside && (
        <nav className={styles.nav} aria-label={t({ message: 'Main', context: 'navigation' })}>
          <NavLinks />
        </nav>
      )}
      <div className={styles.tools}>
        {inside && <NotificationCentre />}
        {(!user || !inside) && !loading && <LanguageButton />}
        <IconButton
          icon={muted ? 'soundOff' : 'soundOn'}
          label={muted ? t`Turn sound on` : t`Turn sound off`}
          onClick={() => soundPreference.set(muted ? 'on' : 'off')}
        />
        <IconButton
          icon={theme.other === 'dark' ? 'moon' : 'sun'}
          label={
            theme.other === 'dark' ? t`Switch to the dark theme` : t`Switch to the light theme`
          }
          onClick={theme.toggle}
        />
        {inside && <Menu />}
      </div>
    </header>
  );
}
