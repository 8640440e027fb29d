import { ClipError } from '../session/clip.ts';
import { videoText } from '../text/video.ts';
import { placeOfProblem, textOfProblem } from './shader-problem-text.ts';

/** Why a clip could not be drawn or encoded. */
export function textOfClipError(error: unknown): string {
  const { failures } = videoText.value;
  if (!(error instanceof ClipError)) return failures.other(error instanceof Error ? error.message : String(error));
  if (error.reason === 'codec') return failures.codec(error.codecs);
  if (error.reason !== 'shader') return failures[error.reason];
  const [{ layer, problem }] = error.problems;
  return placeOfProblem(problem) + textOfProblem(layer, problem);
}
