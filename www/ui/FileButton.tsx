import type { ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button';

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  accept?: string;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        {...{ accept, multiple }}
        hidden
        onChange={({ currentTarget }) => {
          const [first, ...others] = currentTarget.files ?? [];
          if (first) onFiles([first, ...others]);
          // Otherwise choosing the same file again, once it is fixed, would do nothing.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
