import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Divider } from '@mui/material';
import type { ReactNode } from 'react';
import type { Person } from '@/resources/orguser/person';
import { CancelLink } from '@/shared/form/CancelLink';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { TextInput } from '@/shared/form/TextInput';
import { PersonFacts } from './PersonFacts';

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
      <TextInput name="name" label={t`Full name`} autoComplete="off" />
      {children}
      <FormActions>
        <CancelLink to={cancelTo} />
        <SubmitButton>
          <Trans>Update</Trans>
        </SubmitButton>
      </FormActions>
    </>
  );
}
