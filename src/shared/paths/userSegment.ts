import { apiPath } from '../http/address';

const hyphenated = (username: string) => username.replaceAll(' ', '-');

/** A username as links spell it: hyphens for spaces, and `@` and `+` left readable. */
export const userSegment = (username: string): string => apiPath`${hyphenated(username)}`;

/** The user that a route's parameter names. A hyphen may be a space or a hyphen; an exact match wins. */
export const findBySegment = <User extends { username: string }>(users: User[], segment: string) =>
  users.find(({ username }) => username === segment) ??
  users.find(({ username }) => hyphenated(username) === segment);
