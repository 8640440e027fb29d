/** A file, and its path from the folder that was given. */
export interface GivenFile {
  path: string;
  file: File;
}

/** A folder is listed no further, in case it is a whole disk. */
export const MAX_FILES = 5000;

export function givenFiles(files: FileList | null | undefined): GivenFile[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Opens the browser's chooser. A cancel gives no files. */
export function chooseFiles(options: { accept: string } | { webkitdirectory: true }): Promise<GivenFile[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(givenFiles(input.files));
    input.click();
  });
}

async function addEntry(found: GivenFile[], entry: FileSystemEntry): Promise<void> {
  if (found.length > MAX_FILES || entry.name.startsWith('.')) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return void found.push({ path: entry.fullPath.slice(1), file });
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const child of batch) await addEntry(found, child);
  }
}

/** Call it in the drop, before any `await`. Folders are opened. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<GivenFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return givenFiles(files);
  const found: GivenFile[] = [];
  for (const entry of entries) await addEntry(found, entry);
  return found;
}
