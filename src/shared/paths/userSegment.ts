import { apiPath } from '../http/address';

const hyphenated = (username: string) => username.replaceAll(' ', '-');

/** A username as links spell it: hyphens for spaces, and `@` and `+` left readable. */
export const userSegment = (username: string): string => apiPath`${hyphenated(username)}`;

/** Finds the user for a route parameter, whose hyphens may be spaces. An exact match wins. */
export const findBySegment = <User extends { username: string }>(users: User[], segment: string) =>
  users.find(({ username }) => username === segment) ??
  users.find(({ username }) => hyphenated(username) === segment);
