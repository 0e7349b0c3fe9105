export type QueryParams = Record<string, string | number | boolean | null | undefined>;

/**
 * Builds a request path: apiPath`/orguser/${username}`. The gateway passes path parameters to the
 * backend without decoding them, so `@` and `+` must stay unencoded.
 */
export function apiPath(parts: TemplateStringsArray, ...values: string[]): string {
  const encode = (value: string) =>
    encodeURIComponent(value).replaceAll('%40', '@').replaceAll('%2B', '+');
  return String.raw({ raw: parts }, ...values.map(encode));
}

/** "?a=1&b=x%20y", without absent values. Spaces are `%20`: the gateway does not decode `+`. */
export function queryString(params: QueryParams = {}): string {
  const pairs = Object.entries(params).flatMap(([name, value]) =>
    value === undefined || value === null ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}
