import { Avatar } from '@mui/material';

const initialsOf = (name: string) =>
  name
    .trim()
    .split(/\s+/, 2)
    .map((word) => Array.from(word)[0]?.toUpperCase())
    .join('');

/** Initials in a circle. Decorative: put the name beside it. */
export function PersonAvatar({ name, size = 28 }: { name: string; size?: number }) {
  return (
    <Avatar aria-hidden sx={{ width: size, height: size, fontSize: size * 0.4 }}>
      {initialsOf(name)}
    </Avatar>
  );
}
