import { useEffect, useState } from 'react';

/** False until the browser has drawn the page. Downloads that can wait start when it turns true. */
export function useAfterPaint(): boolean {
  const [isPainted, setIsPainted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsPainted(true));
    return () => clearTimeout(timer);
  }, []);
  return isPainted;
}
