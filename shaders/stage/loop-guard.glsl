// Stands before a shader whose loop conditions all go through jfso_turn() (see loop-guard.ts).

int jfso_turns = 0;
bool jfso_isStuck = false;
// The loop that has turned most often without ending is the one to blame.
int jfso_longestRun = 0;
int jfso_longestLine = 0;

bool jfso_turn(bool goesOn, inout int run, int line) {
  run = goesOn ? run + 1 : 0;
  jfso_longestLine = run > jfso_longestRun ? line : jfso_longestLine;
  jfso_longestRun = max(run, jfso_longestRun);
  jfso_turns += int(goesOn);
  jfso_isStuck = jfso_turns > JFSO_TURN_LIMIT;
  return goesOn && !jfso_isStuck;
}
