// The build prints these too, so they use nothing of the browser's.

export const mistakes = {
  figure: (about: string) => `There is no figure at “${about}”.`,
  steps: (about: string) => `The figure “${about}” has no such step.`,
  fact: (about: string) => `There is no fact called “${about}”.`,
  factArguments: (about: string) =>
    `The fact “${about}” takes other arguments. The Fact menu has an example.`,
  factFailed: (about: string) => `${about} can’t be computed: the text or the vectors lack one of its words.`,
  slide: (about: string) => `The built-in course has no slide or question “${about}”.`,
  noRightOption: (_: string) => 'This question has no right option. Mark one with “- [x]”.',
  repeatedId: (about: string) => `The id “${about}” is already taken.`,
  attribute: (about: string) => `“${about}” means nothing in a heading.`,
  minutes: (about: string) => `“${about}” is not a number of minutes.`,
  div: (about: string) => `“::: ${about}” is not shown. Use notes, reading or written.`,
  unclosed: (about: string) => `“::: ${about}” has no “:::” to end it.`,
  link: (about: string) => `“${about}” is not followed. A link starts with #/, https://, http:// or mailto:.`,
  picture: (about: string) => `The course has no picture “${about}”.`,
  foreignPicture: (about: string) => `“${about}” is not fetched. Save the picture, and insert it.`,
  ownItem: (about: string) => `This figure uses “${about}”, which only this browser has.`,
  tex: (about: string) => `${about} is not a TeX formula.`,
  vectors: (about: string) => `There are no vectors called “${about}”. Write glove, portuguese or starter.`,
  check: (about: string) => `There is no check called “${about}”.`,
};
