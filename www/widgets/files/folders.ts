// The files in a folder, each named by its path.

const atPath = (file: File, path: string) => new File([file], path, { type: file.type });

export async function filesIn(entries: readonly FileSystemEntry[]): Promise<File[]> {
  const read = async (entry: FileSystemEntry): Promise<File[]> => {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return [atPath(file, entry.fullPath.slice(1))];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const inside: FileSystemEntry[] = [];
    // It gives a hundred at a time.
    for (let count = -1; count < inside.length; ) {
      count = inside.length;
      inside.push(
        ...(await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))),
      );
    }
    return filesIn(inside);
  };
  return (await Promise.all(entries.map(read))).flat();
}

export function chooseFolder(onFiles: (files: File[]) => void): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true });
  picker.onchange = () =>
    onFiles([...(picker.files ?? [])].map((file) => atPath(file, file.webkitRelativePath)));
  picker.click();
}
