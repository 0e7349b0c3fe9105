import { useEffect, useState } from 'react';

/** Code that a page can start without. Unlike `React.lazy`, it never suspends once it has come. */
export function deferredModule<Module>(importModule: () => Promise<Module>) {
  let loaded: Module | undefined;
  const load = async () => (loaded = await importModule());

  /** Downloads the module once it is wanted. Gives undefined until then, and null if that fails. */
  function useModule(isWanted = true) {
    const [module, setModule] = useState<Module | null | undefined>(loaded);
    useEffect(() => {
      if (isWanted && module === undefined) load().then(setModule, () => setModule(null));
    }, [isWanted, module]);
    return module;
  }

  return { load, useModule };
}
