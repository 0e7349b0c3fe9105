import type { ReactNode } from 'react';
import { formatPhone } from '@/domain/phone';
import { Fact, Facts } from '@/shared/ui/Facts';
import type { Person } from './person';

/** What no admin can edit about a person, and then any more `Fact`s. */
export function PersonFacts({ person, children }: { person: Person; children?: ReactNode }) {
  return (
    <Facts>
      <Fact label="Username">{person.username}</Fact>
      <Fact label="E-mail">{person.email}</Fact>
      <Fact label="Phone">{formatPhone(person.phone_number)}</Fact>
      {children}
    </Facts>
  );
}
