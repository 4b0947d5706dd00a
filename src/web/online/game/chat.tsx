import type { ChatLine, GameInfo } from '../../../protocol/answers.ts';
import { MAX_CHAT_LENGTH } from '../../../protocol/limits.ts';
import { isCrew } from '../../../protocol/roles.ts';
import type { Drawer } from '../../game/session.ts';
import { Chat } from '../../ui/chat.tsx';
import type { Connection } from '../net/connection.ts';
import type { Room } from '../net/room.ts';
import { me } from '../net/visit.ts';
import { AT_TABLE } from '../words/game.ts';
import { whyNotSent } from './session.ts';

export function speakerOf({ name, role }: ChatLine): string {
  if (role === 'moderator') return AT_TABLE.moderator(name);
  return role === 'spectator' ? AT_TABLE.watcher(name) : name;
}

/** The public chat, or nothing while it is switched off. */
export function chatDrawers(connection: Connection, room: Room, game: GameInfo): Drawer[] {
  if (!game.chat) return [];
  const role = room.role.value;
  const lines = room.chat.value.map((line) => ({ from: speakerOf(line), text: line.text }));
  const bar = me.value ? isCrew(role) && AT_TABLE.crewReads : AT_TABLE.needsName;

  async function say(text: string): Promise<string | null> {
    const fault = await connection.send({ type: 'say', game: game.id, text });
    return fault && whyNotSent(fault);
  }

  const content = (
    <>
      <Chat
        lines={lines}
        empty={role === 'spectator' && !bar ? AT_TABLE.spectatorsChat : AT_TABLE.noChat}
        maxLength={MAX_CHAT_LENGTH}
        onSend={bar ? undefined : say}
      />
      {bar && <small>{bar}</small>}
    </>
  );
  return [{ title: AT_TABLE.chat, icon: 'chat', items: lines.length, content }];
}
