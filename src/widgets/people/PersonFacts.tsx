import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatPhone } from '@/domain/phone';
import type { Person } from '@/resources/orguser/person';
import { Fact, Facts } from '@/shared/ui/display/Facts';

/** A person's read-only details, followed by any extra `Fact` children. */
export function PersonFacts({ person, children }: { person: Person; children?: ReactNode }) {
  return (
    <Facts>
      <Fact label={t`Username`}>{person.username}</Fact>
      <Fact label={t`E-mail`}>{person.email}</Fact>
      <Fact label={t`Phone`}>{formatPhone(person.phone_number)}</Fact>
      {children}
    </Facts>
  );
}
