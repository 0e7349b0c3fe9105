import { useEffect, useState } from 'react';

/** False until the browser has painted the page. Use it to delay non-urgent downloads. */
export function useAfterPaint(): boolean {
  const [isPainted, setIsPainted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsPainted(true));
    return () => clearTimeout(timer);
  }, []);
  return isPainted;
}
