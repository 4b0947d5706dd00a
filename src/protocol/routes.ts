import type { z } from 'zod';
import type {
  Belongings,
  Case,
  Links,
  Lobby,
  Me,
  ModerationOverview,
  MyGames,
  News,
  Person,
  Seated,
  ServerInfo,
  SpectatorView,
} from './answers.ts';
import type * as gatherings from './gatherings.ts';
import type * as requests from './requests.ts';
import type { NewBoard } from './shared-boards.ts';

interface Route<Schema, Answer> {
  readonly body: Schema extends z.ZodType ? z.input<Schema> : undefined;
  readonly answer: Answer;
}

type None = undefined;
type Made = { readonly id: string };
type Done = Record<string, never>;

/** Every JSON route, with what it takes and gives. */
export interface Routes {
  'GET /api/server': Route<None, ServerInfo>;
  'GET /api/me': Route<None, { readonly me: Me | null }>;
  'POST /api/me': Route<typeof requests.NewGuest, Me>;
  'PATCH /api/me': Route<typeof requests.PlayerChanges, Me>;
  'DELETE /api/me': Route<typeof requests.Farewell, Done>;
  'PUT /api/me/password': Route<typeof requests.NewPassword, Me>;
  'GET /api/me/games': Route<None, MyGames>;
  'GET /api/me/news': Route<None, News>;
  'GET /api/me/opponents': Route<None, { readonly opponents: readonly Person[] }>;
  'GET /api/push': Route<None, { readonly key: string; readonly isOn: boolean }>;
  'PUT /api/push': Route<typeof requests.Subscription, Done>;
  'DELETE /api/push': Route<None, Done>;
  'POST /api/me/sync': Route<typeof requests.Sync, Belongings>;
  'POST /api/session': Route<typeof requests.SignIn, Me>;
  'DELETE /api/session': Route<None, Done>;
  'GET /api/lobby': Route<None, Lobby>;
  'POST /api/games': Route<typeof requests.NewGame, Seated>;
  'GET /api/games/:id': Route<None, SpectatorView>;
  'DELETE /api/games/:id': Route<None, Done>;
  'POST /api/games/:id/links': Route<None, Links>;
  'POST /api/games/:id/join': Route<typeof requests.Join, Seated>;
  'POST /api/games/:id/start': Route<None, Done>;
  'POST /api/games/:id/rematch': Route<None, Seated>;
  'PUT /api/games/:id/chat': Route<typeof requests.ChatSwitch, Done>;
  'POST /api/games/:id/interventions': Route<typeof requests.Intervention, Done>;
  'POST /api/games/:id/calls': Route<typeof requests.NewCall, Done>;
  'GET /api/moderation': Route<None, ModerationOverview>;
  'GET /api/moderation/games/:id': Route<None, Case>;
  'POST /api/moderation/games/:id/rulings': Route<typeof requests.NewRuling, Done>;
  'PUT /api/moderation/players/:id/suspension': Route<typeof requests.Suspension, Done>;
  'GET /api/me/gatherings': Route<None, { readonly gatherings: readonly gatherings.OwnGathering[] }>;
  'POST /api/classes': Route<typeof gatherings.NewClass, Made>;
  'GET /api/classes/:id': Route<None, gatherings.ClassView>;
  'POST /api/classes/:id': Route<typeof gatherings.ClassRequest, Done>;
  'DELETE /api/classes/:id': Route<None, Done>;
  'DELETE /api/pupils/:id': Route<None, Done>;
  'POST /api/classes/:id/rounds': Route<typeof gatherings.NewClassRound, Done>;
  'GET /api/classes/:id/games': Route<
    None,
    { readonly games: readonly gatherings.ClassGame[]; readonly more: boolean }
  >;
  'POST /api/classes/:id/homework': Route<typeof gatherings.NewHomework, Made>;
  'GET /api/homework/:id': Route<None, gatherings.HomeworkReport>;
  'POST /api/homework/:id/tries': Route<typeof gatherings.HomeworkTry, Done>;
  'DELETE /api/homework/:id': Route<None, Done>;
  'GET /api/class-codes/:id': Route<None, Made & { readonly name: string; readonly language: string | null }>;
  'POST /api/class-codes/:id': Route<typeof gatherings.Enrolment, Me>;
  'POST /api/tournaments': Route<typeof gatherings.NewTournament, Made>;
  'GET /api/tournaments/:id': Route<None, gatherings.TournamentView>;
  'POST /api/tournaments/:id': Route<typeof gatherings.TournamentRequest, Done>;
  'DELETE /api/tournaments/:id': Route<None, Done>;
  'POST /api/boards': Route<typeof NewBoard, Made>;
  'DELETE /api/boards/:id': Route<None, Done>;
}

export const SOCKET_PATH = '/api/socket';
