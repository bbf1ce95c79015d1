//! Distinct words, numbered in the order in which they were added.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

/// All the words share one string, which keeps 400,000 of them in a few megabytes.
#[derive(Clone, Default)]
pub struct Lexicon {
    text: String,
    spans: Vec<(u32, u32)>,
    table: HashTable<(Key, u32)>,
}

/// A word of up to eight bytes fits whole in its key, so finding it reads nothing else. A longer one is hashed.
#[derive(Clone, Copy, PartialEq)]
#[repr(C, packed(4))]
struct Key {
    bytes: u64,
    length: u32,
}

impl Key {
    #[inline]
    fn of(word: &str) -> Self {
        let word = word.as_bytes();
        let bytes = match (word.first_chunk(), word.last_chunk()) {
            _ if word.len() > 8 => FixedState::default().hash_one(word),
            (Some(&first), Some(&last)) => {
                u64::from(u32::from_le_bytes(first)) << 32 | u64::from(u32::from_le_bytes(last))
            }
            _ if word.is_empty() => 0,
            _ => u64::from_le_bytes([word[0], word[word.len() / 2], word[word.len() - 1], 0, 0, 0, 0, 0]),
        };
        Self { bytes, length: word.len() as u32 }
    }

    #[inline]
    fn hash(self) -> u64 {
        let mixed = (self.bytes ^ self.bytes >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        // The table reads only the low half on 32-bit targets, and a product's best bits are its high ones.
        mixed ^ mixed >> 32
    }
}

impl Lexicon {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn word(&self, index: usize) -> &str {
        let (start, end) = self.spans[index];
        &self.text[start as usize..end as usize]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.word(index))
    }

    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(String::from).collect()
    }

    #[inline]
    pub fn index(&self, word: &str) -> Option<usize> {
        let key = Key::of(word);
        let same = |&(other, index): &(Key, u32)| {
            other == key && (word.len() <= 8 || self.word(index as usize) == word)
        };
        self.table.find(key.hash(), same).map(|&(_, index)| index as usize)
    }

    /// The word's number, adding the word if it is new.
    #[inline]
    pub fn intern(&mut self, word: &str) -> usize {
        self.index(word).unwrap_or_else(|| self.append(word))
    }

    fn append(&mut self, word: &str) -> usize {
        let (index, start, key) = (self.len(), self.text.len(), Key::of(word));
        self.text.push_str(word);
        self.spans.push((start as u32, self.text.len() as u32));
        self.table.insert_unique(key.hash(), (key, index as u32), |(key, _)| key.hash());
        index
    }
}

impl<S: AsRef<str>> FromIterator<S> for Lexicon {
    fn from_iter<I: IntoIterator<Item = S>>(words: I) -> Self {
        let mut lexicon = Self::default();
        for word in words {
            lexicon.intern(word.as_ref());
        }
        lexicon
    }
}
