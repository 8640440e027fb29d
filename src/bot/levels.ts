/** Weakest first. The pace is where a slider starts: at any one pace, each level beats the one before it. */
export const BOT_LEVELS = [
  { name: 'beginner', piecesPerSecond: 0.5 },
  { name: 'casual', piecesPerSecond: 0.8 },
  { name: 'skilled', piecesPerSecond: 1.2 },
  { name: 'expert', piecesPerSecond: 1.8 },
  { name: 'master', piecesPerSecond: 2.5 },
  { name: 'unbeatable', piecesPerSecond: 5 },
] as const;

export type BotLevel = (typeof BOT_LEVELS)[number]['name'];

export const SLOWEST_PIECES_PER_SECOND = 0.3;
export const FASTEST_PIECES_PER_SECOND = 10;
