import { useMemo, useState } from 'preact/hooks';
import { changeCourse, findCourse } from '../../library/courses';
import type { CourseItem } from '../../library/storage/items';
import type { Course } from '../format/course';
import { plainText, readFrontMatter } from '../format/read';
import { rangeOf, type Version } from './edits';

const MOST_STEPS = 200;

/** Keystrokes this close together are undone together. */
const BURST_MS = 1000;

interface History {
  done: Version[];
  undone: Version[];
  typedAt: number;
}

/** By the course's id, so that it is there after a look at the slides. */
const histories = new Map<string, History>();

/** The part of the text that is being typed in. It stays one, whatever headings are typed into it or out of it. */
interface Typing {
  text: string;
  start: number;
  end: number;
  typed: string;
}

export function useEditing(item: CourseItem, course: Course, wanted: number, onChoose: (at: number) => void) {
  const history = useMemo(() => histories.get(item.id) ?? { done: [], undone: [], typedAt: 0 }, [item.id]);
  histories.set(item.id, history);
  const [typing, setTyping] = useState<Typing>();
  const [refusal, setRefusal] = useState<unknown>();
  const chosen = Math.min(wanted, course.sections.length - 1);
  const held = typing?.text === item.text ? typing : undefined;
  const { start, end } = held ?? rangeOf(course, chosen);

  /** Returns false, and changes nothing, for a text past the limits. */
  function store(text: string, pictures?: Record<string, string>): boolean {
    try {
      plainText(text);
    } catch (error) {
      setRefusal(error);
      return false;
    }
    setRefusal(undefined);
    void changeCourse(findCourse(item.id) ?? item, {
      text,
      title: readFrontMatter(text).values.title,
      pictures,
    });
    return true;
  }

  function remember(isKeystroke: boolean): void {
    if (!isKeystroke || Date.now() - history.typedAt > BURST_MS)
      history.done = [...history.done.slice(1 - MOST_STEPS), { text: item.text, chosen }];
    history.undone = [];
    history.typedAt = isKeystroke ? Date.now() : 0;
  }

  function choose(at: number): void {
    setTyping(undefined);
    history.typedAt = 0;
    onChoose(at);
  }

  function travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push({ text: item.text, chosen });
    store(version.text);
    choose(version.chosen);
  }

  return {
    chosen,
    range: { start, end },
    source: held?.typed ?? course.text.slice(start, end).trim(),
    refusal,
    choose,
    canUndo: history.done.length > 0,
    canRedo: history.undone.length > 0,
    undo: () => travel(history.done, history.undone),
    redo: () => travel(history.undone, history.done),
    apply(version: Version, isKeystroke = false) {
      if (!store(version.text)) return;
      remember(isKeystroke);
      setTyping(undefined);
      onChoose(version.chosen);
    },
    type(typed: string) {
      const part = `${typed.normalize()}\n\n`;
      const text = course.text.slice(0, start) + part + course.text.slice(end);
      if (!store(text)) return;
      remember(true);
      setTyping({ text, start, end: start + part.length, typed });
    },
    addPictures: (pictures: Record<string, string>) => store((findCourse(item.id) ?? item).text, pictures),
  };
}

export type Editing = ReturnType<typeof useEditing>;
