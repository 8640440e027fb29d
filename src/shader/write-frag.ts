import { plainGlsl, withUnixLines } from './plain-glsl.ts';
import { readPragmas } from './pragmas.ts';
import { isHeading } from './prepare.ts';
import { tunedValue, type Values } from './values.ts';

function glslNumber(value: number): string {
  const text = String(Number(value.toPrecision(7)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

/** The same text, with each tuned value as its pragma's initial one. */
export function writeFrag(source: string, values: Values): string {
  const lines = withUnixLines(source).split('\n');
  for (const tunable of readPragmas(plainGlsl(source)).tunables) {
    const value = tunedValue(tunable, values);
    if (value === tunable.initial || isHeading(tunable)) continue;
    const written = typeof value === 'number' ? glslNumber(value) : value;
    const initial = /("[^"]*"(?:\s|\\\n|\/\*.*?\*\/)*)[-+#.\w]+/;
    // A pragma may go on over the next lines.
    let end = tunable.line;
    while (lines[end - 1].endsWith('\\') && end < lines.length) end++;
    const pragma = lines.slice(tunable.line - 1, end).join('\n');
    lines.splice(tunable.line - 1, end - tunable.line + 1, ...pragma.replace(initial, `$1${written}`).split('\n'));
  }
  return lines.join('\n');
}
