export type QueryParams = Record<string, string | number | boolean | null | undefined>;

/**
 * Builds a call's path: apiPath`/orguser/${username}`. The gateway hands path parameters to the
 * backend undecoded, so `@` and `+` have to travel as they are.
 */
export function apiPath(parts: TemplateStringsArray, ...values: string[]): string {
  const encode = (value: string) =>
    encodeURIComponent(value).replaceAll('%40', '@').replaceAll('%2B', '+');
  return String.raw({ raw: parts }, ...values.map(encode));
}

/** "?a=1&b=x%20y", leaving out absent values. Spaces never become `+`, which the gateway keeps. */
export function queryString(params: QueryParams = {}): string {
  const pairs = Object.entries(params).flatMap(([name, value]) =>
    value === undefined || value === null ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}
