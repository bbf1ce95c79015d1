import type { Localised } from '../wording';

export interface Reference {
  year: number;
  authors: string;
  title: string;
  venue: string;
  /** What the course takes from it. */
  gave: Localised<string>;
}

const paper = (
  year: number,
  authors: string,
  title: string,
  venue: string,
  gave: Localised<string>,
): Reference => ({
  year,
  authors,
  title,
  venue,
  gave,
});

const named = (name: string) => ({ pt: name, en: name });

/** By theme: the roots, the models, the criticism, and what to read next. */
export const bibliography: Reference[][] = [
  [
    paper(1954, 'Harris', 'Distributional Structure', 'Word 10', { pt: 'a hipótese', en: 'the hypothesis' }),
    paper(1957, 'Firth', 'A Synopsis of Linguistic Theory, 1930–1955', 'Studies in Linguistic Analysis', {
      pt: 'o lema',
      en: 'the motto',
    }),
    paper(
      1990,
      'Church & Hanks',
      'Word Association Norms, Mutual Information, and Lexicography',
      'Computational Linguistics 16',
      named('PMI'),
    ),
    paper(1990, 'Deerwester et al.', 'Indexing by Latent Semantic Analysis', 'JASIS 41', named('LSA')),
  ],
  [
    paper(
      2013,
      'Mikolov et al.',
      'Efficient Estimation of Word Representations in Vector Space',
      'arXiv:1301.3781',
      named('word2vec'),
    ),
    paper(
      2013,
      'Mikolov et al.',
      'Distributed Representations of Words and Phrases and their Compositionality',
      'arXiv:1310.4546',
      { pt: 'negativos', en: 'negatives' },
    ),
    paper(
      2014,
      'Pennington, Socher & Manning',
      'GloVe: Global Vectors for Word Representation',
      'EMNLP',
      named('GloVe'),
    ),
    paper(
      2017,
      'Bojanowski et al.',
      'Enriching Word Vectors with Subword Information',
      'TACL 5',
      named('fastText'),
    ),
    paper(2018, 'Grave et al.', 'Learning Word Vectors for 157 Languages', 'arXiv:1802.06893', {
      pt: 'português',
      en: 'languages',
    }),
  ],
  [
    paper(2014, 'Levy & Goldberg', 'Neural Word Embedding as Implicit Matrix Factorization', 'NeurIPS 27', {
      pt: 'PMI deslocada',
      en: 'shifted PMI',
    }),
    paper(
      2015,
      'Levy, Goldberg & Dagan',
      'Improving Distributional Similarity with Lessons Learned from Word Embeddings',
      'TACL 3',
      { pt: 'duelo justo', en: 'a fair contest' },
    ),
    paper(
      2018,
      'Arora et al.',
      'Linear Algebraic Structure of Word Senses, with Applications to Polysemy',
      'TACL 6',
      { pt: 'sentidos', en: 'senses' },
    ),
    paper(
      2020,
      'Nissim, van Noord & van der Goot',
      'Fair Is Better than Sensational: Man Is to Doctor as Woman Is to Doctor',
      'Computational Linguistics 46',
      { pt: 'exclusão', en: 'exclusion' },
    ),
  ],
  [
    paper(2011, 'Mahoney', 'About the Test Data', 'Large Text Compression Benchmark', named('text8')),
    paper(
      2016,
      'Bolukbasi et al.',
      'Man is to Computer Programmer as Woman is to Homemaker? Debiasing Word Embeddings',
      'arXiv:1607.06520',
      { pt: 'a direção', en: 'the direction' },
    ),
    paper(
      2017,
      'Caliskan, Bryson & Narayanan',
      'Semantics Derived Automatically from Language Corpora Contain Human-like Biases',
      'Science 356',
      { pt: 'viés', en: 'bias' },
    ),
    paper(2019, 'Gonen & Goldberg', 'Lipstick on a Pig', 'NAACL', { pt: 'o que sobra', en: 'what remains' }),
  ],
];
