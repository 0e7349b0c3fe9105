import { Button, Divider } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { TextInput } from '@/shared/form/TextInput';
import { PersonFacts } from './PersonFacts';
import type { Person } from './userColumns';

interface Props {
  person: Person;
  cancelTo: string;
  /** The fields for their roles. */
  children: ReactNode;
}

/** The inside of a form that edits someone's name and roles. */
export function PersonEditFields({ person, cancelTo, children }: Props) {
  return (
    <>
      <PersonFacts person={person} />
      <Divider />
      <TextInput name="name" label="Full name" autoComplete="off" />
      {children}
      <FormActions>
        <Button component={Link} to={cancelTo}>
          Cancel
        </Button>
        <SubmitButton>Update</SubmitButton>
      </FormActions>
    </>
  );
}
