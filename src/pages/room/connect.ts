// Only this file leads to the Colyseus client, so the service worker keeps it only for those who play online.
import * as v from 'valibot';
import { listenTo } from '../../input/listen.ts';
import { JOIN_REQUEST } from '../../online/room-messages.ts';
import { type JoinOptions, joinRoom, newToken, type RoomConnection } from '../../session/room-connection.ts';

const KEY = 'jfso.place';

function takeStoredToken(): string | null {
  try {
    const stored = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return v.is(JOIN_REQUEST.entries.token, stored) ? stored : null;
  } catch {
    return null;
  }
}

const token = takeStoredToken() ?? newToken();

function storeToken(): void {
  try {
    sessionStorage.setItem(KEY, token);
  } catch {
    // Storage is blocked, so a reload joins as a newcomer.
  }
}

/**
 * Joins as this tab. Its token is in sessionStorage only from one page to the next: a reload finds it there, and a
 * duplicated tab, which copies that storage, does not.
 */
export function connect(options: Omit<JoinOptions, 'token' | 'pageUrl'>): RoomConnection {
  const connection = joinRoom({ ...options, token, pageUrl: location.href });
  const stopListening = listenTo(window, { pagehide: storeToken, pageshow: takeStoredToken });
  return {
    ...connection,
    leave() {
      stopListening();
      connection.leave();
    },
  };
}
