/** As ui/icon.tsx's. They are apart so that the game's page does not load them. */
export const LAB_ICONS = {
  add: 'M12 5v14M5 12h14',
  step: 'M6 5v14M11 5l9 7-9 7z',
  none: 'M12 4a8 8 0 1 0 .01 0M6.5 17.5l11-11',
  scene: 'M3 5h18v14H3zM9 19v-8M15 19v-8M9 15h6',
  previous: 'M8 8h13v11H8zM4 15V4h13',
  board: 'M7 3v18h10V3M7 17h10M12 21v-8H7',
  keyboard: 'M3 7h18v11H3zM7 11h.01M12 11h.01M17 11h.01M8 14.5h8',
  audio: 'M4 10v4M8 7v10M12 4v16M16 8v8M20 11v2',
  buffer: 'M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5',
  cube: 'M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9',
  picture: 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01',
};
