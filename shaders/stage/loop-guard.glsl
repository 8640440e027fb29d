// Stands before a shader whose loop conditions all go through jfso_turn() (see loop-guard.ts).

int jfso_turns = 0;
// Each turn spends the size of its loop's body.
int jfso_workLeft = 0;
bool jfso_isStuck = false;
// The loop that has turned most often without ending is the one to blame.
int jfso_longestRun = 0;
int jfso_longestLine = 0;

// `run` holds the loop's turns since it last ended, and the size of its body.
bool jfso_turn(bool goesOn, inout ivec2 run, int line) {
  run.x = goesOn ? run.x + 1 : 0;
  jfso_longestLine = run.x > jfso_longestRun ? line : jfso_longestLine;
  jfso_longestRun = max(run.x, jfso_longestRun);
  jfso_turns += int(goesOn);
  jfso_workLeft = max(jfso_workLeft - int(goesOn) * run.y, -1);
  jfso_isStuck = min(jfso_workLeft, JFSO_MAX_TURNS - jfso_turns) < 0;
  return goesOn && !jfso_isStuck;
}
