import { engineApi } from '../engine/api';

const tiquira = {
  ...engineApi,
  course: async (markdown: string | Blob) => (await import('../course/editor/store')).courseFrom(markdown),
};

declare global {
  interface Window {
    tiquira: typeof tiquira;
  }
}

window.tiquira = tiquira;
