// How a figure says which Python gives its numbers. The code itself is fetched when somebody asks for it.

import { type ComponentChildren, createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { useText } from '../../i18n';
import { useMirrored } from '../../state/mirrored';
import { createStore, type Store, useStore } from '../../state/store';
import { Button } from '../../ui/Button';
import { Tucked } from '../../ui/drawer';
import { later, withText } from '../../ui/later';
import type { Call } from './script';

export type Calls = Store<ReadonlyMap<unknown, Call>>;

const CallsContext = createContext<Calls | undefined>(undefined);

/** Adds a call to the screen's script. It draws nothing. */
export function InPython(call: Call) {
  const calls = useContext(CallsContext);
  const [key] = useState({});
  useLayoutEffect(() => calls?.set(new Map(calls.get()).set(key, call)));
  useLayoutEffect(() => () => calls?.set(new Map([...calls.get()].filter(([other]) => other !== key))), []);
  return null;
}

export const loadScripts = withText(() => import('./Scripts'));

const ScriptDialog = later(async () => (await loadScripts()).ScriptDialog);

function Offer({ calls }: { calls: Calls }) {
  const { ui } = useText();
  const [isOpen, setOpen] = useMirrored('python', false);
  if (useStore(calls).size === 0) return null;
  return (
    <>
      <Tucked>
        <Button icon="code" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          {ui.inPython}
        </Button>
      </Tucked>
      {isOpen && <ScriptDialog calls={calls} onClose={() => setOpen(false)} />}
    </>
  );
}

interface WithPythonProps {
  children: ComponentChildren;
  /** Shows the script, besides offering it. */
  after?(calls: Calls): ComponentChildren;
}

/** Gathers the calls of the figures inside it, and offers their script in the drawer. */
export function WithPython({ children, after }: WithPythonProps) {
  const [calls] = useState<Calls>(() => createStore(new Map()));
  return (
    <>
      <CallsContext.Provider value={calls}>{children}</CallsContext.Provider>
      <Offer calls={calls} />
      {after?.(calls)}
    </>
  );
}
