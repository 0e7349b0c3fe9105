import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatPhone } from '@/domain/phone';
import type { OrgUser } from '@/resources/orguser/orgUser';
import type { Column } from '@/shared/ui/table/column';

/** What an org user and a profile have in common. */
export type Person = Pick<OrgUser, 'username' | 'name' | 'email' | 'phone_number'>;

export const nameOf = (person: Person): string => person.name || person.username;

export const personColumns: Column<Person>[] = [
  { id: 'name', header: 'Name', text: nameOf, primary: true },
  {
    id: 'username',
    header: 'Username',
    text: (person) => person.username,
    flex: 1.3,
    secondary: true,
  },
  { id: 'email', header: 'Email', text: (person) => person.email, flex: 1.3, secondary: true },
  {
    id: 'mobile',
    header: 'Mobile',
    text: (person) => formatPhone(person.phone_number),
    width: 160,
    secondary: true,
  },
];

export const editColumn = (linkTo: (username: string) => string): Column<Person> => ({
  id: 'edit',
  header: 'Edit',
  text: () => '',
  render: (person) => (
    <Button
      size="small"
      component={Link}
      to={linkTo(person.username)}
      aria-label={`Edit ${nameOf(person)}`}
      // The row itself opens the details.
      onClick={(event) => event.stopPropagation()}
      sx={{ ml: -1 }}
    >
      Edit
    </Button>
  ),
  width: 76,
});
