import { Link } from 'react-router';
import { useStore } from '../api/store';
import { IconButton } from '../ui/IconButton';
import { soundPreference } from '../ui/sound';
import styles from './Header.module.css';
import { Menu } from './Menu';
import { NavLinks } from './NavLinks';
import { useTheme } from './theme';

export function Header() {
  const theme = useTheme();
  const muted = useStore(soundPreference) === 'off';
  return (
    <header className={styles.header}>
      <Link to="/" className={styles.wordmark}>
        <img src="/favicon.svg" alt="" width="26" height="26" />
        Sneaky Town
      </Link>
      <nav className={styles.nav} aria-label="Main">
        <NavLinks />
      </nav>
      <div className={styles.tools}>
        <IconButton
          icon={muted ? 'soundOff' : 'soundOn'}
          label={muted ? 'Turn sound on' : 'Turn sound off'}
          onClick={() => soundPreference.set(muted ? 'on' : 'off')}
        />
        <IconButton
          icon={theme.other === 'dark' ? 'moon' : 'sun'}
          label={`Switch to the ${theme.other} theme`}
          onClick={theme.toggle}
        />
        <Menu />
      </div>
    </header>
  );
}
