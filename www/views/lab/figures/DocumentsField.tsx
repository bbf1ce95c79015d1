import type { Documents } from '../../../generated/engine';
import { useLaterText } from '../../../i18n';
import { DOCUMENT_UNITS } from '../../../library/vectors/recipes';
import { Select } from '../../../ui/choices';
import { NumberField } from '../../../ui/inputs';

const FIRST_BLOCK = 200;

export function DocumentsField({ value, onChange }: { value: Documents; onChange(value: Documents): void }) {
  const t = useLaterText().lab;
  const options = [...DOCUMENT_UNITS, 'blocks' as const].map((unit) => ({
    value: unit,
    label: t.units[unit],
  }));
  return (
    <>
      <Select
        label={t.settings.documents}
        options={options}
        value={typeof value === 'number' ? 'blocks' : value}
        onChange={(unit) => onChange(unit === 'blocks' ? FIRST_BLOCK : unit)}
      />
      {typeof value === 'number' && (
        <NumberField
          label={t.lsa.blockWords}
          integer
          min={2}
          max={100_000}
          value={value}
          onChange={onChange}
        />
      )}
    </>
  );
}
