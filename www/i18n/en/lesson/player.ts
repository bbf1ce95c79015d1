import { significant, whole } from '../../format';
import { counted } from '../../wording';

export const player = {
  noSlide: (link: string) => `There is no slide “${link}”, so the lesson starts from the beginning.`,
  stages: 'Stages of the lesson',
  position: (number: number, count: number) => `Slide ${number} of ${count}`,
  back: 'Back',
  forward: 'Forward',
  space: 'Space',
  commands: {
    overview: 'All slides',
    fullScreen: 'Full screen',
    blank: 'Blank the screen',
    share: 'QR code for this state',
    presenter: 'Presenter window',
    reset: 'Reset the slide',
    first: 'First slide',
    last: 'Last slide',
    help: 'Keys and tools',
  },
  read: 'Read as one page, or print',
  home: 'Home',
  unblank: 'The screen is blank. Press B to bring the slide back.',
  popupBlocked: 'The browser blocked the presenter window. Allow pop-ups for this page and press S again.',
  noCourse: 'This browser has no such course.',
  empty: 'This course has no slides yet.',
  edit: 'Edit the course',
  elsewhere: {
    private: 'The class can’t see this screen. They are still on the lesson.',
    shared: 'The class sees this screen too.',
    back: 'Back to the slides',
  },
  start: {
    about: (slides: number, minutes: number) => `${counted(slides, 'slide')} · ${whole(minutes)} min`,
    play: 'Start the lesson',
    simulators: 'All of Tiquira’s simulators',
  },
  presenter: {
    notes: 'Notes',
    next: 'Next slide',
    end: 'This is the last slide.',
    timer: 'Time so far',
    pause: 'Pause the timer',
    resume: 'Resume the timer',
    restart: 'Restart the timer',
    plan: (from: number, to: number) => `Planned for minutes ${significant(from)} to ${significant(to)}`,
    alone: 'No projector window is following. Open the slides and press S there.',
  },
  reading: {
    slides: 'Show as slides',
    print: 'Print the handout',
    withCode: 'With the Python',
    preparing: 'Preparing the figures…',
    retry: (gaps: number) => `${gaps === 1 ? 'A figure is' : `${gaps} figures are`} missing: try again`,
    lastStep: ', at its last step',
    openSlide: (number: number) => `Slide ${number}`,
  },
};

export const guide = {
  print: 'Print',
  slides: 'slides',
  lab: 'Lab, in pairs',
  total: 'Total',
  handout: 'Reading page and handout',
};
