import type { Ack } from '../../../shared/protocol/errors.ts';
import type { LeagueView } from '../../../shared/trials/league.ts';
import { ownResultText } from './league.ts';
import { plural } from '../numbers.ts';

// What the home page says waits for a returning player.

export function dailyStatus(day: { isPlayed: boolean; isStarted: boolean; streak: number }): string {
  const { isPlayed, isStarted, streak } = day;
  if (isPlayed && streak === 0) return 'Played. A new word comes tomorrow.';
  if (isPlayed)
    return plural(
      streak,
      `Played. You have a ${streak}-day streak.`,
      `Played. You have a ${streak}-day streak.`,
    );
  if (isStarted) return 'You have started. Go back to it.';
  if (streak === 0) return 'Not played yet.';
  return plural(
    streak,
    `Not played yet. Keep your ${streak}-day streak.`,
    `Not played yet. Keep your ${streak}-day streak.`,
  );
}

/** An owner who has never raced is not yet a member, and has the word ahead of them too. */
export function isWordWaiting({ you, isOwner, waiting }: LeagueView): boolean {
  return you ? waiting.includes(you.name) : isOwner;
}

/** Null while the server has yet to answer. */
export function leagueStatus(reply: Ack<{ body: LeagueView }> | null): string {
  if (!reply) return 'Your league';
  if (!reply.ok) {
    if (reply.error.code === 'removed') return 'The owner has removed you.';
    return /not-found$/.test(reply.error.code) ? 'This league has ended, or has a new link.' : 'Your league';
  }
  const { you, today, unfinishedCode } = reply.body;
  if (today.isRacing || unfinishedCode) return 'You have started. Go back to it.';
  if (isWordWaiting(reply.body)) return 'Today’s word is waiting for you.';
  if (!you) return 'You are no longer a member.';
  return today.you ? ownResultText(today.you, today.players) : 'Your league';
}
