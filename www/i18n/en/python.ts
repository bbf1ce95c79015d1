export const python = {
  same: 'This script prints the numbers that are on the screen.',
  caveats: {
    trained:
      'gensim draws other random numbers than this page, so the digits will differ as between two seeds.',
    compressed:
      'scikit-learn’s SVD is a randomised approximation, as this page’s is, so the last digits will differ.',
    drawn: 'NumPy draws other random numbers than this page, so the false cards will differ.',
    tsne: 'scikit-learn’s t-SNE starts elsewhere than this page’s, so the map will differ as between two seeds.',
    rounded: 'This page keeps GloVe in 16 bits, so a last digit may differ by one.',
    documents: 'The script cuts the text into as many documents as this page does, but all of one length.',
  },
  copy: 'Copy',
  download: 'Download',
  reads: (files: number): string =>
    files > 1 ? 'Save these beside the script:' : 'Save this beside the script:',
  toRun: 'It runs in Colab, or with Python 3.10 or later, after',
  unknown: (name: string) => `There is no Python function called “${name}”.`,
  functions: 'The Python functions',
  notebooks: {
    lead: 'The labs in Python, for Colab and Jupyter. Each exercise has a gap to fill, and a check that says what is wrong.',
    tracks: {
      basic: [
        'Basic',
        'The eleven sentences by hand, PPMI and SVD. Then a million words, word2vec and pretrained vectors.',
      ],
      advanced: [
        'Advanced',
        'Negative sampling with a gradient check, the analogy test and its rule, fastText, maps and bias.',
      ],
    },
    exercises: 'Download the notebook',
    solutions: 'With solutions',
    colab:
      'In Colab, choose File → Upload notebook. In Jupyter, open the file. The first cell installs what it needs, and gensim downloads about 100 MB of data.',
    panels: 'Every simulator has its own script too: press More, and then In Python.',
  },
};
