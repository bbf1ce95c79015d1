declare module '*.css';

declare module '*.txt' {
  const text: string;
  export default text;
}

/** The bundler's: each file of a folder, by its path. */
interface BundledFolder {
  (path: string): string;
  keys(): string[];
}

interface ImportMeta {
  webpackContext(folder: string, options: { regExp: RegExp }): BundledFolder;
}
