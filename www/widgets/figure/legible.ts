/** Control characters and halves of a pair, which a word from a file may hold. */
const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** With a mark for each of those: they show nothing, and an SVG file can't hold them. */
export const legible = (text: string) => text.replace(NOT_IN_XML, '\ufffd');
