import type { ComponentChildren } from 'preact';
import { Panel, Scroll } from '../../ui/Panel';

/** A panel that one figure has to itself, in larger type on a wide screen. */
export function Spotlight({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <Panel class="grow">
      <Scroll label={label} class="grow stack spotlight">
        {children}
      </Scroll>
    </Panel>
  );
}
