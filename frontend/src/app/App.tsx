import { useLingui } from '@lingui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, type ComponentType } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router';
import { basePath } from '../api/basePath';
import { loadRefusals } from '../api/client';
import { queryClient } from '../api/queryClient';
import { HomePage } from '../features/home/HomePage';
import { loadLaterText } from '../locales/catalogues';
import { BehindTheDoor } from './BehindTheDoor';
import { Layout } from './Layout';
import { NotFoundPage } from './NotFoundPage';
import { reloadIfUpgraded } from './upgrade';

/** A screen whose code and text are fetched when it is first opened. */
function screen<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
) {
  return lazy<ComponentType>(async () => {
    // The socket's refusals are shown at once, so their translations must already be here.
    const parts = [load(), loadLaterText(), loadRefusals()] as const;
    const [code] = await Promise.all(parts).catch(reloadIfUpgraded);
    return { default: code[name] };
  });
}

const LoginPage = screen('LoginPage', () => import('../features/accounts/LoginPage'));
const RegisterPage = screen('RegisterPage', () => import('../features/accounts/RegisterPage'));
const NewGamePage = screen('NewGamePage', () => import('../features/invites/NewGamePage'));
const InvitePage = screen('InvitePage', () => import('../features/invites/InvitePage'));
const QueuePage = screen('QueuePage', () => import('../features/matchmaking/QueuePage'));
const MyGamesPage = screen('MyGamesPage', () => import('../features/history/MyGamesPage'));
const GamePage = screen('GamePage', () => import('../features/game/GamePage'));
const ReplayPage = screen('ReplayPage', () => import('../features/replay/ReplayPage'));
const RulesPage = screen('RulesPage', () => import('../features/rules/RulesPage'));
const StrategyPage = screen('StrategyPage', () => import('../features/strategy/StrategyPage'));
const ProfilePage = screen('ProfilePage', () => import('../features/profile/ProfilePage'));
const LeaderboardPage = screen(
  'LeaderboardPage',
  () => import('../features/leaderboard/LeaderboardPage'),
);
const PlayersPage = screen('PlayersPage', () => import('../features/players/PlayersPage'));
const WatchPage = screen('WatchPage', () => import('../features/watch/WatchPage'));
const TournamentsPage = screen(
  'TournamentsPage',
  () => import('../features/tournaments/TournamentsPage'),
);
const TournamentPage = screen(
  'TournamentPage',
  () => import('../features/tournaments/TournamentPage'),
);
const PlanPage = screen('PlanPage', () => import('../features/tournaments/plan/PlanPage'));
const AccountPage = screen('AccountPage', () => import('../features/settings/AccountPage'));
const SettingsPage = screen('SettingsPage', () => import('../features/settings/SettingsPage'));
const OpenIdPage = screen('OpenIdPage', () => import('../features/accounts/openid/OpenIdPage'));
const VerifyEmailPage = screen('VerifyEmailPage', () => import('../features/mail/VerifyEmailPage'));
const ForgotPasswordPage = screen(
  'ForgotPasswordPage',
  () => import('../features/mail/ForgotPasswordPage'),
);
const ResetPasswordPage = screen(
  'ResetPasswordPage',
  () => import('../features/mail/ResetPasswordPage'),
);
const UnsubscribePage = screen('UnsubscribePage', () => import('../features/mail/UnsubscribePage'));
const TutorialPage = screen('TutorialPage', () => import('../features/tutorial/TutorialPage'));
const PuzzlePage = screen('PuzzlePage', () => import('../features/puzzles/PuzzlePage'));
const SharedPage = screen('SharedPage', () => import('../features/sharedReplay/SharedPage'));
const WallPage = screen('WallPage', () => import('../features/tictactoe/WallPage'));
const JoinPage = screen('JoinPage', () => import('../features/join/JoinPage'));
const HostPage = screen('HostPage', () => import('../features/host/HostPage'));

export function App() {
  // A new language draws every screen again from here, in place, so that nothing typed is lost.
  useLingui();
  return (
    <QueryClientProvider client={queryClient}>
      <BrowserRouter basename={basePath()}>
        <Routes>
          <Route element={<Layout />}>
            <Route path="login" element={<LoginPage />} />
            <Route path="register" element={<RegisterPage />} />
            <Route path="oidc" element={<OpenIdPage />} />
            <Route path="verify-email" element={<VerifyEmailPage />} />
            <Route path="forgot-password" element={<ForgotPasswordPage />} />
            <Route path="reset-password" element={<ResetPasswordPage />} />
            <Route path="unsubscribe" element={<UnsubscribePage />} />
            <Route path="join" element={<JoinPage />} />
            <Route element={<BehindTheDoor />}>
              <Route index element={<HomePage />} />
              <Route path="new" element={<NewGamePage />} />
              <Route path="invite/:code" element={<InvitePage />} />
              <Route path="queue" element={<QueuePage />} />
              <Route path="games" element={<MyGamesPage />} />
              <Route path="games/:id" element={<GamePage />} />
              <Route path="games/:id/rounds/:n" element={<ReplayPage />} />
              <Route path="shared/:code" element={<SharedPage />} />
              <Route path="learn" element={<TutorialPage />} />
              <Route path="puzzles/:number?" element={<PuzzlePage />} />
              <Route path="rules" element={<RulesPage />} />
              <Route path="strategy" element={<StrategyPage />} />
              <Route path="users/:username" element={<ProfilePage />} />
              <Route path="leaderboard" element={<LeaderboardPage />} />
              <Route path="players" element={<PlayersPage />} />
              <Route path="watch" element={<WatchPage />} />
              <Route path="tournaments" element={<TournamentsPage />} />
              <Route path="tournaments/new" element={<PlanPage />} />
              <Route path="tournaments/:id" element={<TournamentPage />} />
              <Route path="tournaments/:id/edit" element={<PlanPage />} />
              <Route path="account" element={<AccountPage />} />
              <Route path="settings" element={<SettingsPage />} />
              <Route path="tictactoe" element={<WallPage />} />
              <Route path="host/*" element={<HostPage />} />
              <Route path="*" element={<NotFoundPage />} />
            </Route>
          </Route>
        </Routes>
      </BrowserRouter>
    </QueryClientProvider>
  );
}
