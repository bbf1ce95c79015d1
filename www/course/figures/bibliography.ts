export interface Reference {
  year: number;
  authors: string;
  title: string;
  venue: string;
  /** What the course takes from it: a method's name, or a key of the text's `gifts`. */
  gave: string;
}

const paper = (year: number, authors: string, title: string, venue: string, gave: string): Reference => ({
  year,
  authors,
  title,
  venue,
  gave,
});

/** By theme: the roots, the models, the criticism, and what to read next. */
export const bibliography: Reference[][] = [
  [
    paper(1954, 'Harris', 'Distributional Structure', 'Word 10', 'hypothesis'),
    paper(
      1957,
      'Firth',
      'A Synopsis of Linguistic Theory, 1930–1955',
      'Studies in Linguistic Analysis',
      'motto',
    ),
    paper(
      1990,
      'Church & Hanks',
      'Word Association Norms, Mutual Information, and Lexicography',
      'Computational Linguistics 16',
      'PMI',
    ),
    paper(1990, 'Deerwester et al.', 'Indexing by Latent Semantic Analysis', 'JASIS 41', 'LSA'),
  ],
  [
    paper(
      2013,
      'Mikolov et al.',
      'Efficient Estimation of Word Representations in Vector Space',
      'arXiv:1301.3781',
      'word2vec',
    ),
    paper(
      2013,
      'Mikolov et al.',
      'Distributed Representations of Words and Phrases and their Compositionality',
      'arXiv:1310.4546',
      'negatives',
    ),
    paper(
      2014,
      'Pennington, Socher & Manning',
      'GloVe: Global Vectors for Word Representation',
      'EMNLP',
      'GloVe',
    ),
    paper(2017, 'Bojanowski et al.', 'Enriching Word Vectors with Subword Information', 'TACL 5', 'fastText'),
    paper(2018, 'Grave et al.', 'Learning Word Vectors for 157 Languages', 'arXiv:1802.06893', 'languages'),
  ],
  [
    paper(
      2014,
      'Levy & Goldberg',
      'Neural Word Embedding as Implicit Matrix Factorization',
      'NeurIPS 27',
      'shiftedPMI',
    ),
    paper(
      2015,
      'Levy, Goldberg & Dagan',
      'Improving Distributional Similarity with Lessons Learned from Word Embeddings',
      'TACL 3',
      'fairContest',
    ),
    paper(
      2018,
      'Arora et al.',
      'Linear Algebraic Structure of Word Senses, with Applications to Polysemy',
      'TACL 6',
      'senses',
    ),
    paper(
      2020,
      'Nissim, van Noord & van der Goot',
      'Fair Is Better than Sensational: Man Is to Doctor as Woman Is to Doctor',
      'Computational Linguistics 46',
      'exclusion',
    ),
  ],
  [
    paper(2011, 'Mahoney', 'About the Test Data', 'Large Text Compression Benchmark', 'text8'),
    paper(
      2016,
      'Bolukbasi et al.',
      'Man is to Computer Programmer as Woman is to Homemaker? Debiasing Word Embeddings',
      'arXiv:1607.06520',
      'direction',
    ),
    paper(
      2017,
      'Caliskan, Bryson & Narayanan',
      'Semantics Derived Automatically from Language Corpora Contain Human-like Biases',
      'Science 356',
      'bias',
    ),
    paper(2019, 'Gonen & Goldberg', 'Lipstick on a Pig', 'NAACL', 'whatRemains'),
  ],
];
