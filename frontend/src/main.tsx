import '@fontsource-variable/atkinson-hyperlegible-next';
import '@fontsource-variable/fraunces';
import './ui/tokens.css';
import './ui/base.css';
import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { completeBasePath } from './api/basePath';
import { startDoor } from './api/door';
import { refetchAfterOutages } from './api/queryClient';
import { startSession } from './api/session';
import { watchConnection } from './api/socket';
import { App } from './app/App';
import { keepUpWithTranslation } from './app/pageTranslation';
import { startTheme } from './app/theme';
import { startWorker } from './features/notifications/device';
import { startLanguage } from './locales/language';
import { ignoreSecondTaps } from './ui/secondTap';
import { enableSoundOnFirstPress } from './ui/sound';

function startApp() {
  watchConnection();
  startSession();
  startDoor();
  refetchAfterOutages();
  enableSoundOnFirstPress();
  ignoreSecondTaps();
  keepUpWithTranslation();

  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element');

  createRoot(root).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <App />
      </I18nProvider>
    </StrictMode>,
  );
}

completeBasePath();
startTheme();
startLanguage().then(startApp, () =>
  document.getElementById('not-loaded')?.removeAttribute('hidden'),
);
startWorker();
