import { t } from '@lingui/core/macro';
import { Box } from '@mui/material';
import { useDeferredValue, useRef } from 'react';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { TwoColumns } from '@/shared/ui/layout/TwoColumns';
import { FittingSchemes } from './FittingSchemes';
import { Questions } from './Questions';
import { useApplicant } from './useApplicant';

export default function FinderPage() {
  const { paths } = useUnit();
  const [applicant, update] = useApplicant();
  const settled = useDeferredValue(applicant);
  const results = useRef<HTMLDivElement>(null);

  function showResults() {
    results.current?.focus({ preventScroll: true });
    results.current?.scrollIntoView();
  }

  return (
    <Page
      title={t`Which schemes fit me`}
      description={t`Skip any question you like. Your answers stay on this device until you log out.`}
      back={{ to: paths.schemePortal, label: t`Government schemes` }}
    >
      <TwoColumns widths={['340px', '1fr']}>
        <Panel>
          <Questions applicant={applicant} onChange={update} onDone={showResults} />
        </Panel>
        <Box ref={results} tabIndex={-1} sx={{ outline: 0 }}>
          <Section title={t`Schemes for you`} level={2}>
            <FittingSchemes applicant={settled} />
          </Section>
        </Box>
      </TwoColumns>
    </Page>
  );
}
