import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { useCourseText } from '../../i18n';
import { errorMessage } from '../../i18n/error-message';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/choices';
import { FileButton } from '../../ui/FileButton';
import { Notice } from '../../ui/Notice';
import { builtIn, type Opened } from '../courses';
import { FACTS, type FactName } from '../facts/registry';
import { addressOf, FIGURES, type FigureName } from '../figures/registry';
import { PICTURE_ENDINGS } from '../format/files';
import { plain } from '../prose/plain';
import { usualVectors, wordFor } from '../vectors';
import { insertAfter, unusedId } from './edits';
import { withPicture } from './pictures';
import type { SourceHandle } from './Source';
import type { Editing } from './useEditing';

function Menu({
  label,
  options,
  onPick,
}: {
  label: string;
  options: [value: string, label: string][];
  onPick(value: string): void;
}) {
  const [picks, setPicks] = useState(0);
  const pick = (value: string) => {
    setPicks(picks + 1);
    onPick(value);
  };
  return (
    <Select
      key={picks}
      label={label}
      hideLabel
      value=""
      options={[{ value: '', label, disabled: true }, ...options.map(([value, label]) => ({ value, label }))]}
      onChange={pick}
    />
  );
}

interface InsertsProps {
  opened: Opened;
  editing: Editing;
  source: RefObject<SourceHandle | null>;
}

/** New sections, which go after the chosen one. */
export function Additions({ opened: { course }, editing: { chosen, apply } }: Omit<InsertsProps, 'source'>) {
  const t = useCourseText().editor;
  const add = (part: string) => apply(insertAfter(course, chosen, part));
  const borrowable = ['basic', 'advanced', 'homework'].flatMap((file) => {
    const { title, slides = [], questions = [], tasks = [] } = builtIn(file) ?? {};
    return [...slides, ...questions, ...tasks].map(({ id, kind, title: name }): [string, string] => [
      `## {use=${file}/${id}}`,
      `${title} · ${t.kinds[kind]}: ${plain(name).slice(0, 60)}`,
    ]);
  });
  return (
    <div class="row editor-menus">
      <Button icon="plus" onClick={() => add(t.templates.slide)}>
        {t.kinds.slide}
      </Button>
      <Button icon="plus" onClick={() => add(t.templates.question(unusedId(course, 'q')))}>
        {t.kinds.question}
      </Button>
      <Menu
        label={t.more}
        options={[
          [t.templates.stage, t.kinds.stage],
          [t.templates.task(unusedId(course, 't')), t.kinds.task],
          ...borrowable,
        ]}
        onPick={add}
      />
    </div>
  );
}

/** What goes into the chosen section. */
export function Inserts({ opened, editing, source }: InsertsProps) {
  const t = useCourseText().editor;
  const [failure, setFailure] = useState<unknown>();
  const figures = (Object.keys(FIGURES) as FigureName[]).map((name): [string, string] => [
    `![](${addressOf(name)})`,
    t.figures[name],
  ]);
  const exampleOf = (name: FactName) =>
    FACTS[name].example.replace(/\S+/g, (word) =>
      name === 'word' ? word : wordFor(word, usualVectors(opened.course.vectors)),
    );
  const facts = (Object.keys(FACTS) as FactName[]).map((name): [string, string] => [
    `{{${`${name} ${exampleOf(name)}`.trim()}}}`,
    `${name}: ${t.facts[name]}`,
  ]);
  const addPicture = async (file: File) => {
    const { pictures, path } = await withPicture(opened.pictures, file);
    editing.addPictures(pictures);
    source.current?.insert(`![${t.describePicture}](${path})`, true);
  };
  return (
    <>
      <div class="row editor-menus">
        <Menu
          label={t.insert.figure}
          options={figures}
          onPick={(text) => source.current?.insert(text, true)}
        />
        <Menu label={t.insert.fact} options={facts} onPick={(text) => source.current?.insert(text, false)} />
        <Menu
          label={t.insert.other}
          options={[
            [t.templates.notes, t.insert.notes],
            [t.templates.reading, t.reading],
            ['$$\\log_2 \\frac{a}{b}$$', t.insert.formula],
          ]}
          onPick={(text) => source.current?.insert(text, true)}
        />
        <FileButton
          accept={PICTURE_ENDINGS.join()}
          onFiles={([file]) => addPicture(file).then(() => setFailure(undefined), setFailure)}
        >
          {t.insert.picture}
        </FileButton>
      </div>
      {failure !== undefined && (
        <Notice kind="error" onClose={() => setFailure(undefined)}>
          {errorMessage(failure)}
        </Notice>
      )}
    </>
  );
}
