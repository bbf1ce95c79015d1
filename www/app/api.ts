import { engineApi } from '../engine/api';

const tiquira = {
  ...engineApi,
  course: async (markdown: string | Blob) => (await import('../course/editor/store')).courseFrom(markdown),
  mark: async (...files: Blob[]) => (await import('../course/desk/api')).mark(files),
};

declare global {
  interface Window {
    tiquira: typeof tiquira;
  }
}

window.tiquira = tiquira;
