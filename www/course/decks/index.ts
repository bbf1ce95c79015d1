/** Each deck by its name in the link. It is fetched, with its figures, when first opened. */
export const decks = {
  basic: async () => (await import('./basic')).basic,
  advanced: async () => (await import('./advanced')).advanced,
};

export type DeckName = keyof typeof decks;

export const isDeckName = (name: unknown): name is DeckName =>
  typeof name === 'string' && Object.hasOwn(decks, name);
