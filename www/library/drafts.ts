import { useStore } from '../state/store';
import { asStrings, saved } from './storage/saved';

const drafts = saved('drafts', 1, asStrings);

/** What has been typed in a dialog and not yet used. It is there again when the dialog is. */
export function useDraft(name: 'text' | 'vectors'): [string, (text: string) => void] {
  return [useStore(drafts)[name] ?? '', (text) => drafts.set({ ...drafts.get(), [name]: text })];
}
