import { useEffect, useRef } from 'react';
import { useNavigate, type NavigateOptions, type To } from 'react-router-dom';

/** Leaves a page once its save is done, unless the user has already gone somewhere else. */
export function useNavigateAfterSave() {
  const navigate = useNavigate();
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);
  return (to: To, options?: NavigateOptions) => {
    if (isMounted.current) void navigate(to, options);
  };
}
