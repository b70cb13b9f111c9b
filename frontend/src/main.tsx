import '@fontsource-variable/atkinson-hyperlegible-next';
import '@fontsource-variable/fraunces';
import './ui/tokens.css';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { refetchAfterOutages } from './api/queryClient';
import { startSession } from './api/session';
import { startSocket } from './api/socket';
import { App } from './app/App';
import { startTheme } from './app/theme';
import { enableSoundOnFirstPress } from './ui/sound';

startTheme();
startSocket();
startSession();
refetchAfterOutages();
enableSoundOnFirstPress();

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
