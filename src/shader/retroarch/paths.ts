/** A path with `/` between its parts, and with no `.` or `..` but at its start. */
function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]+/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts;
}

export function baseNameOf(path: string): string {
  return partsOf(path).at(-1) ?? '';
}

/** Where `path` leads, as it is written in the file `from`. */
export function resolvePath(from: string, path: string): string {
  const isAbsolute = /^([\\/]|[a-z]:)/i.test(path);
  return partsOf(isAbsolute ? path : from.replace(/[^\\/]*$/, '') + path).join('/');
}

/**
 * The file whose path ends most like this one, whatever the letters' case: files that are dropped loose have lost
 * their folders. Undefined if none has its name, or if two are as likely.
 */
export function closestFile<File extends { name: string }>(files: readonly File[], path: string): File | undefined {
  const exact = files.find(({ name }) => partsOf(name).join('/') === path);
  if (exact) return exact;
  const wanted = partsOf(path.toLowerCase()).reverse();
  const likenesses = files.map(({ name }) => {
    const parts = partsOf(name.toLowerCase()).reverse();
    const differsAt = parts.findIndex((part, at) => part !== wanted[at]);
    // A path that matches as far as it goes is likelier than one in another folder.
    return differsAt < 0 ? parts.length + 0.5 : differsAt;
  });
  const best = likenesses.reduce((most, likeness) => Math.max(most, likeness), 0);
  return best > 0 && likenesses.indexOf(best) === likenesses.lastIndexOf(best)
    ? files[likenesses.indexOf(best)]
    : undefined;
}
