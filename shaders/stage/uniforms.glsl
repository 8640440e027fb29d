// What every layer can read. The first seven are Shadertoy's.
uniform vec3 iResolution;
uniform float iTime;
uniform float iTimeDelta;
uniform float iFrameRate;
uniform int iFrame;
uniform vec4 iMouse;
uniform vec4 iDate;
// iTime, back at 0 every 1000 s so that it stays exact. Any rate in whole millihertz wraps unseen.
uniform float iLoopTime;
uniform float iLevel;
// 0 for an empty well, 1 for a full one.
uniform float iStackHeight;
// The last clear: its lines, and the seconds since.
uniform vec2 iLastClear;
// Bit r is set if row r went in it. Row 0 is the top.
uniform int iClearedRows;
// The last piece to lock: the column and row of its middle, the rows that it was dropped, and the seconds since.
uniform vec4 iLastLock;
// The player's well: its bottom left corner and its size, in fragCoord's pixels.
uniform vec4 iWell;
